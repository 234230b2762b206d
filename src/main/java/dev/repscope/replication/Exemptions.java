package dev.repscope.replication;

/**
 * For each seat, the connection slots to which {@link Routing} need not offer the actor: they watch it already, or it
 * is dormant there. Sets of slots are 64 to a word.
 */
final class Exemptions {
    private long[] bits = {};
    private int seats;
    private int words;

    long word(int seat, int word) {
        return bits[seat * words + word];
    }

    void set(int seat, int slot, boolean exempt) {
        cover(seat + 1, slot / Long.SIZE + 1);
        int cell = seat * words + slot / Long.SIZE;
        bits[cell] = exempt ? bits[cell] | 1L << slot : bits[cell] & ~(1L << slot);
    }

    void cover(int seatsWanted, int wordsWanted) {
        if (seatsWanted <= seats && wordsWanted <= words) {
            return;
        }
        int newSeats = seatsWanted <= seats ? seats : seatsWanted + seatsWanted / 2;
        int newWords = Math.max(words, wordsWanted);
        long[] newBits = new long[newSeats * newWords];
        for (int seat = 0; seat < seats; seat++) {
            System.arraycopy(bits, seat * words, newBits, seat * newWords, words);
        }
        bits = newBits;
        seats = newSeats;
        words = newWords;
    }
}
