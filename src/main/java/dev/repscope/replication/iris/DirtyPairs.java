package dev.repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * One connection's dirty pairs (I3). Those that gather priority are <i>listed</i>, with their totals side by side, so
 * that a turn reads no row of a pair that it does not write. One that waits for the count limiter has a total of 0 and
 * gains nothing (I20), so it stays off the list until it is {@linkplain #list called up}.
 */
final class DirtyPairs {
    /** A listed pair's row holds its place plus 1. */
    private static final int UNLISTED = 0;

    private final ReplicationInfos pairs;
    private final ReplicationRows store;
    private final LimitedObjects limited;
    private final SlotSet dirty = new SlotSet();
    private int limitedCount;

    // By place in the list, which is in no meaningful order.
    private int[] slots = {};
    private int[] rows = {};
    private float[] totals = {};
    private int size;
    private int unlinked;

    DirtyPairs(ReplicationInfos pairs, LimitedObjects limited) {
        this.pairs = pairs;
        this.store = pairs.rows();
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
        append(slot);
        link();
    }

    /** Like {@link #add}, but nothing else may be called before {@link #link}. */
    void append(int slot) {
        if (dirty.contains(slot)) {
            return;
        }
        dirty.set(slot, true);
        limitedCount += limited.contains(slot) ? 1 : 0;
        if (!limited.contains(slot) || pairs.actors().isTraced(slot)) {
            enlist(slot);
        }
    }

    /** Ties the appended pairs to their rows. Each step misses the cache, and in loops this short the misses overlap. */
    void link() {
        for (int place = size - unlinked; place < size; place++) {
            rows[place] = pairs.rowOf(slots[place]);
        }
        for (int place = size - unlinked; place < size; place++) {
            store.setDirtyNumber(rows[place], place + 1);
        }
        unlinked = 0;
    }

    /** I22: the total starts again. */
    void remove(int slot, int row) {
        if (!dirty.contains(slot)) {
            return;
        }
        dirty.set(slot, false);
        limitedCount -= limited.contains(slot) ? 1 : 0;
        if (isListed(row)) {
            int place = placeOf(row);
            size--;
            slots[place] = slots[size];
            rows[place] = rows[size];
            totals[place] = totals[size];
            store.setDirtyNumber(rows[place], place + 1);
            store.setDirtyNumber(row, UNLISTED);
        }
    }

    /** Lists a dirty pair if it is not listed yet, and returns its place. */
    int list(int slot) {
        int row = pairs.rowOf(slot);
        if (!isListed(row)) {
            enlist(slot);
            link();
        }
        return placeOf(row);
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
        return isListed(row) ? totals[placeOf(row)] : 0;
    }

    private boolean isListed(int row) {
        return store.dirtyNumber(row) != UNLISTED;
    }

    private int placeOf(int row) {
        return store.dirtyNumber(row) - 1;
    }

    private void enlist(int slot) {
        if (size == slots.length) {
            slots = IntArrays.grow(slots, size + 1);
            rows = Arrays.copyOf(rows, slots.length);
            totals = Arrays.copyOf(totals, slots.length);
        }
        slots[size] = slot;
        totals[size++] = 0;
        unlinked++;
    }
}
