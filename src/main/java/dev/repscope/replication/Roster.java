package dev.repscope.replication;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * The seats of the active actors, in order. An index over the consider list's rules: an actor that cannot
 * be considered is not here, and costs nothing until an event brings it back.
 */
final class Roster {
    private static final byte ABSENT = 0;
    private static final byte MEMBER = 1;
    private static final byte LEAVING = 2;

    private final IntArrayList joining = new IntArrayList();
    private final IntArrayList leaving = new IntArrayList();
    private byte[] standings = {};
    private int[] sorted = {};
    private int size;

    void setActive(int seat, boolean active) {
        standings = ByteArrays.grow(standings, seat + 1);
        if (active) {
            if (standings[seat] == ABSENT) {
                joining.add(seat);
            }
            standings[seat] = MEMBER;
        } else if (standings[seat] == MEMBER) {
            standings[seat] = LEAVING;
            leaving.add(seat);
        }
    }

    /** Lets in and out those whose standing has changed, and returns the members' seats, of which {@link #size} count. */
    int[] members() {
        admitJoining();
        dismissLeaving();
        return sorted;
    }

    int size() {
        return size;
    }

    /** Works from the back, so that the usual newcomer, which has the highest seat, moves nothing. */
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
            int seat = leaving.getInt(next);
            if (standings[seat] == LEAVING) {
                standings[seat] = ABSENT;
                int place = Arrays.binarySearch(sorted, start, size, seat);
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
