package dev.repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Stores one connection's channels, a row of words each. A large match has millions, and visits thousands in every tick:
 * as objects they would fill the heap and miss the cache. {@link ActorChannel} gives the words their meaning.
 */
final class ChannelRows {
    static final int NONE = -1;

    // A row is split into parts, each in an array of its own, so that a loop brings only what it reads into the cache.
    private static final int PART_WORDS = 4;

    // What every turn reads.
    /** From the top: the actor's slot (27 bits), channel index (15), last close (3), dormancy (3) and flags (16). */
    static final int STATE = PairView.FLAGS;

    static final int LAST_UPDATE_SECONDS = 1;
    static final int RELEVANT_SECONDS = 2;
    private static final int EARLY_VERSIONS = 3;

    // What sending needs.
    private static final int LATE_VERSIONS = 4;
    static final int OPEN_RECEIPT = 5;
    /** A closed channel has no opening, so the two share a word. */
    static final int CLOSE_RECEIPT = OPEN_RECEIPT;

    static final int PROPERTY_RECEIPT = 6;
    static final int BUNCH_BITS = 7;

    // What saturation needs is in words 8 to 11, which PairView names.

    static final int LAST_CLOSE_SECONDS = 12;
    private static final int WORDS = 13;

    private static final int VERSIONS_IN_WORD = 2;
    private static final int VERSIONS_IN_ROW = 2 * VERSIONS_IN_WORD;
    private static final long FREE = -1;

    private final IntArrayList freeRows = new IntArrayList();
    private final IntArrayList changedRows = new IntArrayList();
    private final Runnable whenChanged;
    private long[] turnWords = {};
    private long[] sendWords = {};
    private long[] waitWords = {};
    private long[] closeWords = {};
    private int[] @Nullable [] spilledVersions = {};
    private @Nullable Backlog[] backlogs = {};
    private int size;

    ChannelRows(Runnable whenChanged) {
        this.whenChanged = whenChanged;
    }

    /** One more than the highest row. */
    int size() {
        return size;
    }

    /** Returns a row of zeros. */
    int allocate() {
        if (!freeRows.isEmpty()) {
            int row = freeRows.popInt();
            for (int word = 0; word < WORDS; word++) {
                set(row, word, 0);
            }
            return row;
        }
        if (size == spilledVersions.length) {
            // Growing gently matters more than growing seldom, since rows are most of a long match's heap.
            spilledVersions = Arrays.copyOf(spilledVersions, size + size / 8 + 32);
            backlogs = Arrays.copyOf(backlogs, spilledVersions.length);
            turnWords = Arrays.copyOf(turnWords, spilledVersions.length * PART_WORDS);
            sendWords = Arrays.copyOf(sendWords, spilledVersions.length * PART_WORDS);
            waitWords = Arrays.copyOf(waitWords, spilledVersions.length * PART_WORDS);
            closeWords = Arrays.copyOf(closeWords, spilledVersions.length);
        }
        return size++;
    }

    void free(int row) {
        set(row, STATE, FREE);
        spilledVersions[row] = null;
        freeRows.add(row);
    }

    boolean isFree(int row) {
        return get(row, STATE) == FREE;
    }

    /** Remembers a row of whose change the other connections have yet to hear. */
    void noteChange(int row) {
        changedRows.add(row);
        whenChanged.run();
    }

    void drainChanges(IntConsumer visitor) {

        for (int i = 0; i < changedRows.size(); i++) {
            if (!isFree(changedRows.getInt(i))) {
                visitor.accept(changedRows.getInt(i));
            }
        }
        changedRows.clear();
    }

    long get(int row, int word) {
        return partOf(word)[placeOf(row, word)];
    }

    void set(int row, int word, long value) {
        partOf(word)[placeOf(row, word)] = value;
    }

    /** Reads the part that holds {@code word}, at both ends since it may straddle two cache lines. The sum means nothing. */
    long fetch(int word, int[] rows, int count) {
        long[] part = partOf(word);
        long sum = 0;
        for (int i = 0; i < count; i++) {
            if (rows[i] != NONE) {
                sum += part[rows[i] * PART_WORDS] + part[rows[i] * PART_WORDS + PART_WORDS - 1];
            }
        }
        return sum;
    }

    int version(int row, int ordinal) {
        return ordinal < VERSIONS_IN_WORD ? half(get(row, EARLY_VERSIONS), ordinal) : laterVersion(row, ordinal);
    }

    void setVersion(int row, int ordinal, int version) {
        if (ordinal < VERSIONS_IN_WORD) {
            set(row, EARLY_VERSIONS, withHalf(get(row, EARLY_VERSIONS), ordinal, version));
        } else {
            setLaterVersion(row, ordinal, version);
        }
    }

    void clearVersions(int row) {
        set(row, EARLY_VERSIONS, 0);
        set(row, LATE_VERSIONS, 0);
        spilledVersions[row] = null;
    }

    Backlog backlog(int row) {
        Backlog backlog = backlogs[row];
        if (backlog == null) {
            backlog = new Backlog();
            backlogs[row] = backlog;
        }
        return backlog;
    }

    void dropBacklog(int row) {
        backlogs[row] = null;
    }

    /** Callers pass constants, so the compiler leaves nothing of this choice. */
    private long[] partOf(int word) {
        if (word < 2 * PART_WORDS) {
            return word < PART_WORDS ? turnWords : sendWords;
        }
        return word < LAST_CLOSE_SECONDS ? waitWords : closeWords;
    }

    private static int placeOf(int row, int word) {
        return word < LAST_CLOSE_SECONDS ? row * PART_WORDS + word % PART_WORDS : row;
    }

    private int laterVersion(int row, int ordinal) {
        if (ordinal < VERSIONS_IN_ROW) {
            return half(get(row, LATE_VERSIONS), ordinal);
        }
        int[] spilled = spilledVersions[row];
        return spilled != null && ordinal < spilled.length ? spilled[ordinal] : 0;
    }

    private void setLaterVersion(int row, int ordinal, int version) {
        if (ordinal < VERSIONS_IN_ROW) {
            set(row, LATE_VERSIONS, withHalf(get(row, LATE_VERSIONS), ordinal, version));
            return;
        }
        int[] spilled = spilledVersions[row];
        if (spilled == null || ordinal >= spilled.length) {
            int length = ordinal + ordinal / 2 + 1;
            spilled = spilled == null ? new int[length] : Arrays.copyOf(spilled, length);
            spilledVersions[row] = spilled;
        }
        spilled[ordinal] = version;
    }

    private static int half(long word, int ordinal) {
        return (int) (word >> shiftOf(ordinal));
    }

    private static long withHalf(long word, int ordinal, int version) {
        return word ^ (Integer.toUnsignedLong(version ^ half(word, ordinal)) << shiftOf(ordinal));
    }

    /** An even ordinal has the lower half of its word, and an odd one the upper. */
    private static int shiftOf(int ordinal) {
        return (ordinal & 1) * Integer.SIZE;
    }
}
