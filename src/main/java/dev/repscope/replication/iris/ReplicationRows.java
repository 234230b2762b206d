package dev.repscope.replication.iris;

import dev.repscope.replication.channel.ChannelTable;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stores one connection's pairs, a row of words each, and lists the dirty ones. A large match has hundreds of thousands,
 * which as objects would miss the cache. {@link ReplicationInfo} gives the words their meaning.
 */
final class ReplicationRows {
    static final int NONE = ChannelTable.NO_ROW;

    // What every tick of a dirty pair reads comes first.
    static final int FLAGS = 0;
    static final int TOTAL_PRIORITY = 1;
    static final int ACK_TICK = 2;
    static final int LAST_UPDATE_SECONDS = 3;
    static final int BUNCH_BITS = 4;
    static final int RELIABLE_ACK_TICK = 5;
    static final int ABSENT_SINCE_TICK = 6;
    static final int RELEVANT_SECONDS = 7;
    static final int DEFERRED_SINCE_SECONDS = 8;
    static final int LAST_DEFERRED_SECONDS = 9;
    static final int LAST_DEFERRED_TICK = 10;
    static final int DEFERRED_PRIORITY = 11;
    static final int LAST_CLOSE_SECONDS = 12;
    private static final int WORDS = 13;

    private static final int ACTOR_SLOT = 0;
    private static final int DIRTY_PLACE = 1;
    private static final int FIRST_VERSION = 2;
    private static final int VERSIONS_IN_ROW = 6;
    private static final int INTS = FIRST_VERSION + VERSIONS_IN_ROW;

    private final IntArrayList freeRows = new IntArrayList();
    private final IntArrayList dirtyRows = new IntArrayList();
    private final Int2ObjectMap<CallQueue> callsByRow = new Int2ObjectOpenHashMap<>();
    private long[] words = {};
    private int[] ints = {};
    private int[] @Nullable [] spilledVersions = {};
    private int size;

    /** One more than the highest row. */
    int size() {
        return size;
    }

    /** Returns a row of zeros. */
    int add(int actorSlot) {
        if (freeRows.isEmpty() && size == spilledVersions.length) {
            spilledVersions = Arrays.copyOf(spilledVersions, size + size / 4 + 32);
            words = Arrays.copyOf(words, WORDS * spilledVersions.length);
            ints = Arrays.copyOf(ints, INTS * spilledVersions.length);
        }
        int row = freeRows.isEmpty() ? size++ : freeRows.popInt();
        Arrays.fill(words, WORDS * row, WORDS * (row + 1), 0);
        ints[INTS * row + ACTOR_SLOT] = actorSlot;
        ints[INTS * row + DIRTY_PLACE] = NONE;

        return row;
    }

    /** The row must be clean, with no calls. */
    void free(int row) {

        ints[INTS * row + ACTOR_SLOT] = NONE;
        clearVersions(row);
        freeRows.add(row);
    }

    /** {@link #NONE} for a free row. */
    int actorSlot(int row) {
        return ints[INTS * row + ACTOR_SLOT];
    }

    long get(int row, int word) {
        return words[WORDS * row + word];
    }

    void set(int row, int word, long value) {
        words[WORDS * row + word] = value;
    }

    /** In no meaningful order. */
    IntArrayList dirtyRows() {
        return dirtyRows;
    }

    boolean isDirty(int row) {
        return ints[INTS * row + DIRTY_PLACE] != NONE;
    }

    void setDirty(int row, boolean dirty) {
        int place = ints[INTS * row + DIRTY_PLACE];
        if (dirty && place == NONE) {
            ints[INTS * row + DIRTY_PLACE] = dirtyRows.size();
            dirtyRows.add(row);
        } else if (!dirty && place != NONE) {
            int moved = dirtyRows.topInt();
            dirtyRows.set(place, moved);
            dirtyRows.popInt();
            ints[INTS * moved + DIRTY_PLACE] = place;
            ints[INTS * row + DIRTY_PLACE] = NONE;
        }
    }

    int version(int row, int ordinal) {
        if (ordinal < VERSIONS_IN_ROW) {
            return ints[INTS * row + FIRST_VERSION + ordinal];
        }
        int[] spilled = spilledVersions[row];
        return spilled != null && ordinal < spilled.length ? spilled[ordinal] : 0;
    }

    void setVersion(int row, int ordinal, int version) {
        if (ordinal < VERSIONS_IN_ROW) {
            ints[INTS * row + FIRST_VERSION + ordinal] = version;
            return;
        }
        int[] spilled =
                IntArrays.grow(Objects.requireNonNullElse(spilledVersions[row], IntArrays.EMPTY_ARRAY), ordinal + 1);
        spilled[ordinal] = version;
        spilledVersions[row] = spilled;
    }

    void clearVersions(int row) {
        Arrays.fill(ints, INTS * row + FIRST_VERSION, INTS * (row + 1), 0);
        spilledVersions[row] = null;
    }

    /** Made if there is none. */
    CallQueue calls(int row) {
        return callsByRow.computeIfAbsent(row, absent -> new CallQueue());
    }

    void dropCalls(int row) {
        callsByRow.remove(row);
    }
}
