package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import org.jspecify.annotations.Nullable;

/** One class on one connection: its statistics, and what became of its latest calls. */
final class ClassTally {
    final ClassStats stats;
    final Counts counts;
    private @Nullable CallOutcomes[] latestByRpc = {};

    ClassTally(ActorType type) {
        this.stats = new ClassStats(type);
        this.counts = stats.counts();
    }

    /** Null before its first call. */
    @Nullable
    CallOutcomes latestOf(ActorType.Rpc rpc) {
        return rpc.index() < latestByRpc.length ? latestByRpc[rpc.index()] : null;
    }

    CallOutcomes beginOutcomes(Call first) {
        CallOutcomes begun = new CallOutcomes(first);
        latestByRpc = ObjectArrays.grow(latestByRpc, first.rpc().index() + 1);
        latestByRpc[first.rpc().index()] = begun;
        return begun;
    }

    void add(CallOutcomes outcomes) {
        counts.add(Counter.RPCS_DELIVERED, outcomes.delivered);
        outcomes.forEachMiss(counts::addMisses);
        stats.of(outcomes.first.rpc()).add(outcomes);
    }
}
