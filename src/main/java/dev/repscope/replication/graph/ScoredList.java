package dev.repscope.replication.graph;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.ClassCounts;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Ranking;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * The list of one connection's turn, which sorts by descending priority and then ascending actor id. A thread uses one
 * for all its turns. Nearly all scores differ, which suits a radix sort.
 */
final class ScoredList {
    static final int PRIORITY_BITS = 24;

    private static final int MAX_PRIORITY = (1 << PRIORITY_BITS) - 1;
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;
    /** Below this, counting digits costs more than comparing. */
    private static final int MIN_RADIX_SIZE = 40;

    private final ActorTable actors;
    private final ClassCounts gathered = new ClassCounts();
    private final IntArrayList evaluated = new IntArrayList();
    private final int[] counts = new int[DIGITS];
    private final Int2ObjectMap<Ranking.Terms> tracedTermsBySlot = new Int2ObjectLinkedOpenHashMap<>();

    /** The priority, turned so that it ascends, above the number of the entry. */
    private long[] keys = new long[DIGITS];

    private long[] spare = new long[DIGITS];
    private int[] slots = new int[DIGITS];
    private int[] rows = new int[DIGITS];
    private int size;
    private final int[][] scratch = {{}, {}};

    ScoredList(ActorTable actors) {
        this.actors = actors;
    }

    /** What the nodes have offered in all of this thread's turns in this frame, listed or not. */
    ClassCounts gathered() {
        return gathered;
    }

    /** The slots that all of this thread's turns in this frame have evaluated, with repeats. */
    IntArrayList evaluated() {
        return evaluated;
    }

    /** One of two arrays that a step of a turn may use until it returns. */
    int[] scratch(int which, int length) {
        if (scratch[which].length < length) {
            scratch[which] = new int[2 * length];
        }
        return scratch[which];
    }

    void clear() {
        size = 0;
        tracedTermsBySlot.clear();
    }

    void add(int slot, int row, int priority) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            spare = new long[keys.length];
            slots = Arrays.copyOf(slots, keys.length);
            rows = Arrays.copyOf(rows, keys.length);
        }
        slots[size] = slot;
        rows[size] = row;
        keys[size] = (long) (MAX_PRIORITY - priority) << Integer.SIZE | size;
        size++;
    }

    void explain(int slot, Ranking.Terms terms) {
        tracedTermsBySlot.put(slot, terms);
    }

    int size() {
        return size;
    }

    int slotAt(int place) {
        return slots[(int) keys[place]];
    }

    int rowAt(int place) {
        return rows[(int) keys[place]];
    }

    int priorityAt(int place) {
        return MAX_PRIORITY - (int) (keys[place] >>> Integer.SIZE);
    }

    void sort() {
        if (size < MIN_RADIX_SIZE) {
            Arrays.sort(keys, 0, size);
        } else {
            for (int shift = Integer.SIZE; shift < Integer.SIZE + PRIORITY_BITS; shift += DIGIT_BITS) {
                dealByDigit(shift);
            }
        }
        orderTiesById();
    }

    /** Tells the observer where the traced actors stood, in a turn that got through {@code reached} entries. */
    void reportRankings(int reached, ConnectionObserver observer) {
        for (int place = 0; place < size && !tracedTermsBySlot.isEmpty(); place++) {
            Ranking.Terms terms = tracedTermsBySlot.get(slotAt(place));
            if (terms != null) {
                Ranking ranking =
                        new Ranking(priorityAt(place), place + 1, size, reached, priorityAt(reached - 1), terms);
                observer.ranked(actors.actor(slotAt(place)), ranking);
            }
        }
    }

    private void dealByDigit(int shift) {
        long[] from = keys;
        long[] to = spare;
        Arrays.fill(counts, 0);
        for (int i = 0; i < size; i++) {
            counts[(int) (from[i] >>> shift) & (DIGITS - 1)]++;
        }
        for (int digit = 0, start = 0; digit < DIGITS; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            to[counts[(int) (from[i] >>> shift) & (DIGITS - 1)]++] = from[i];
        }
        keys = to;
        spare = from;
    }

    private void orderTiesById() {
        for (int start = 0, end = 1; start < size; start = end++) {
            while (end < size && priorityAt(end) == priorityAt(start)) {
                end++;
            }
            if (end - start > 1) {
                LongArrays.quickSort(keys, start, end, (a, b) -> actors.compareIds(slots[(int) a], slots[(int) b]));
            }
        }
    }
}
