package dev.repscope.replication.index;

/** A set of pairs of an actor slot and a connection slot. An actor's connections lie 64 to a word. */
final class PairSet {
    private long[] bits = {};
    private int actorSlots;
    private int words;

    long word(int actorSlot, int word) {
        return bits[actorSlot * words + word];
    }

    void set(int actorSlot, int connectionSlot, boolean member) {
        cover(actorSlot + 1, connectionSlot / Long.SIZE + 1);
        int cell = actorSlot * words + connectionSlot / Long.SIZE;
        bits[cell] = member ? bits[cell] | 1L << connectionSlot : bits[cell] & ~(1L << connectionSlot);
    }

    void setWord(int actorSlot, int word, long connections) {
        bits[actorSlot * words + word] = connections;
    }

    void cover(int actorSlotsWanted, int wordsWanted) {
        if (actorSlotsWanted <= actorSlots && wordsWanted <= words) {
            return;
        }
        int newSlots = actorSlotsWanted <= actorSlots ? actorSlots : actorSlotsWanted + actorSlotsWanted / 2;
        int newWords = Math.max(words, wordsWanted);
        long[] newBits = new long[newSlots * newWords];
        for (int slot = 0; slot < actorSlots; slot++) {
            System.arraycopy(bits, slot * words, newBits, slot * newWords, words);
        }
        bits = newBits;
        actorSlots = newSlots;
        words = newWords;
    }
}
