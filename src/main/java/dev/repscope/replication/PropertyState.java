package dev.repscope.replication;

import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One property of one actor, with its part of the snapshot that all connections share (L4).
 *
 * <p>Each change that a comparison sees makes a new version, and a channel remembers the version that it last sent.
 * That one number also covers changes held back by a condition (L6) and the contents of an initial bunch (L5).
 */
public final class PropertyState {
    /** How many versions' times are kept, which is two seconds of a property that changes in every tick. */
    private static final int HISTORY = 64;

    private final ActorType.Property property;
    private final int slot;
    private Condition condition;
    private boolean active = true;
    private int valueBits;
    private long value = EventSink.NO_VALUE;
    private long snapshotValue = EventSink.NO_VALUE;
    private boolean differsFromSnapshot;
    private boolean compared;
    private int snapshotVersion;
    private double differsSinceSeconds;
    private double firstChangeSeconds = Double.NaN;
    private double lastChangeSeconds = Double.NaN;
    private double lastObservedSeconds = Double.NEGATIVE_INFINITY;
    private double[] versionSeconds = new double[1];

    PropertyState(ActorType.Property property, int slot) {
        this.property = property;
        this.slot = slot;
        this.condition = property.condition();
        this.valueBits = property.defaultBits();
    }

    public ActorType.Property property() {
        return property;
    }

    /** The declared condition, or the one that a COND_Dynamic property was given at run time. */
    public Condition condition() {
        return condition;
    }

    /** The custom active switch (L1). */
    public boolean isActive() {
        return active;
    }

    public int valueBits() {
        return valueBits;
    }

    /** NaN while it is at its default. */
    public double firstChangeSeconds() {
        return firstChangeSeconds;
    }

    /** NaN while it is at its default. */
    public double lastChangeSeconds() {
        return lastChangeSeconds;
    }

    /** The version that a comparison would find now; 0 is the class default. */
    public int version() {
        return differsFromSnapshot ? snapshotVersion + 1 : snapshotVersion;
    }

    /** Its place among the actor's properties that have a state. */
    int slot() {
        return slot;
    }

    void change(int bits, long newValue, boolean interpolated, double nowSeconds) {
        commit();
        if (bits != EventSink.NO_BITS) {
            valueBits = bits;
        }
        if (!differsFromSnapshot) {
            differsSinceSeconds = nowSeconds;
        }
        if (Double.isNaN(firstChangeSeconds)) {
            firstChangeSeconds = nowSeconds;
        }
        if (!interpolated) {
            lastObservedSeconds = nowSeconds;
        }
        lastChangeSeconds = nowSeconds;
        value = newValue;
        differsFromSnapshot = newValue == EventSink.NO_VALUE || newValue != snapshotValue;
    }

    void setCondition(@Nullable Condition assigned, @Nullable Boolean nowActive) {
        if (assigned != null && property.condition() == Condition.DYNAMIC) {
            condition = assigned;
        }
        if (nowActive != null) {
            active = nowActive;
        }
    }

    /** Safe in parallel turns: all write the same thing, and the snapshot moves only at the next change (Z53). */
    int compare() {
        if (differsFromSnapshot && !compared) {
            compared = true;
        }
        return version();
    }

    /** Takes the value into the snapshot, if a comparison has seen it. That leaves {@link #version} as it was. */
    private void commit() {
        if (!compared) {
            return;
        }
        compared = false;
        differsFromSnapshot = false;
        snapshotValue = value;
        if (snapshotVersion == versionSeconds.length && snapshotVersion < HISTORY) {
            versionSeconds = Arrays.copyOf(versionSeconds, snapshotVersion * 2);
        }
        versionSeconds[snapshotVersion++ & (HISTORY - 1)] = differsSinceSeconds;
    }

    /** When the value first moved on from {@code heldVersion}, or {@code otherwise} if that is too long ago. */
    double outdatedSince(int heldVersion, double otherwise) {
        if (heldVersion == snapshotVersion) {
            return differsSinceSeconds;
        }
        return snapshotVersion - heldVersion > HISTORY ? otherwise : versionSeconds[heldVersion & (HISTORY - 1)];
    }

    /** Whether an importer made up every value since then. */
    boolean isInterpolatedSince(double seconds) {
        return lastObservedSeconds <= seconds && lastChangeSeconds > seconds;
    }
}
