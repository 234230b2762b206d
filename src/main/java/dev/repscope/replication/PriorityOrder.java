package dev.repscope.replication;

import java.util.Arrays;

/**
 * Sorts entries by descending priority, ties in the order of the entries (P6). A list has few distinct priorities, since
 * ages are whole ticks and factors come from a short table. So this sorts only those, and deals the entries out to them.
 */
final class PriorityOrder {
    private static final int SLOT_BITS = 24;
    private static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    // A hash table of the distinct priorities, each with its count of entries. A slot is free while that is 0.
    private long[] prioritiesBySlot = {};
    private int[] entriesBySlot = {};

    private long[] groups = {};
    private int[] chosen = {};
    private int[] slots = {};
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
        int slotBits = slotBitsFor(count);
        int groupCount = 0;
        for (int number = 0; number < count; number++) {
            long priority = priorities[chosen[number]];
            int slot = (int) ((priority * GOLDEN_GAMMA) >>> (Long.SIZE - slotBits));
            while (entriesBySlot[slot] != 0 && prioritiesBySlot[slot] != priority) {
                slot = (slot + 1) & ((1 << slotBits) - 1);
            }
            prioritiesBySlot[slot] = priority;
            slots[number] = slot;
            groups[groupCount] = priority << SLOT_BITS | slot;
            // Likewise adds 1 for a slot's first entry.
            groupCount += (entriesBySlot[slot]++ - 1) >>> 31;
        }
        return groupCount;
    }

    /** Turns each count into the place of its group's next entry, and leaves the table empty. */
    private void dealOut(int groupCount, int count) {
        int start = count;
        for (int group = 0; group < groupCount; group++) {
            int slot = (int) groups[group] & SLOT_MASK;
            start -= entriesBySlot[slot];
            entriesBySlot[slot] = start;
        }
        for (int number = 0; number < count; number++) {
            sorted[entriesBySlot[slots[number]]++] = chosen[number];
        }
        for (int group = 0; group < groupCount; group++) {
            entriesBySlot[(int) groups[group] & SLOT_MASK] = 0;
        }
    }

    private void makeRoom(int size) {
        if (size >= chosen.length) {
            int capacity = size + size / 4 + 64;
            groups = new long[capacity];
            chosen = new int[capacity];
            slots = new int[capacity];
            sorted = new int[capacity];
            prioritiesBySlot = new long[1 << slotBitsFor(capacity)];
            entriesBySlot = new int[prioritiesBySlot.length];
        }
    }

    /** Enough to keep the table at most half full. */
    private static int slotBitsFor(int entries) {
        return Integer.SIZE + 1 - Integer.numberOfLeadingZeros(entries);
    }
}
