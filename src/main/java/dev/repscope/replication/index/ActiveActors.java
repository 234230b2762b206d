package dev.repscope.replication.index;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** The slots of the actors that can be considered, in order. Any other costs nothing until an event brings it back. */
public final class ActiveActors {
    private static final byte ABSENT = 0;
    private static final byte MEMBER = 1;
    private static final byte LEAVING = 2;

    private final IntArrayList joining = new IntArrayList();
    private final IntArrayList leaving = new IntArrayList();
    private byte[] standings = {};
    private int[] sorted = {};
    private int size;

    public void set(int slot, boolean active) {
        standings = ByteArrays.grow(standings, slot + 1);
        if (active) {
            if (standings[slot] == ABSENT) {
                joining.add(slot);
            }
            standings[slot] = MEMBER;
        } else if (standings[slot] == MEMBER) {
            standings[slot] = LEAVING;
            leaving.add(slot);
        }
    }

    /** Applies the changes since the last call, and returns an array of which the first {@link #size} count. */
    public int[] slots() {
        admitJoining();
        dismissLeaving();
        return sorted;
    }

    public int size() {
        return size;
    }

    /** Works from the back, so that the usual newcomer, which has the highest slot, moves nothing. */
    private void admitJoining() {
        joining.unstableSort(null);
        sorted = IntArrays.grow(sorted, size + joining.size());
        int end = size;
        for (int next = joining.size() - 1; next >= 0; next--) {
            int place = -Arrays.binarySearch(sorted, 0, end, joining.getInt(next)) - 1;
            System.arraycopy(sorted, place, sorted, place + next + 1, end - place);
            sorted[place + next] = joining.getInt(next);
            end = place;
        }
        size += joining.size();
        joining.clear();
    }

    private void dismissLeaving() {
        leaving.unstableSort(null);
        int kept = 0;
        int start = 0;
        for (int next = 0; next < leaving.size(); next++) {
            int slot = leaving.getInt(next);
            if (standings[slot] == LEAVING) {
                standings[slot] = ABSENT;
                int place = Arrays.binarySearch(sorted, start, size, slot);
                kept = closeGap(start, place, kept);
                start = place + 1;
            }
        }
        size = closeGap(start, size, kept);
        leaving.clear();
    }

    private int closeGap(int from, int to, int kept) {
        if (from != kept) {
            System.arraycopy(sorted, from, sorted, kept, to - from);
        }
        return kept + to - from;
    }
}
