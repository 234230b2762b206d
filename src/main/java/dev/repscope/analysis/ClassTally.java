package dev.repscope.analysis;

import dev.repscope.traffic.Bunch;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One class on one connection: its statistics, and its meters for episodes. */
final class ClassTally {

    // What every evaluation adds to lies here, side by side, and joins the counts when flushed.
    private long evaluations;
    private long sendingEvaluations;
    private long headerBits;
    private long framingBits;
    private long propertyBits;

    final Spending.Meter meter;
    final ClassStats stats;
    final Counts counts;
    private Spending.@Nullable Meter[] metersByRpc = {};

    ClassTally(ActorType type) {
        this.meter = new Spending.Meter(type, null);
        this.stats = new ClassStats(type);
        this.counts = stats.counts();
    }

    Spending.Meter meterOf(ActorType.Rpc rpc) {
        if (rpc.index() >= metersByRpc.length) {
            metersByRpc = Arrays.copyOf(metersByRpc, rpc.index() + 1);
        }
        Spending.Meter rpcMeter = metersByRpc[rpc.index()];
        if (rpcMeter == null) {
            rpcMeter = new Spending.Meter(stats.type(), rpc);
            metersByRpc[rpc.index()] = rpcMeter;
        }
        return rpcMeter;
    }

    void addEvaluation() {
        evaluations++;
    }

    void add(Bunch bunch) {
        sendingEvaluations += bunch.isFromEvaluation() ? 1 : 0;
        headerBits += bunch.headerBits();
        framingBits += bunch.framingBits();
        propertyBits += bunch.propertyBits();
        addIfAny(Counter.RPC_BITS, bunch.rpcBits());
        addIfAny(Counter.INTERPOLATED_BITS, bunch.interpolatedBits());
        if (bunch.isPositionUnknown()) {
            counts.add(Counter.POSITION_UNKNOWN_BITS, bunch.totalBits());
        }
        if (bunch.kind() != Bunch.Kind.UPDATE) {
            counts.add(Counter.SPAWN_BITS, bunch.spawnBits());
            counts.add(Counter.EXPORT_BITS, bunch.exportBits());
        }
    }

    /** Brings the counts up to date. */
    void flush() {
        if (evaluations == 0 && headerBits == 0 && framingBits == 0 && propertyBits == 0) {
            return;
        }
        counts.add(Counter.EVALUATIONS, evaluations);
        counts.add(Counter.EMPTY_EVALUATIONS, evaluations - sendingEvaluations);
        counts.add(Counter.HEADER_BITS, headerBits);
        counts.add(Counter.FRAMING_BITS, framingBits);
        counts.add(Counter.PROPERTY_BITS, propertyBits);
        evaluations = 0;
        sendingEvaluations = 0;
        headerBits = 0;
        framingBits = 0;
        propertyBits = 0;
    }

    private void addIfAny(Counter counter, long amount) {
        if (amount != 0) {
            counts.add(counter, amount);
        }
    }
}
