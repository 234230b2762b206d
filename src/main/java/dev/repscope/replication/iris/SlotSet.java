package dev.repscope.replication.iris;

import it.unimi.dsi.fastutil.longs.LongArrays;

/** A set of actor slots, 64 to a word. Unlike a {@code BitSet} it shows its words, so that sets can be met sparsely. */
final class SlotSet {
    private long[] words = {};

    static int wordOf(int slot) {
        return slot / Long.SIZE;
    }

    /** The lowest slot among {@code members}, which are bits of that word. */
    static int firstOf(int word, long members) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(members);
    }

    long word(int word) {
        return word < words.length ? words[word] : 0;
    }

    boolean contains(int slot) {
        return (word(wordOf(slot)) & 1L << slot) != 0;
    }

    void clearWord(int word) {
        words[word] = 0;
    }

    void set(int slot, boolean member) {
        int word = wordOf(slot);
        if (word >= words.length) {
            words = LongArrays.grow(words, word + 1);
        }
        words[word] = member ? words[word] | 1L << slot : words[word] & ~(1L << slot);
    }
}
