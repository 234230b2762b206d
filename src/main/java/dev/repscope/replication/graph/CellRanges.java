package dev.repscope.replication.graph;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** A {@link CellRange} for each actor slot. As objects they would cost a cache miss for each mover in each frame. */
final class CellRanges {
    private static final int WORDS = 4;

    private int[] words = {};

    CellRange of(int slot) {
        int at = WORDS * slot;
        return new CellRange(words[at], words[at + 1], words[at + 2], words[at + 3]);
    }

    void set(int slot, CellRange range) {
        int at = WORDS * slot;
        words = IntArrays.grow(words, at + WORDS);
        words[at] = range.west();
        words[at + 1] = range.east();
        words[at + 2] = range.south();
        words[at + 3] = range.north();
    }
}
