package dev.repscope.replication;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntPredicate;

/**
 * The few entries of a list that a loop leaves to a slower one. It is given room for them all beforehand, since a loop
 * that might have to grow an array compiles to far slower code.
 */
final class Selection {
    private int[] entries = {};
    private int size;

    void reset(int capacity) {
        entries = IntArrays.grow(entries, capacity, 0);
        size = 0;
    }

    void add(int entry) {
        entries[size++] = entry;
    }

    void removeIf(IntPredicate test) {
        int kept = 0;
        for (int number = 0; number < size; number++) {
            if (!test.test(entries[number])) {
                entries[kept++] = entries[number];
            }
        }
        size = kept;
    }

    int size() {
        return size;
    }

    int get(int number) {
        return entries[number];
    }
}
