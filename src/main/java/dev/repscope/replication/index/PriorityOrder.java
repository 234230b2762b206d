package dev.repscope.replication.index;

import java.util.Arrays;

/**
 * Sorts entries by descending priority, ties in the order of the entries (P6). A list has few distinct priorities, since
 * ages are whole ticks and factors come from a short table. So this sorts only those, and deals the entries out to them.
 */
final class PriorityOrder {
    private static final int BUCKET_BITS = 24;
    private static final int BUCKET_MASK = (1 << BUCKET_BITS) - 1;
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    // A hash table of the distinct priorities, each with its count of entries. A bucket is free while that is 0.
    private long[] prioritiesByBucket = {};
    private int[] entriesByBucket = {};

    private long[] groups = {};
    private int[] chosen = {};
    private int[] buckets = {};
    private int[] sorted = {};

    /** Sorts those of the first {@code size} entries whose priority is in a range, and returns how many there are. */
    int sort(long[] priorities, int size, long lowest, long highest) {
        makeRoom(size);
        int count = 0;
        for (int entry = 0; entry < size; entry++) {
            chosen[count] = entry;
            // Adds 1 if it is in the range, without a branch that could not be predicted.
            count += (int) (~((priorities[entry] - lowest) | (highest - priorities[entry])) >>> 63);
        }
        int groupCount = group(priorities, count);
        Arrays.sort(groups, 0, groupCount);
        dealOut(groupCount, count);
        return count;
    }

    /** Counts from 0. */
    int entryAt(int place) {
        return sorted[place];
    }

    private int group(long[] priorities, int count) {
        int bucketBits = bucketBitsFor(count);
        int groupCount = 0;
        for (int number = 0; number < count; number++) {
            long priority = priorities[chosen[number]];
            int bucket = (int) ((priority * GOLDEN_GAMMA) >>> (Long.SIZE - bucketBits));
            while (entriesByBucket[bucket] != 0 && prioritiesByBucket[bucket] != priority) {
                bucket = (bucket + 1) & ((1 << bucketBits) - 1);
            }
            prioritiesByBucket[bucket] = priority;
            buckets[number] = bucket;
            groups[groupCount] = priority << BUCKET_BITS | bucket;
            // Likewise adds 1 for a bucket's first entry.
            groupCount += (entriesByBucket[bucket]++ - 1) >>> 31;
        }
        return groupCount;
    }

    /** Turns each count into the place of its group's next entry, and leaves the table empty. */
    private void dealOut(int groupCount, int count) {
        int start = count;
        for (int group = 0; group < groupCount; group++) {
            int bucket = (int) groups[group] & BUCKET_MASK;
            start -= entriesByBucket[bucket];
            entriesByBucket[bucket] = start;
        }
        for (int number = 0; number < count; number++) {
            sorted[entriesByBucket[buckets[number]]++] = chosen[number];
        }
        for (int group = 0; group < groupCount; group++) {
            entriesByBucket[(int) groups[group] & BUCKET_MASK] = 0;
        }
    }

    private void makeRoom(int size) {
        if (size >= chosen.length) {
            int capacity = size + size / 4 + 64;
            groups = new long[capacity];
            chosen = new int[capacity];
            buckets = new int[capacity];
            sorted = new int[capacity];
            prioritiesByBucket = new long[1 << bucketBitsFor(capacity)];
            entriesByBucket = new int[prioritiesByBucket.length];
        }
    }

    /** Enough to keep the table at most half full. */
    private static int bucketBitsFor(int entries) {
        return Integer.SIZE + 1 - Integer.numberOfLeadingZeros(entries);
    }
}
