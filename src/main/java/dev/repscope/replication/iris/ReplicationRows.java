package dev.repscope.replication.iris;

import dev.repscope.replication.channel.ChannelTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stores one connection's pairs, a row of words each. A large match has hundreds of thousands,
 * which as objects would miss the cache. {@link ReplicationInfo} gives the words their meaning.
 */
final class ReplicationRows {
    static final int NONE = ChannelTable.NO_ROW;

    // What an update reads comes first, and shares a cache line or two.
    static final int FLAGS = 0;
    private static final int ACTOR_SLOT = 1;
    static final int ACK_TICK = 2;
    static final int LAST_UPDATE_SECONDS = 3;
    static final int BUNCH_BITS = 4;

    /** Two versions to a word. */
    private static final int FIRST_VERSIONS = 5;

    private static final int VERSIONS_IN_ROW = 6;

    static final int RELIABLE_ACK_TICK = 8;
    static final int ABSENT_SINCE_TICK = 9;
    static final int RELEVANT_SECONDS = 10;
    static final int DEFERRED_SINCE_SECONDS = 11;
    static final int LAST_DEFERRED_SECONDS = 12;
    static final int LAST_DEFERRED_TICK = 13;
    static final int DEFERRED_PRIORITY = 14;
    static final int LAST_CLOSE_SECONDS = 15;
    private static final int WORDS = 16;

    private final IntArrayList freeRows = new IntArrayList();
    private long[] words = {};
    private int[] @Nullable [] spilledVersions = {};
    private @Nullable CallQueue[] calls = {};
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
            calls = Arrays.copyOf(calls, spilledVersions.length);
        }
        int row = freeRows.isEmpty() ? size++ : freeRows.popInt();
        Arrays.fill(words, WORDS * row, WORDS * (row + 1), 0);
        set(row, ACTOR_SLOT, actorSlot);
        return row;
    }

    /** The row must be clean, with no calls. */
    void free(int row) {
        set(row, ACTOR_SLOT, NONE);
        clearVersions(row);
        freeRows.add(row);
    }

    /** {@link #NONE} for a free row. */
    int actorSlot(int row) {
        return (int) get(row, ACTOR_SLOT);
    }

    long get(int row, int word) {
        return words[WORDS * row + word];
    }

    void set(int row, int word, long value) {
        words[WORDS * row + word] = value;
    }

    int version(int row, int ordinal) {
        if (ordinal < VERSIONS_IN_ROW) {
            return (int) (get(row, FIRST_VERSIONS + ordinal / 2) >>> shiftOf(ordinal));
        }
        int[] spilled = spilledVersions[row];
        return spilled != null && ordinal < spilled.length ? spilled[ordinal] : 0;
    }

    void setVersion(int row, int ordinal, int version) {
        if (ordinal < VERSIONS_IN_ROW) {
            int word = FIRST_VERSIONS + ordinal / 2;
            long other = get(row, word) & ~(0xFFFF_FFFFL << shiftOf(ordinal));
            set(row, word, other | Integer.toUnsignedLong(version) << shiftOf(ordinal));
            return;
        }
        int[] spilled =
                IntArrays.grow(Objects.requireNonNullElse(spilledVersions[row], IntArrays.EMPTY_ARRAY), ordinal + 1);
        spilled[ordinal] = version;
        spilledVersions[row] = spilled;
    }

    void clearVersions(int row) {
        int first = WORDS * row + FIRST_VERSIONS;
        Arrays.fill(words, first, first + VERSIONS_IN_ROW / 2, 0);
        spilledVersions[row] = null;
    }

    /** Made if there is none. */
    CallQueue calls(int row) {
        CallQueue queue = calls[row];
        if (queue == null) {
            queue = new CallQueue();
            calls[row] = queue;
        }
        return queue;
    }

    void dropCalls(int row) {
        calls[row] = null;
    }

    private static int shiftOf(int ordinal) {
        return (ordinal & 1) * Integer.SIZE;
    }
}
