package dev.repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * One connection's dirty pairs (I3). Those that gather priority are <i>listed</i>, with their totals side by side, so
 * that a turn reads no row of a pair that it does not write. One that waits for the count limiter has a total of 0 and
 * gains nothing (I20), so it stays off the list until it is {@linkplain #list called up}.
 */
final class DirtyPairs {
    private static final int UNLISTED = 0;

    private final ReplicationInfos pairs;
    private final LimitedObjects limited;
    private final SlotSet dirty = new SlotSet();
    private int limitedCount;

    // By place in the list, which is in no meaningful order.
    private int[] slots = {};
    private int[] rows = {};
    private float[] totals = {};
    private int size;

    /** By row, its place plus 1, or {@link #UNLISTED}. */
    private int[] numbers = {};

    DirtyPairs(ReplicationInfos pairs, LimitedObjects limited) {
        this.pairs = pairs;
        this.limited = limited;
    }

    boolean contains(int slot) {
        return dirty.contains(slot);
    }

    long word(int word) {
        return dirty.word(word);
    }

    /** How many are of objects that the count limiter serves. */
    int limitedCount() {
        return limitedCount;
    }

    /** The pair must be in scope. */
    void add(int slot) {
        if (dirty.contains(slot)) {
            return;
        }
        dirty.set(slot, true);
        limitedCount += limited.contains(slot) ? 1 : 0;
        if (!limited.contains(slot) || pairs.actors().isTraced(slot)) {
            list(slot);
        }
    }

    /** I22: the total starts again. */
    void remove(int slot, int row) {
        if (!dirty.contains(slot)) {
            return;
        }
        dirty.set(slot, false);
        limitedCount -= limited.contains(slot) ? 1 : 0;
        if (isListed(row)) {
            int place = numbers[row] - 1;
            size--;
            put(place, slots[size], rows[size], totals[size]);
            numbers[row] = UNLISTED;
        }
    }

    /** Lists a dirty pair if it is not listed yet, and returns its place. */
    int list(int slot) {
        int row = pairs.rowOf(slot);
        if (!isListed(row)) {
            makeRoom(row);
            put(size++, slot, row, 0);
        }
        return numbers[row] - 1;
    }

    int listedCount() {
        return size;
    }

    int slotAt(int place) {
        return slots[place];
    }

    int rowAt(int place) {
        return rows[place];
    }

    float totalAt(int place) {
        return totals[place];
    }

    /** Returns the new total (I21). */
    float addPriority(int place, float priority) {
        totals[place] += priority;
        return totals[place];
    }

    float totalOf(int row) {
        return isListed(row) ? totals[numbers[row] - 1] : 0;
    }

    private boolean isListed(int row) {
        return row < numbers.length && numbers[row] != UNLISTED;
    }

    private void put(int place, int slot, int row, float total) {
        slots[place] = slot;
        rows[place] = row;
        totals[place] = total;
        numbers[row] = place + 1;
    }

    private void makeRoom(int row) {
        if (row >= numbers.length) {
            numbers = IntArrays.grow(numbers, row + 1);
        }
        if (size == slots.length) {
            slots = IntArrays.grow(slots, size + 1);
            rows = Arrays.copyOf(rows, slots.length);
            totals = Arrays.copyOf(totals, slots.length);
        }
    }
}
