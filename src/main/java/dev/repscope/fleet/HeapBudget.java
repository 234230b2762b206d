package dev.repscope.fleet;

import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Lets as many matches be replayed at once as the heap has room for. */
public final class HeapBudget {
    /** The rest is for the collector. */
    public static final HeapBudget OF_THIS_PROCESS =
            new HeapBudget((int) (Runtime.getRuntime().maxMemory() >> 20) / 4 * 3);

    private static final int MEBIBYTES_PER_MATCH = 32;
    private static final long BYTES_PER_ACTOR = 1000;

    /** A pair takes about 100 bytes, but only once it has been relevant. */
    private static final long BYTES_PER_PAIR = 50;

    /** Work that can be done again. */
    @FunctionalInterface
    public interface Claimant<T> {
        T run(Claim claim) throws IOException;
    }

    /** The part of the heap that one match holds. */
    public final class Claim {
        private int mebibytes;

        /** Reads the match through, which is quick beside replaying it, and waits until there is room for that. */
        public void growFor(EventSource match) {
            Crowding crowding = new Crowding();
            match.playInto(crowding);
            growTo(MEBIBYTES_PER_MATCH + (crowding.mostBytes >> 20));
        }

        void growTo(long wantedMebibytes) {
            int wanted = (int) Math.min(wantedMebibytes, allMebibytes);
            if (wanted > mebibytes) {
                // Two that held on to their parts could wait for each other.
                release();
                free.acquireUninterruptibly(wanted);
                mebibytes = wanted;
            }
        }

        private void release() {
            free.release(mebibytes);
            mebibytes = 0;
        }
    }

    private final int allMebibytes;
    private final Semaphore free;

    HeapBudget(int mebibytes) {
        allMebibytes = mebibytes;
        free = new Semaphore(mebibytes, true);
    }

    /** A claim is only an estimate, so work that runs out of memory in company is done again alone. */
    public <T> T run(Claimant<T> work) throws IOException {
        Claim claim = new Claim();
        try {
            claim.growTo(MEBIBYTES_PER_MATCH);
            return work.run(claim);
        } catch (OutOfMemoryError perhapsAnothersFault) {
            claim.growTo(allMebibytes);
            return work.run(claim);
        } finally {
            claim.release();
        }
    }

    private static final class Crowding extends IgnoringSink {
        private long actors;
        private long connections;
        private long mostBytes;

        @Override
        public void spawn(Spawn spawn) {
            actors++;
            measure();
        }

        @Override
        public void destroy(long actor) {
            actors--;
        }

        @Override
        public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
            connections++;
            measure();
        }

        @Override
        public void disconnect(long connection, @Nullable String reason) {
            connections--;
        }

        private void measure() {
            mostBytes = Math.max(mostBytes, actors * (BYTES_PER_ACTOR + BYTES_PER_PAIR * connections));
        }
    }
}
