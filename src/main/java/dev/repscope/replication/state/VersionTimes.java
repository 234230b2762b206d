package dev.repscope.replication.state;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * When each property's latest versions began, in a ring that grows with their number. The rings share one array, so that
 * adding a time reads nothing from them and does not wait for memory.
 */
final class VersionTimes {
    /** How many are kept, which is two seconds of a property that changes in every tick. */
    static final int KEPT = 64;

    private final Int2ObjectMap<IntArrayList> freeStartsByLength = new Int2ObjectOpenHashMap<>();
    private int[] startsByRow = {};
    private double[] seconds = {};
    private int used;

    /** A row's times are numbered from 0, and must be added in that order. */
    void add(int row, int number, double timeSeconds) {
        if (number < KEPT && number == ringLength(number)) {
            growRing(row, number);
        }
        seconds[startsByRow[row] + (number & (KEPT - 1))] = timeSeconds;
    }

    double get(int row, int number) {
        return seconds[startsByRow[row] + (number & (KEPT - 1))];
    }

    /** Lets go of a row that has had {@code count} times added. */
    void free(int row, int count) {
        if (count > 0) {
            freeStarts(ringLength(count)).add(startsByRow[row]);
        }
    }

    private void growRing(int row, int count) {
        startsByRow = IntArrays.grow(startsByRow, row + 1);
        int start = allocate(ringLength(count + 1));
        System.arraycopy(seconds, startsByRow[row], seconds, start, count);
        free(row, count);
        startsByRow[row] = start;
    }

    private int allocate(int length) {
        if (!freeStarts(length).isEmpty()) {
            return freeStarts(length).popInt();
        }
        used += length;
        seconds = DoubleArrays.grow(seconds, used);
        return used - length;
    }

    private IntArrayList freeStarts(int length) {
        return freeStartsByLength.computeIfAbsent(length, absent -> new IntArrayList());
    }

    private static int ringLength(int count) {
        return count <= 1 ? count : Math.min(KEPT, Integer.highestOneBit(count - 1) << 1);
    }
}
