package dev.repscope.replication.state;

import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The state of every property that an event has touched, a row each, with the snapshot that all connections share (L4).
 * It lies in columns because a large match changes and compares thousands of rows in every tick.
 *
 * <p>Each change that a comparison sees makes a new version, and a channel remembers the version that it last sent.
 * That one number also covers changes held back by a condition (L6) and the contents of an initial bunch (L5).
 */
public final class PropertyTable {
    public static final int NONE = -1;

    /** The lowest bit, so that it can be added to a version. */
    private static final int DIFFERS_FROM_SNAPSHOT = 1;

    private static final int COMPARED = 1 << 1;
    private static final int INACTIVE = 1 << 2;
    private static final int INTERPOLATED = 1 << 3;
    private static final int ON_COMPONENT = 1 << 4;

    private final IntArrayList freeRows = new IntArrayList();
    private final VersionTimes versionTimes = new VersionTimes();
    private int size;
    private long conditionEdits;

    private ActorType.Property[] properties = {};
    private Condition[] conditions = {};
    private int[] nextRows = {};
    private byte[] flags = {};
    private int[] ordinals = {};
    private int[] handles = {};
    private int[] valueBits = {};
    private int[] snapshotVersions = {};
    private long[] values = {};
    private long[] snapshotValues = {};
    private double[] differsSinceSeconds = {};
    private double[] firstChangeSeconds = {};
    private double[] lastChangeSeconds = {};
    private double[] lastObservedSeconds = {};

    /** Adds a property at its default, after the row {@code previous} among those of its actor. */
    int add(ActorType.Property property, int previous) {
        if (freeRows.isEmpty() && size == flags.length) {
            grow(Math.max(256, size + size / 2));
        }
        int row = freeRows.isEmpty() ? size++ : freeRows.popInt();
        if (previous != NONE) {
            nextRows[previous] = row;
        }
        ordinals[row] = previous == NONE ? 0 : ordinals[previous] + 1;
        properties[row] = property;
        conditions[row] = property.condition();
        nextRows[row] = NONE;
        flags[row] = (byte) (property.component() != null ? ON_COMPONENT : 0);
        handles[row] = property.handle();
        valueBits[row] = property.defaultBits();
        snapshotVersions[row] = 0;
        snapshotValues[row] = EventSink.NO_VALUE;
        firstChangeSeconds[row] = Double.NaN;
        lastChangeSeconds[row] = Double.NaN;
        lastObservedSeconds[row] = Double.NEGATIVE_INFINITY;
        return row;
    }

    void free(int row) {
        versionTimes.free(row, snapshotVersions[row]);
        freeRows.add(row);
    }

    /** The same actor's next property, or {@link #NONE}. */
    public int next(int row) {
        return nextRows[row];
    }

    /** Its place among its actor's rows, from 0. */
    public int ordinal(int row) {
        return ordinals[row];
    }

    public ActorType.Property property(int row) {
        return properties[row];
    }

    public Condition condition(int row) {
        return conditions[row];
    }

    public ActorType.@Nullable Component component(int row) {
        return (flags[row] & ON_COMPONENT) == 0 ? null : properties[row].component();
    }

    public boolean isActive(int row) {
        return (flags[row] & INACTIVE) == 0;
    }

    public int handle(int row) {
        return handles[row];
    }

    public int valueBits(int row) {
        return valueBits[row];
    }

    double firstChangeSeconds(int row) {
        return firstChangeSeconds[row];
    }

    public double lastChangeSeconds(int row) {
        return lastChangeSeconds[row];
    }

    public int version(int row) {
        return snapshotVersions[row] + (flags[row] & DIFFERS_FROM_SNAPSHOT);
    }

    /** Counts the edits of a property's condition, and of what conditions read of a client and of who owns what. */
    public long conditionEdits() {
        return conditionEdits;
    }

    public void noteConditionEdit() {
        conditionEdits++;
    }

    public void setCondition(int row, @Nullable Condition assigned, @Nullable Boolean active) {
        noteConditionEdit();
        if (assigned != null && properties[row].condition() == Condition.DYNAMIC) {
            conditions[row] = assigned;
        }
        if (active != null) {
            flags[row] = (byte) (active ? flags[row] & ~INACTIVE : flags[row] | INACTIVE);
        }
    }

    public void change(int row, int bits, long value, boolean interpolated, double nowSeconds) {
        int before = flags[row];
        if ((before & COMPARED) != 0) {
            takeIntoSnapshot(row);
        }
        if ((before & (COMPARED | DIFFERS_FROM_SNAPSHOT)) != DIFFERS_FROM_SNAPSHOT) {
            differsSinceSeconds[row] = nowSeconds;
        }
        if (bits != EventSink.NO_BITS) {
            valueBits[row] = bits;
        }
        if (Double.isNaN(firstChangeSeconds[row])) {
            firstChangeSeconds[row] = nowSeconds;
        }
        if (!interpolated) {
            lastObservedSeconds[row] = nowSeconds;
        }
        lastChangeSeconds[row] = nowSeconds;
        values[row] = value;
        boolean differs = value == EventSink.NO_VALUE || value != snapshotValues[row];
        flags[row] = (byte) ((before & (INACTIVE | ON_COMPONENT))
                | (differs ? DIFFERS_FROM_SNAPSHOT : 0)
                | (interpolated ? INTERPOLATED : 0));
    }

    /** Since when the row has held a value that no comparison saw, if {@code value} would undo it; otherwise NaN. */
    public double unseenSinceIfUndoneBy(int row, long value) {
        boolean undone = awaitsComparison(row) && value != EventSink.NO_VALUE && value == snapshotValues[row];
        return undone ? differsSinceSeconds[row] : Double.NaN;
    }

    /** Whether {@link #markCompared} would make a difference. */
    boolean awaitsComparison(int row) {
        return (flags[row] & (COMPARED | DIFFERS_FROM_SNAPSHOT)) == DIFFERS_FROM_SNAPSHOT;
    }

    /** The snapshot takes the value at its next change, which leaves {@link #version} as it is. Never called in turns. */
    void markCompared(int row) {
        flags[row] |= COMPARED;
    }

    /** When the value moved on from {@code heldVersion}: NaN if it has not, {@code otherwise} if that is too long ago. */
    public double outdatedSince(int row, int heldVersion, double otherwise) {
        if (heldVersion == version(row)) {
            return Double.NaN;
        }
        if (heldVersion == 0) {
            return firstChangeSeconds[row];
        }
        int behind = snapshotVersions[row] - heldVersion;
        if (behind == 0) {
            return differsSinceSeconds[row];
        }
        return behind > VersionTimes.KEPT ? otherwise : versionTimes.get(row, heldVersion);
    }

    /** Whether every value since then was interpolated. */
    public boolean isInterpolatedSince(int row, double seconds) {
        return (flags[row] & INTERPOLATED) != 0
                && lastObservedSeconds[row] <= seconds
                && lastChangeSeconds[row] > seconds;
    }

    /** Prefetches the columns that change in every tick. Some of the rows may be {@link #NONE}. */
    long fetch(int[] rows, int count) {
        long sum = 0;
        for (int i = 0; i < count && size > 0; i++) {
            int row = Math.max(0, rows[i]);
            sum += Double.doubleToRawLongBits(differsSinceSeconds[row]) + snapshotVersions[row];
        }
        return sum;
    }

    private void takeIntoSnapshot(int row) {
        versionTimes.add(row, snapshotVersions[row]++, differsSinceSeconds[row]);
        snapshotValues[row] = values[row];
    }

    private void grow(int capacity) {
        ordinals = Arrays.copyOf(ordinals, capacity);
        properties = Arrays.copyOf(properties, capacity);
        conditions = Arrays.copyOf(conditions, capacity);
        nextRows = Arrays.copyOf(nextRows, capacity);
        flags = Arrays.copyOf(flags, capacity);
        handles = Arrays.copyOf(handles, capacity);
        valueBits = Arrays.copyOf(valueBits, capacity);
        snapshotVersions = Arrays.copyOf(snapshotVersions, capacity);
        values = Arrays.copyOf(values, capacity);
        snapshotValues = Arrays.copyOf(snapshotValues, capacity);
        differsSinceSeconds = Arrays.copyOf(differsSinceSeconds, capacity);
        firstChangeSeconds = Arrays.copyOf(firstChangeSeconds, capacity);
        lastChangeSeconds = Arrays.copyOf(lastChangeSeconds, capacity);
        lastObservedSeconds = Arrays.copyOf(lastObservedSeconds, capacity);
    }
}
