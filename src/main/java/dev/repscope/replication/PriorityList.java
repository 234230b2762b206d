package dev.repscope.replication;

import java.util.Arrays;

/**
 * The list of one connection's turn. It yields its entries by descending priority, and sorts at first only the top,
 * which is all that a saturated connection reaches. A thread uses one for all its turns, which keeps it in the cache.
 */
final class PriorityList {
    private static final int NONE = -1;

    private final PriorityOrder order = new PriorityOrder();
    private final Selection selection = new Selection();
    private int[] seats = {};
    private int[] rows = {};
    private long[] priorities = {};
    private int size;
    private int sortedCount;
    private int yieldedCount;

    /** Entries below this priority have yet to be sorted. */
    private long floorPriority;

    private int lastEntry;

    int size() {
        return size;
    }

    /** Entries that this adds are yet to be {@link #set}. */
    void resize(int newSize) {
        if (newSize > seats.length) {
            seats = Arrays.copyOf(seats, 2 * newSize);
            rows = Arrays.copyOf(rows, 2 * newSize);
            priorities = Arrays.copyOf(priorities, 2 * newSize);
        }
        size = newSize;
        lastEntry = NONE;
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

    /** Empty, and valid until the next call. */
    Selection selection() {
        selection.reset(size);
        return selection;
    }

    /** They must be in ascending order. No other entry moves twice. */
    void removeAll(Selection entries) {
        for (int removed = 1; removed <= entries.size(); removed++) {
            int start = entries.get(removed - 1) + 1;
            int end = removed < entries.size() ? entries.get(removed) : size;
            move(start, start - removed, end - start);
        }
        size -= entries.size();
    }

    int seatOf(int entry) {
        return seats[entry];
    }

    /** {@link ChannelRows#NONE} for a destruction info. */
    int rowOf(int entry) {
        return rows[entry];
    }

    void setPriority(int entry, long priority) {
        priorities[entry] = priority;
    }

    long priorityOf(int entry) {
        return priorities[entry];
    }

    Ranking rankingOf(int entry) {
        int rank = 1;
        int reached = 0;
        for (int other = 0; other < size; other++) {
            rank += precedes(other, entry) ? 1 : 0;
            reached += wasReached(other) ? 1 : 0;
        }
        return new Ranking(priorities[entry], rank, size, reached, cutOffPriority());
    }

    /** Whether {@link #next} has yielded it. */
    boolean wasReached(int entry) {
        return lastEntry != NONE && !precedes(lastEntry, entry);
    }

    /** What {@link #next} yielded last. */
    int lastEntry() {
        return lastEntry;
    }

    /** The priority of that entry, or -1 if there was none. */
    long cutOffPriority() {
        return lastEntry == NONE ? -1 : priorities[lastEntry];
    }

    /**
     * Comes before the first {@link #next}. Entries below {@code likelyCutOff} are put in order only if they are reached
     * after all, so a wrong guess costs time and nothing else.
     */
    void arrange(long likelyCutOff) {
        sort(likelyCutOff, Priority.MAX);
    }

    /** How many entries are likely to be reached. */
    int likelyCount() {
        return sortedCount;
    }

    int likelyEntry(int number) {
        return order.entryAt(number);
    }

    boolean hasNext() {
        if (yieldedCount == sortedCount && floorPriority > 0) {
            sort(0, floorPriority - 1);
        }
        return yieldedCount < sortedCount;
    }

    int peek() {
        return order.entryAt(yieldedCount);
    }

    int next() {
        lastEntry = order.entryAt(yieldedCount++);
        return lastEntry;
    }

    private void sort(long lowest, long highest) {
        sortedCount = order.sort(priorities, size, lowest, highest);
        yieldedCount = 0;
        floorPriority = lowest;
    }

    private boolean precedes(int first, int second) {
        return priorities[first] > priorities[second] || (priorities[first] == priorities[second] && first < second);
    }
}
