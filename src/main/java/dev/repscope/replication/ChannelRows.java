package dev.repscope.replication;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stores one connection's channels, a row of words each. A large match has millions, and visits thousands in every tick:
 * as objects they would fill the heap and miss the cache. {@link Channel} gives the words their meaning.
 */
final class ChannelRows {
    static final int NONE = -1;

    // The words of a row, those that every evaluation reads first.
    /** From the top: the actor's seat (32 bits), channel index (15), last close (3), sleep (3) and flags (11). */
    static final int STATE = 0;

    static final int LAST_UPDATE_SECONDS = 1;
    static final int RELEVANT_SECONDS = 2;
    static final int OPEN_ACK_TICK = 3;
    private static final int FIRST_TWO_VERSIONS = 4;
    static final int PROPERTY_ACK_TICK = 5;
    static final int BUNCH_BITS = 6;
    static final int DEFERRED_SINCE_SECONDS = 7;
    static final int LAST_DEFERRED_SECONDS = 8;
    static final int LAST_DEFERRED_TICK = 9;
    static final int DEFERRED_PRIORITY = 10;
    static final int LAST_CLOSE_SECONDS = 11;
    private static final int WORDS = 12;

    private static final int VERSIONS_IN_ROW = 2;
    private static final long FREE = -1;

    private final IntArrayList freeRows = new IntArrayList();
    private final Int2ObjectMap<Backlog> backlogs = new Int2ObjectOpenHashMap<>();
    private long[] words = {};
    private int[] @Nullable [] laterVersions = {};
    private int size;

    /** One more than the highest row. */
    int size() {
        return size;
    }

    /** Returns a row of zeros. */
    int allocate() {
        if (!freeRows.isEmpty()) {
            int row = freeRows.popInt();
            Arrays.fill(words, row * WORDS, (row + 1) * WORDS, 0);
            return row;
        }
        if (size == laterVersions.length) {
            // Growing gently matters more than growing seldom, since rows are most of a long match's heap.
            laterVersions = Arrays.copyOf(laterVersions, size + size / 8 + 32);
            words = Arrays.copyOf(words, laterVersions.length * WORDS);
        }
        return size++;
    }

    void free(int row) {
        set(row, STATE, FREE);
        laterVersions[row] = null;
        freeRows.add(row);
    }

    boolean isFree(int row) {
        return get(row, STATE) == FREE;
    }

    long get(int row, int word) {
        return words[row * WORDS + word];
    }

    void set(int row, int word, long value) {
        words[row * WORDS + word] = value;
    }

    int version(int row, int slot) {
        if (slot < VERSIONS_IN_ROW) {
            return (int) (get(row, FIRST_TWO_VERSIONS) >> (slot * Integer.SIZE));
        }
        int[] later = laterVersions[row];
        return later != null && slot < later.length ? later[slot] : 0;
    }

    void setVersion(int row, int slot, int version) {
        if (slot < VERSIONS_IN_ROW) {
            long flipped = Integer.toUnsignedLong(version ^ version(row, slot)) << (slot * Integer.SIZE);
            set(row, FIRST_TWO_VERSIONS, get(row, FIRST_TWO_VERSIONS) ^ flipped);
            return;
        }
        int[] later = laterVersions[row];
        if (later == null || slot >= later.length) {
            int length = slot + slot / 2 + 1;
            later = later == null ? new int[length] : Arrays.copyOf(later, length);
            laterVersions[row] = later;
        }
        later[slot] = version;
    }

    void clearVersions(int row) {
        set(row, FIRST_TWO_VERSIONS, 0);
        laterVersions[row] = null;
    }

    Backlog backlog(int row) {
        return backlogs.computeIfAbsent(row, absent -> new Backlog());
    }

    void dropBacklog(int row) {
        backlogs.remove(row);
    }
}
