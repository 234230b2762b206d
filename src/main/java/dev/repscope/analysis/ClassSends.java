package dev.repscope.analysis;

import static dev.repscope.analysis.SendTable.LANES;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.ActorType;
import org.jspecify.annotations.Nullable;

/** One class in a {@link SendTable}: its evaluations, its bunches' bits, its properties and their waits. */
@SuppressWarnings("EnumOrdinal") // The ordinals index an array that never leaves this class.
final class ClassSends {
    /** The counters that a batch adds to. Only these get lanes, since a project may have thousands of classes. */
    private enum Column {
        EVALUATIONS(Counter.EVALUATIONS),
        EMPTY_EVALUATIONS(Counter.EMPTY_EVALUATIONS),
        HEADER_BITS(Counter.HEADER_BITS),
        FRAMING_BITS(Counter.FRAMING_BITS),
        PROPERTY_BITS(Counter.PROPERTY_BITS),
        RPC_BITS(Counter.RPC_BITS),
        SPAWN_BITS(Counter.SPAWN_BITS),
        EXPORT_BITS(Counter.EXPORT_BITS),
        INTERPOLATED_BITS(Counter.INTERPOLATED_BITS),
        POSITION_UNKNOWN_BITS(Counter.POSITION_UNKNOWN_BITS);

        final Counter counter;

        Column(Counter counter) {
            this.counter = counter;
        }
    }

    private static final Column[] COLUMNS = Column.values();

    /** One property's lanes. */
    private static final class OfProperty {
        final ActorType.Property property;
        final long[] sends = new long[LANES];
        final long[] bits = new long[LANES];
        final double[] longestWaitSeconds = new double[LANES];

        /** Of all lanes and all time, since only the match's own is ever asked for. */
        final Peak longestWait = new Peak();

        OfProperty(ActorType.Property property) {
            this.property = property;
        }
    }

    private final ActorType type;
    private final long[] counts = new long[COLUMNS.length * LANES];
    private final ByIndex<ActorType.Property, OfProperty> properties = new ByIndex<>(OfProperty::new);
    private final WaitCounts waits = new WaitCounts();

    /** A bit for each lane that holds something. */
    private int usedLanes;

    ClassSends(ActorType type) {
        this.type = type;
    }

    /** It counts as empty until a bunch says otherwise. */
    void addEvaluation(int lane) {
        usedLanes |= 1 << lane;
        add(lane, Column.EVALUATIONS, 1);
        add(lane, Column.EMPTY_EVALUATIONS, 1);
    }

    void addBunch(int lane, Bunch bunch) {
        usedLanes |= 1 << lane;
        add(lane, Column.EMPTY_EVALUATIONS, bunch.isFromEvaluation() ? -1 : 0);
        add(lane, Column.HEADER_BITS, bunch.headerBits());
        add(lane, Column.FRAMING_BITS, bunch.framingBits());
        add(lane, Column.PROPERTY_BITS, bunch.propertyBits());
        addIfAny(lane, Column.RPC_BITS, bunch.rpcBits());
        addIfAny(lane, Column.SPAWN_BITS, bunch.spawnBits());
        addIfAny(lane, Column.EXPORT_BITS, bunch.exportBits());
        addIfAny(lane, Column.INTERPOLATED_BITS, bunch.interpolatedBits());
        addIfAny(lane, Column.POSITION_UNKNOWN_BITS, bunch.isPositionUnknown() ? bunch.totalBits() : 0);
    }

    /** Adds the streak of one property with one wait that begins at {@code first}, and returns where it ends. */
    @SuppressWarnings("ReferenceEquality") // Equal properties of two classes are not the same.
    int addProperties(int lane, Batch batch, int first, double tripSeconds, double nowSeconds) {
        ActorType.Property property = batch.property(first).property();
        OfProperty lanes = properties.of(property.index(), property);
        double waitedSeconds = batch.property(first).waitedSeconds();
        boolean delayed = batch.property(first).isDelayedByLoss();
        boolean mayBeLongest = lanes.longestWait.mayYieldTo(waitedSeconds, nowSeconds);
        long bits = 0;
        int end = first;
        do {
            SentProperty sent = batch.property(end++);
            bits += sent.bits();
            if (mayBeLongest) {
                lanes.longestWait.offer(waitedSeconds, sent.bunch().channel(), nowSeconds);
            }
        } while (end < batch.propertyCount()
                && batch.property(end).waitedSeconds() == waitedSeconds
                && batch.property(end).property() == property
                && batch.property(end).isDelayedByLoss() == delayed);
        lanes.sends[lane] += end - first;
        lanes.bits[lane] += bits;
        if (!Double.isNaN(waitedSeconds)) {
            waits.add(lane, waitedSeconds, delayed ? Double.NaN : waitedSeconds + tripSeconds, end - first);
            lanes.longestWaitSeconds[lane] = Math.max(lanes.longestWaitSeconds[lane], waitedSeconds);
        }
        return end;
    }

    void addLateArrival(int lane, double delaySeconds) {
        usedLanes |= 1 << lane;
        waits.add(lane, Double.NaN, delaySeconds, 1);
    }

    void drainTo(int lane, ByClass<ClassTally> tallies, ByClass<ClassStats> totals, @Nullable StepRecorder recorder) {
        if ((usedLanes & (1 << lane)) == 0) {
            return;
        }
        usedLanes &= ~(1 << lane);
        Counts own = tallies.of(type).counts;
        for (Column column : COLUMNS) {
            own.add(column.counter, counts[column.ordinal() * LANES + lane]);
            counts[column.ordinal() * LANES + lane] = 0;
        }
        ClassStats total = totals.of(type);
        waits.drainTo(lane, total.stalenessSeconds(), total.arrivalSeconds(), (millis, count) -> {
            if (recorder != null) {
                recorder.addWaits(type, millis, count);
            }
        });
        for (OfProperty lanes : properties.all()) {
            if (lanes.sends[lane] > 0) {
                total.of(lanes.property).add(lanes.sends[lane], lanes.bits[lane], lanes.longestWait);
                if (recorder != null) {
                    recorder.addProperty(
                            type, lanes.property, lanes.sends[lane], lanes.bits[lane], lanes.longestWaitSeconds[lane]);
                }
                lanes.sends[lane] = 0;
                lanes.bits[lane] = 0;
                lanes.longestWaitSeconds[lane] = 0;
            }
        }
    }

    private void add(int lane, Column column, long amount) {
        counts[column.ordinal() * LANES + lane] += amount;
    }

    /** Leaves the cache line of a rare column where it is. */
    private void addIfAny(int lane, Column column, long amount) {
        if (amount != 0) {
            add(lane, column, amount);
        }
    }
}
