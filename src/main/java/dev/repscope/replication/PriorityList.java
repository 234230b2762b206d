package dev.repscope.replication;

import java.util.Arrays;

/**
 * The list of one connection's turn. It yields its entries by descending priority, ties in the order of the entries (P6),
 * from a heap, because a saturated connection reaches only the top. A thread uses one for all its turns, which keeps it
 * in the cache.
 */
final class PriorityList {
    private static final int ENTRY_BITS = 24;
    private static final int ENTRY_MASK = (1 << ENTRY_BITS) - 1;

    private int[] seats = {};
    private int[] rows = {};
    private long[] keys = {};
    private long[] heap = {-1};
    private int size;
    private int heapSize;

    /** Entries below this key have yet to enter the heap. */
    private long floorKey;

    private long lastKey;

    int size() {
        return size;
    }

    /** Entries that this adds are yet to be {@link #set}. */
    void resize(int newSize) {
        if (newSize > seats.length) {
            seats = Arrays.copyOf(seats, 2 * newSize);
            rows = Arrays.copyOf(rows, 2 * newSize);
            keys = Arrays.copyOf(keys, 2 * newSize);
            heap = new long[2 * newSize + 1];
        }
        size = newSize;
        lastKey = Long.MAX_VALUE;
    }

    void set(int entry, int seat, int row) {
        seats[entry] = seat;
        rows[entry] = row;
    }

    /** Copies a run of entries, without their priorities. */
    void move(int from, int to, int count) {
        System.arraycopy(seats, from, seats, to, count);
        System.arraycopy(rows, from, rows, to, count);
    }

    /** Where an actor belongs among the first {@code count} entries, which are by ascending id. */
    int placeOf(int seat, int count, Seats order) {
        return order.placeAmong(seats, 0, count, seat);
    }

    int seatOf(int entry) {
        return seats[entry];
    }

    /** {@link ChannelRows#NONE} for a destruction info. */
    int rowOf(int entry) {
        return rows[entry];
    }

    void setPriority(int entry, long priority) {
        keys[entry] = (priority << ENTRY_BITS) | (ENTRY_MASK - entry);
    }

    long priorityOf(int entry) {
        return keys[entry] >> ENTRY_BITS;
    }

    /** Counts from 1. */
    int rankOf(int entry) {
        int rank = 1;
        for (int other = 0; other < size; other++) {
            rank += keys[other] > keys[entry] ? 1 : 0;
        }
        return rank;
    }

    /** Whether {@link #next} has yielded it. */
    boolean wasReached(int entry) {
        return keys[entry] >= lastKey;
    }

    /**
     * Comes before the first {@link #next}. Entries below {@code likelyCutOff} are put in order only if they are reached
     * after all, so a wrong guess costs time and nothing else.
     */
    void arrange(long likelyCutOff) {
        fillHeap(likelyCutOff << ENTRY_BITS, Long.MAX_VALUE);
    }

    /** How many entries are likely to be reached. */
    int likelyCount() {
        return heapSize;
    }

    /** Those entries, in no order. */
    int likelyEntry(int number) {
        return entryOf(heap[number]);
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
        return entryOf(lastKey);
    }

    private static int entryOf(long key) {
        return ENTRY_MASK - (int) (key & ENTRY_MASK);
    }

    private void fillHeap(long lowestKey, long highestKey) {
        int count = 0;
        for (int entry = 0; entry < size; entry++) {
            long key = keys[entry];
            heap[count] = key;
            count += (int) (~((key - lowestKey) | (highestKey - key)) >>> 63);
        }
        floorKey = lowestKey;
        heapSize = count;
        heap[count] = -1;
        for (int parent = count / 2 - 1; parent >= 0; parent--) {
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
