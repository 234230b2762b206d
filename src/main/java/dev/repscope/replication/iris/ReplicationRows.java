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

    // What every update reads. These lie in an array of their own, a cache line to a row.
    static final int ACK_RECEIPT = 1;
    static final int LAST_UPDATE_SECONDS = 2;
    static final int BUNCH_BITS = 3;

    /** The actor's slot, and above it the pair's number in {@link DirtyPairs}. */
    private static final int SLOT_AND_NUMBER = 4;

    /** Two versions to a word. */
    private static final int FIRST_VERSIONS = 5;

    private static final int VERSIONS_IN_ROW = 6;
    private static final int HOT_WORDS = 8;

    // Words 0 and 8 to 11 are those that PairView names.
    static final int RELIABLE_RECEIPT = 12;
    static final int ABSENT_SINCE_TICK = 13;
    static final int RELEVANT_SECONDS = 14;
    static final int LAST_CLOSE_SECONDS = 15;
    private static final int COLD_WORDS = 8;

    private final IntArrayList freeRows = new IntArrayList();
    private long[] hot = {};
    private long[] cold = {};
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
            hot = Arrays.copyOf(hot, HOT_WORDS * spilledVersions.length);
            cold = Arrays.copyOf(cold, COLD_WORDS * spilledVersions.length);
            calls = Arrays.copyOf(calls, spilledVersions.length);
        }
        int row = freeRows.isEmpty() ? size++ : freeRows.popInt();
        Arrays.fill(hot, HOT_WORDS * row, HOT_WORDS * (row + 1), 0);
        Arrays.fill(cold, COLD_WORDS * row, COLD_WORDS * (row + 1), 0);
        setHalf(row, SLOT_AND_NUMBER, 0, actorSlot);
        return row;
    }

    /** The row must be clean, with no calls. */
    void free(int row) {
        setHalf(row, SLOT_AND_NUMBER, 0, NONE);
        clearVersions(row);
        freeRows.add(row);
    }

    /** {@link #NONE} for a free row. */
    int actorSlot(int row) {
        return half(row, SLOT_AND_NUMBER, 0);
    }

    int dirtyNumber(int row) {
        return half(row, SLOT_AND_NUMBER, 1);
    }

    void setDirtyNumber(int row, int number) {
        setHalf(row, SLOT_AND_NUMBER, 1, number);
    }

    long get(int row, int word) {
        return word < HOT_WORDS ? hot[HOT_WORDS * row + word] : cold[COLD_WORDS * row + word - HOT_WORDS];
    }

    void set(int row, int word, long value) {
        if (word < HOT_WORDS) {
            hot[HOT_WORDS * row + word] = value;
        } else {
            cold[COLD_WORDS * row + word - HOT_WORDS] = value;
        }
    }

    int version(int row, int ordinal) {
        if (ordinal < VERSIONS_IN_ROW) {
            return half(row, FIRST_VERSIONS, ordinal);
        }
        int[] spilled = spilledVersions[row];
        return spilled != null && ordinal < spilled.length ? spilled[ordinal] : 0;
    }

    void setVersion(int row, int ordinal, int version) {
        if (ordinal < VERSIONS_IN_ROW) {
            setHalf(row, FIRST_VERSIONS, ordinal, version);
            return;
        }
        int[] spilled =
                IntArrays.grow(Objects.requireNonNullElse(spilledVersions[row], IntArrays.EMPTY_ARRAY), ordinal + 1);
        spilled[ordinal] = version;
        spilledVersions[row] = spilled;
    }

    void clearVersions(int row) {
        int first = HOT_WORDS * row + FIRST_VERSIONS;
        Arrays.fill(hot, first, first + VERSIONS_IN_ROW / 2, 0);
        spilledVersions[row] = null;
    }

    CallQueue calls(int row) {
        return Objects.requireNonNull(calls[row]);
    }

    void setCalls(int row, @Nullable CallQueue queue) {
        calls[row] = queue;
    }

    /** The halves of hot words are numbered from the low one of {@code firstWord}. */
    private int half(int row, int firstWord, int number) {
        return (int) (hot[HOT_WORDS * row + firstWord + (number >> 1)] >>> shiftOf(number));
    }

    private void setHalf(int row, int firstWord, int number, int value) {
        int at = HOT_WORDS * row + firstWord + (number >> 1);
        hot[at] = (hot[at] & ~(0xFFFF_FFFFL << shiftOf(number))) | Integer.toUnsignedLong(value) << shiftOf(number);
    }

    private static int shiftOf(int half) {
        return (half & 1) * Integer.SIZE;
    }
}
