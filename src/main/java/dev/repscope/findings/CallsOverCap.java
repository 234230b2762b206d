package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.RpcStats;
import dev.repscope.event.RpcKind;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Unreliable multicasts beyond what a channel queues between two updates (M16). */
final class CallsOverCap implements ProblemCheck {
    private static final double NOTICEABLE_SHARE = 0.01;

    private record Target(Actor actor, int rpcIndex) {}

    private final Map<Target, Integer> callsInTick = new HashMap<>();
    private final IdentityHashMap<ActorType.Rpc, Integer> largestBursts = new IdentityHashMap<>();
    private final Scene scene;

    CallsOverCap(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void called(Call call) {
        if (call.rpc().kind() == RpcKind.NET_MULTICAST && !call.rpc().reliable() && scene.isCounting()) {
            int calls = callsInTick.merge(new Target(call.actor(), call.rpc().index()), 1, Integer::sum);
            largestBursts.merge(call.rpc(), calls, Math::max);
        }
    }

    @Override
    public void tickEnded() {
        callsInTick.clear();
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            for (RpcStats rpc : stats.rpcs()) {
                int burst = largestBursts.getOrDefault(rpc.rpc(), 0);
                rpc.firstNoticeable(Miss.OVER_CALL_CAP)
                        .ifPresent(first -> found.add(draft(analysis, stats, rpc, first, burst)));
            }
        }
    }

    private static Draft draft(Analysis analysis, ClassStats stats, RpcStats rpc, MissedRpc first, int burst) {
        long dropped = rpc.missed(Miss.OVER_CALL_CAP);
        int cap = analysis.system().calls().queuedMulticasts();
        String key = analysis.system().calls().queueKey();
        boolean starved = stats.longestStarvationSeconds().value() > 0;
        Draft draft = new Draft(
                        Problem.RPC_OVER_CAP,
                        dropped >= NOTICEABLE_SHARE * rpc.delivered() ? Severity.WARNING : Severity.NOTE,
                        stats.type(),
                        Phrases.function(stats.type(), rpc.rpc()) + " was dropped " + Units.times(dropped) + " by "
                                + key)
                .harm((double) dropped)
                .evidence(Units.count(rpc.delivered()) + " sent and " + Units.count(dropped) + " dropped, "
                        + (starved
                                ? "and saturation delayed some of the updates that carry it."
                                : "with bandwidth to spare."))
                .evidence("An actor queues " + Units.count(cap, "call") + " of an unreliable multicast between two"
                        + " updates. This one was called up to " + Units.times(burst) + " on one actor in one tick.");
        if (burst > cap) {
            draft.advice("Batch the calls into one that carries an array, or raise " + key + ".")
                    .suggest(key + "=" + burst);
        } else {
            draft.advice("The calls come faster than the actor is updated. Call ForceNetUpdate with them, raise its"
                    + " NetUpdateFrequency, or batch them.");
        }
        return draft.why(first.call().actor(), first.client())
                .assuming(
                        analysis.match().assumesClassSettings(),
                        "whether the function is reliable, and on each call's tick");
    }
}
