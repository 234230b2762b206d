package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.Actor;
import java.util.Arrays;

/**
 * The properties that one connection was sent lately, in order. Counting each as it comes would fetch a dozen objects for
 * each class in every turn; read back a second's worth at a time, they find those objects in the cache.
 */
final class SendLog {
    /** Hears the log back. {@code property} is the class's index in its high half, and the property's in the low. */
    interface Reader {
        void beginBatch(double seconds, double tripSeconds);

        void sent(int property, Actor actor, int bits, double waitedSeconds, boolean delayedByLoss);
    }

    private static final int FULL = 1024;

    // Two words for each entry. The first is negative where a batch begins.
    private long[] words = {};
    private Actor[] actors = {};
    private int size;

    static int typeIndexOf(int property) {
        return property >>> Short.SIZE;
    }

    static int propertyIndexOf(int property) {
        return (char) property;
    }

    boolean isFull() {
        return size >= FULL;
    }

    void add(Batch batch, double seconds, double tripSeconds, boolean impaired) {
        if (size + batch.propertyCount() >= actors.length) {
            actors = Arrays.copyOf(actors, 2 * size + batch.propertyCount() + 1);
            words = Arrays.copyOf(words, 2 * actors.length);
        }
        words[2 * size] = ~Double.doubleToRawLongBits(tripSeconds);
        words[2 * size++ + 1] = Double.doubleToRawLongBits(seconds);
        for (int number = 0; number < batch.propertyCount(); number++) {
            SentProperty sent = batch.property(number);
            long property = (long) sent.bunch().type().index() << Short.SIZE
                    | sent.property().index();
            long delayed = impaired && batch.isDelayedByLoss(number) ? 1 : 0;
            words[2 * size] = property << Integer.SIZE | (long) sent.bits() << 1 | delayed;
            words[2 * size + 1] = Double.doubleToRawLongBits(sent.waitedSeconds());
            actors[size++] = sent.bunch().actor();
        }
    }

    void drainTo(Reader reader) {
        for (int entry = 0; entry < size; entry++) {
            long first = words[2 * entry];
            double seconds = Double.longBitsToDouble(words[2 * entry + 1]);
            if (first < 0) {
                reader.beginBatch(seconds, Double.longBitsToDouble(~first));
            } else {
                reader.sent(
                        (int) (first >>> Integer.SIZE), actors[entry], (int) first >>> 1, seconds, (first & 1) != 0);
            }
        }
        size = 0;
    }
}
