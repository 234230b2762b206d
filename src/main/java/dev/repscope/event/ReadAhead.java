package dev.repscope.event;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.apache.commons.lang3.function.Failable;

/** Reads a match on a thread of its own, a few ticks ahead of the sink. The sink gets the same events and the same failure. */
public final class ReadAhead extends DeferringSink {
    private static final int BUFFERS = 4;

    private record Filled(EventBuffer events, boolean last) {}

    private final BlockingQueue<Filled> filled = new LinkedBlockingQueue<>();
    private final BlockingQueue<EventBuffer> drained = new LinkedBlockingQueue<>();
    private volatile boolean abandoned;
    private EventBuffer filling = new EventBuffer();

    private ReadAhead() {
        while (drained.size() < BUFFERS - 1) {
            drained.add(new EventBuffer());
        }
    }

    /** The source has stopped by the time that this returns or throws. */
    public static void play(EventSource source, EventSink sink) {
        if (!sink.needsMoves()) {
            source.playInto(sink);
            return;
        }
        ReadAhead ahead = new ReadAhead();
        Thread reader = new Thread(() -> ahead.read(source), "repscope-reader");
        reader.start();
        try {
            ahead.drainTo(sink);
        } finally {
            // Not by an interrupt, which would close the source's files under it.
            ahead.abandoned = true;
            ahead.drained.add(new EventBuffer());
            Failable.run(reader::join);
        }
    }

    @Override
    protected void take(Consumer<EventSink> event) {
        makeRoom();
        filling.add(event);
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        makeRoom();
        filling.addMove(actor, x, y, z, bits, interpolated);
    }

    private void read(EventSource source) {
        try {
            source.playInto(this);
        } catch (RuntimeException | Error failure) {
            filling.add(sink -> {
                throw failure;
            });
        } finally {
            filled.add(new Filled(filling, true));
        }
    }

    private void makeRoom() {
        if (filling.isFull()) {
            EventBuffer next = Failable.get(drained::take);
            if (abandoned) {
                throw new CancellationException();
            }
            filled.add(new Filled(filling, false));
            filling = next;
        }
    }

    private void drainTo(EventSink sink) {
        Filled next;
        do {
            next = Failable.get(filled::take);
            next.events.drainTo(sink);
            drained.add(next.events);
        } while (!next.last);
    }
}
