package dev.repscope.replication;

import java.util.Arrays;

/**
 * Yields the entries of a list by descending priority, ties in the order added (P6). A heap, because a saturated
 * connection reaches only the top of its list. A thread uses one for all its turns, which keeps it in the cache.
 */
final class SendOrder {
    private static final int ENTRY_BITS = 24;
    private static final int ENTRY_MASK = (1 << ENTRY_BITS) - 1;

    private long[] keys = new long[64];
    private int[] items = new int[64];
    private long[] heap = new long[65];
    private int[] scratch = {};
    private int entries;
    private int heapSize;

    /** Entries below this key have yet to enter the heap. */
    private long floorKey;

    private long lastKey;

    void clear() {
        entries = 0;
        lastKey = Long.MAX_VALUE;
    }

    /** Room for the caller's own use, until it is asked for again. */
    int[] scratch(int length) {
        if (scratch.length < length) {
            scratch = new int[2 * length];
        }
        return scratch;
    }

    /** Returns the new entry's number. */
    int add(int item, long priority) {
        if (entries == keys.length) {
            keys = Arrays.copyOf(keys, entries * 2);
            items = Arrays.copyOf(items, entries * 2);
            heap = new long[entries * 2 + 1];
        }
        keys[entries] = priority << ENTRY_BITS | (ENTRY_MASK - entries);
        items[entries] = item;
        return entries++;
    }

    int entries() {
        return entries;
    }

    int itemOf(int entry) {
        return items[entry];
    }

    long priorityOf(int entry) {
        return keys[entry] >> ENTRY_BITS;
    }

    /** Counts from 1. */
    int rankOf(int entry) {
        int rank = 1;
        for (int other = 0; other < entries; other++) {
            rank += keys[other] > keys[entry] ? 1 : 0;
        }
        return rank;
    }

    /** Whether {@link #next} has yielded it. */
    boolean wasReached(int entry) {
        return keys[entry] >= lastKey;
    }

    /**
     * Comes between the last {@link #add} and the first {@link #next}. Entries below {@code likelyCutOff} are put in
     * order only if they are reached after all, so a wrong guess costs time and nothing else.
     */
    void arrange(long likelyCutOff) {
        fillHeap(likelyCutOff << ENTRY_BITS, Long.MAX_VALUE);
    }

    boolean hasNext() {
        if (heapSize == 0 && floorKey > 0) {
            fillHeap(0, floorKey - 1);
        }
        return heapSize > 0;
    }

    int next() {
        lastKey = heap[0];
        long last = heap[--heapSize];
        heap[heapSize] = -1;
        sink(0, last);
        return ENTRY_MASK - (int) (lastKey & ENTRY_MASK);
    }

    private void fillHeap(long lowestKey, long highestKey) {
        int size = 0;
        for (int entry = 0; entry < entries; entry++) {
            long key = keys[entry];
            heap[size] = key;
            size += (int) (~((key - lowestKey) | (highestKey - key)) >>> 63);
        }
        floorKey = lowestKey;
        heapSize = size;
        heap[size] = -1;
        for (int parent = size / 2 - 1; parent >= 0; parent--) {
            sink(parent, heap[parent]);
        }
    }

    /** The slot after the heap holds -1, so that a lone child needs no test of its own. */
    private void sink(int start, long key) {
        int hole = start;
        for (int child = 2 * hole + 1; child < heapSize; child = 2 * hole + 1) {
            child += (int) ((heap[child] - heap[child + 1]) >>> 63);
            if (heap[child] < key) {
                break;
            }
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = key;
    }
}
