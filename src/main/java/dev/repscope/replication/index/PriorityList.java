package dev.repscope.replication.index;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The list of one connection's turn. It yields its entries by descending priority, and sorts at first only the top,
 * which is all that a saturated connection reaches. A thread uses one for all its turns, which keeps it in the cache.
 */
public final class PriorityList {
    /** Far beyond any real priority, and small enough to share a sort key with a bucket of {@link PriorityOrder}. */
    public static final long MAX_PRIORITY = (1L << 39) - 1;

    private static final int NONE = -1;

    /** The priority of an entry that is set aside, which no sort takes in. */
    private static final long UNRANKED = -1;

    private final PriorityOrder order = new PriorityOrder();
    /** The entries after those of living actors are destruction infos. */
    private final List<Actor> destroyed = new ArrayList<>();

    private int[] slots = {};
    private int[] rows = {};
    private long[] priorities = {};
    private int size;

    /** The entries of living actors: first those that are to be ranked, and from {@code rankedCount} those set aside. */
    private int[] ranked = {};

    private int rankedCount;
    private int[] scratch = {};
    private int sortedCount;
    private int yieldedCount;

    /** Entries below this priority have yet to be sorted. */
    private long floorPriority;

    private int lastEntry;

    public int size() {
        return size;
    }

    /** How many entries come before the destruction infos. */
    public int actorEntries() {
        return size - destroyed.size();
    }

    /** Sets the number of living actors, and drops the destruction infos. New entries are yet to be {@link #set}. */
    void resize(int newSize) {
        destroyed.clear();
        lastEntry = NONE;
        setSize(newSize);
    }

    void set(int entry, int slot, int row) {
        slots[entry] = slot;
        rows[entry] = row;
    }

    /** Takes out the first {@code count} of these entries, which ascend. */
    public void remove(int[] entries, int count) {
        for (int i = 0; i < count; i++) {
            int from = entries[i] + 1;
            int length = (i + 1 < count ? entries[i + 1] : size) - from;
            System.arraycopy(slots, from, slots, from - i - 1, length);
            System.arraycopy(rows, from, rows, from - i - 1, length);
        }
        size -= count;
    }

    /** Adds actors to a list that is, like them, by ascending id. It works from the back, so no entry moves twice. */
    public void mergeById(IntList added, IntUnaryOperator rowOfSlot, ActorTable actors) {

        int end = size;
        setSize(end + added.size());
        // Asked for in ascending order, so that new rows lie in the order in which turns will read them.
        int[] addedRows = scratch;
        for (int next = 0; next < added.size(); next++) {
            addedRows[next] = rowOfSlot.applyAsInt(added.getInt(next));
        }
        for (int next = added.size() - 1; next >= 0; next--) {
            int place = placeById(slots, end, added.getInt(next), actors);
            System.arraycopy(slots, place, slots, place + next + 1, end - place);
            System.arraycopy(rows, place, rows, place + next + 1, end - place);
            set(place + next, added.getInt(next), addedRows[next]);
            end = place;
        }
    }

    /** Every living actor's entry is to be given a priority. */
    public void rankAll() {
        for (rankedCount = 0; rankedCount < size; rankedCount++) {
            ranked[rankedCount] = rankedCount;
        }
    }

    /** As {@link #rankAll}, but for those whose rows give 1. {@link #next} passes them over. */
    public void setAside(IntUnaryOperator oneIfSetAside) {
        int front = 0;
        for (int entry = 0; entry < size; entry++) {
            // Written to both ends and kept at one, which spares a branch that could not be predicted.
            ranked[front] = entry;
            ranked[size - 1 - (entry - front)] = entry;
            priorities[entry] = UNRANKED;
            front += 1 - oneIfSetAside.applyAsInt(rows[entry]);
        }
        rankedCount = front;
    }

    public int rankedCount() {
        return rankedCount;
    }

    public boolean hasSetAside() {
        return rankedCount < actorEntries();
    }

    /** Those from {@link #rankedCount} to {@link #actorEntries} are set aside. */
    public int entryAt(int number) {
        return ranked[number];
    }

    /** Those set aside have priorities now. {@link #next} yields the ones that do not count as reached already. */
    public void rejoin() {
        rankedCount = actorEntries();
        sort(0, cutOffPriority());
        while (yieldedCount < sortedCount && wasReached(order.entryAt(yieldedCount))) {
            yieldedCount++;
        }
    }

    public void addDestroyed(Actor actor, long priority) {
        destroyed.add(actor);
        setSize(size + 1);
        priorities[size - 1] = priority;
    }

    public boolean isDestroyed(int entry) {
        return entry >= actorEntries();
    }

    public Actor destroyedOf(int entry) {
        return destroyed.get(entry - actorEntries());
    }

    /** By entry, for loops too tight for {@link #slotOf}. Like {@link #rows}, it must not be changed. */
    public int[] slots() {
        return slots;
    }

    public int[] rows() {
        return rows;
    }

    public int slotOf(int entry) {
        return slots[entry];
    }

    /** The row of its channel. */
    public int rowOf(int entry) {
        return rows[entry];
    }

    public void setPriority(int entry, long priority) {
        priorities[entry] = priority;
    }

    public long priorityOf(int entry) {
        return priorities[entry];
    }

    public Ranking rankingOf(int entry, Ranking.Terms terms) {
        int rank = 1;
        int reached = 0;
        for (int other = 0; other < size; other++) {
            rank += precedes(other, entry) ? 1 : 0;
            reached += wasReached(other) ? 1 : 0;
        }
        return new Ranking(priorities[entry], rank, size, reached, cutOffPriority(), terms);
    }

    /** Whether {@link #next} has yielded it. */
    public boolean wasReached(int entry) {
        return lastEntry != NONE && !precedes(lastEntry, entry);
    }

    /** Puts the living actors' entries that were not {@linkplain #wasReached reached} in {@code entries}, and counts them. */
    public int listUnreached(int[] entries) {
        long cutOff = lastEntry == NONE ? MAX_PRIORITY + 1 : priorities[lastEntry];
        int count = 0;
        for (int entry = 0, end = actorEntries(); entry < end; entry++) {
            entries[count] = entry;
            count += oneIfBehind(priorities[entry], entry, cutOff, lastEntry);
        }
        return count;
    }

    /** Room for a number for each entry, which any step of a turn may use until it returns. */
    public int[] scratch() {
        return scratch;
    }

    /** The priority of the entry that was yielded last, or -1 if there was none. */
    public long cutOffPriority() {
        return lastEntry == NONE ? -1 : priorities[lastEntry];
    }

    /**
     * Comes before the first {@link #next}. Entries below {@code likelyCutOff} are put in order only if they are reached
     * after all, so a wrong guess costs time and nothing else.
     */
    public void arrange(long likelyCutOff) {
        sort(likelyCutOff, MAX_PRIORITY);
    }

    /** How many entries are likely to be reached. */
    public int likelyCount() {
        return sortedCount;
    }

    public int likelyEntry(int number) {
        return order.entryAt(number);
    }

    public boolean hasNext() {
        if (yieldedCount == sortedCount && floorPriority > 0) {
            sort(0, floorPriority - 1);
        }
        return yieldedCount < sortedCount;
    }

    public int next() {
        lastEntry = order.entryAt(yieldedCount++);
        return lastEntry;
    }

    /** Among the first {@code count} slots, which are by ascending id, the first whose id is not below {@code slot}'s. */
    static int placeById(int[] sorted, int count, int slot, ActorTable actors) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (actors.id(sorted[middle]) < actors.id(slot)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void setSize(int newSize) {
        if (newSize > slots.length) {
            slots = Arrays.copyOf(slots, 2 * newSize);
            rows = Arrays.copyOf(rows, 2 * newSize);
            priorities = Arrays.copyOf(priorities, 2 * newSize);
            ranked = Arrays.copyOf(ranked, 2 * newSize);
            scratch = new int[2 * newSize];
        }
        size = newSize;
    }

    private void sort(long lowest, long highest) {
        sortedCount = order.sort(priorities, size, lowest, highest);
        yieldedCount = 0;
        floorPriority = lowest;
    }

    private boolean precedes(int first, int second) {
        return oneIfBehind(priorities[second], second, priorities[first], first) != 0;
    }

    /** It has the lower priority, or the same and the later entry. A branch on that could not be predicted. */
    private static int oneIfBehind(long priority, int entry, long otherPriority, int otherEntry) {
        return (int) ((priority - otherPriority + ((otherEntry - entry) >> 31)) >>> 63);
    }
}
