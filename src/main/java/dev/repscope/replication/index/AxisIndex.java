package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.world.Viewer;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Finds the connections that have a camera within a span of one axis, in constant time whatever its length. Answers
 * are sets of connection slots, 64 to a word, and may hold a few too many.
 */
final class AxisIndex {
    private static final int CELLS = 256;

    // The first and last cell lie outside every camera.
    private static final int LAST_CELL = CELLS + 2;

    private long[] atOrBelow = {};
    private long[] atOrAbove = {};
    private int words;
    private double minCm;
    private double cellsPerCm;

    void rebuild(List<NetConnection> connections, int newWords, ToDoubleFunction<Viewer> coordinate) {
        words = newWords;
        fitTo(connections, coordinate);
        if (atOrBelow.length != (LAST_CELL + 1) * words) {
            atOrBelow = new long[(LAST_CELL + 1) * words];
            atOrAbove = new long[atOrBelow.length];
        }
        Arrays.fill(atOrBelow, 0);
        for (NetConnection connection : connections) {
            int slot = connection.slot();
            for (Viewer viewer : connection.viewers()) {
                atOrBelow[offsetOf(coordinate.applyAsDouble(viewer)) + slot / Long.SIZE] |= 1L << slot;
            }
        }
        System.arraycopy(atOrBelow, 0, atOrAbove, 0, atOrBelow.length);
        for (int low = words, high = atOrAbove.length - 1 - words; high >= 0; low++, high--) {
            atOrBelow[low] |= atOrBelow[low - words];
            atOrAbove[high] |= atOrAbove[high + words];
        }
    }

    /** Where the sets for a coordinate begin. */
    int offsetOf(double cm) {
        double cell = (cm - minCm) * cellsPerCm + 1;
        return Math.max(0, Math.min(LAST_CELL, (int) cell)) * words;
    }

    long between(int lowOffset, int highOffset, int word) {
        return atOrAbove[lowOffset + word] & atOrBelow[highOffset + word];
    }

    private void fitTo(List<NetConnection> connections, ToDoubleFunction<Viewer> coordinate) {
        minCm = Double.POSITIVE_INFINITY;
        double maxCm = Double.NEGATIVE_INFINITY;
        for (NetConnection connection : connections) {
            for (Viewer viewer : connection.viewers()) {
                double cm = coordinate.applyAsDouble(viewer);
                minCm = Math.min(minCm, cm);
                maxCm = Math.max(maxCm, cm);
            }
        }
        cellsPerCm = CELLS / Math.max(maxCm - minCm, CELLS);
    }
}
