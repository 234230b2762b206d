package dev.repscope.replication;

import java.util.Arrays;

/**
 * Yields the entries of a list by descending priority, ties in the order added (P6). A heap, because a saturated
 * connection reaches only the top of its list.
 */
final class SendOrder {
    private static final int ENTRY_BITS = 24;
    private static final int ENTRY_MASK = (1 << ENTRY_BITS) - 1;

    private long[] priorities = new long[64];
    private long[] heap = new long[65];
    private int entries;
    private int heapSize;

    void clear() {
        entries = 0;
        heapSize = 0;
    }

    /** Returns the new entry's number. */
    int add(long priority) {
        if (entries == priorities.length) {
            priorities = Arrays.copyOf(priorities, entries * 2);
            heap = new long[entries * 2 + 1];
        }
        priorities[entries] = priority;
        return entries++;
    }

    int entries() {
        return entries;
    }

    long priorityOf(int entry) {
        return priorities[entry];
    }

    /** Counts from 1. */
    int rankOf(int entry) {
        int rank = 1;
        for (int other = 0; other < entries; other++) {
            rank += key(other) > key(entry) ? 1 : 0;
        }
        return rank;
    }

    /** Comes between the last {@link #add} and the first {@link #next}. */
    void arrange() {
        heapSize = entries;
        for (int entry = 0; entry < entries; entry++) {
            heap[entry] = key(entry);
        }
        heap[heapSize] = -1;
        for (int parent = heapSize / 2 - 1; parent >= 0; parent--) {
            sink(parent, heap[parent]);
        }
    }

    boolean hasNext() {
        return heapSize > 0;
    }

    int next() {
        long top = heap[0];
        long last = heap[--heapSize];
        heap[heapSize] = -1;
        sink(0, last);
        return ENTRY_MASK - (int) (top & ENTRY_MASK);
    }

    private long key(int entry) {
        return priorities[entry] << ENTRY_BITS | (ENTRY_MASK - entry);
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
