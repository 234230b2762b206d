package dev.repscope.replication;

import java.util.Arrays;
import java.util.stream.Stream;

/** The properties that evaluations have compared. The shared snapshot hears of them when no turn is running (L4, Z53). */
final class Comparisons {
    private final PropertyTable properties;
    private final Share[] sharesByWorker;

    /** What one thread has compared. */
    final class Share {
        private int[] rows = new int[256];
        private int size;

        /** Returns the version that the comparison finds. */
        int compare(int row) {
            if (size == rows.length) {
                rows = Arrays.copyOf(rows, 2 * size);
            }
            // Written in any case and kept if needed, which spares a branch that could not be predicted.
            rows[size] = row;
            size += properties.awaitsComparison(row) ? 1 : 0;
            return properties.version(row);
        }

        private void publish() {
            for (int i = 0; i < size; i++) {
                properties.markCompared(rows[i]);
            }
            size = 0;
        }
    }

    Comparisons(PropertyTable properties, int threads) {
        this.properties = properties;
        this.sharesByWorker = Stream.generate(Share::new).limit(threads).toArray(Share[]::new);
    }

    Share of(int worker) {
        return sharesByWorker[worker];
    }

    void publish() {
        for (Share share : sharesByWorker) {
            share.publish();
        }
    }
}
