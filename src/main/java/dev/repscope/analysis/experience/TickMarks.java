package dev.repscope.analysis.experience;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** A set of actor slots that is emptied in every tick, at a cost that follows its members and not the world. */
final class TickMarks {
    private final IntArrayList wordsInUse = new IntArrayList();
    private long[] words = {};

    /** Returns whether it is new. */
    boolean add(int slot) {
        int word = slot / Long.SIZE;
        if (word >= words.length) {
            words = LongArrays.grow(words, word + 1);
        }
        long before = words[word];
        if (before == 0) {
            wordsInUse.add(word);
        }
        words[word] = before | 1L << slot;
        return words[word] != before;
    }

    void clear() {
        while (!wordsInUse.isEmpty()) {
            words[wordsInUse.popInt()] = 0;
        }
    }
}
