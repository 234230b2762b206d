package dev.repscope.replication.state;

import java.util.Arrays;

/** The properties that one thread has compared. The shared snapshot hears of them between turns (L4, Z53). */
public final class Comparisons {
    private final PropertyTable properties;
    private int[] rows = new int[256];
    private int size;

    public Comparisons(PropertyTable properties) {
        this.properties = properties;
    }

    /** Returns the version that the comparison finds. */
    public int compare(int row) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
        }
        // Written in any case and kept if needed, which spares a branch that could not be predicted.
        rows[size] = row;
        size += properties.awaitsComparison(row) ? 1 : 0;
        return properties.version(row);
    }

    public void publish() {
        for (int i = 0; i < size; i++) {
            properties.markCompared(rows[i]);
        }
        size = 0;
    }
}
