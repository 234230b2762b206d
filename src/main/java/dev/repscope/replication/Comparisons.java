package dev.repscope.replication;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.Stream;
/** The properties that evaluations have compared. The shared snapshot hears of them when no turn is running (L4, Z53). */
final class Comparisons {
    private final PropertyTable properties;
    private final IntArrayList[] rowsByWorker;

    Comparisons(PropertyTable properties, int threads) {
        this.properties = properties;
        this.rowsByWorker = Stream.generate(IntArrayList::new).limit(threads).toArray(IntArrayList[]::new);
    }

    /** Returns the version that the comparison finds. */
    int compare(int row, int worker) {
        if (properties.awaitsComparison(row)) {
            rowsByWorker[worker].add(row);
        }
        return properties.version(row);
    }

    void publish() {
        for (IntArrayList rows : rowsByWorker) {
            for (int i = 0; i < rows.size(); i++) {
                properties.markCompared(rows.getInt(i));
            }
            rows.clear();
        }
    }
}
