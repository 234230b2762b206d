package dev.repscope.analysis;

import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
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
    private @Nullable CallOutcomes[] latestByRpc = {};

    ClassTally(ActorType type) {
        this.meter = new Spending.Meter(type, null);
        this.stats = new ClassStats(type);
        this.counts = stats.counts();
    }

    /** Null before its first call. */
    @Nullable
    CallOutcomes latestOf(ActorType.Rpc rpc) {
        return rpc.index() < latestByRpc.length ? latestByRpc[rpc.index()] : null;
    }

    CallOutcomes beginOutcomes(Call first) {
        CallOutcomes before = latestOf(first.rpc());
        CallOutcomes begun =
                new CallOutcomes(first, before != null ? before.meter : new Spending.Meter(stats.type(), first.rpc()));
        latestByRpc = ObjectArrays.grow(latestByRpc, first.rpc().index() + 1);
        latestByRpc[first.rpc().index()] = begun;
        return begun;
    }

    void add(CallOutcomes outcomes) {
        counts.add(Counter.RPCS_DELIVERED, outcomes.delivered);
        outcomes.forEachMiss(counts::addMisses);
        stats.of(outcomes.first.rpc()).add(outcomes);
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
