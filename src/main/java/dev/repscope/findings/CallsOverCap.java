package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.RpcStats;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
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

    private static final int ALL_FUNCTIONS = -1;

    private record Target(Actor actor, int rpcIndex) {}

    /** The queues of one class that hold one function, or all of them. */
    private record Queues(ActorType type, int rpcIndex) {}

    private final Map<Target, Integer> callsInTick = new HashMap<>();
    private final IdentityHashMap<ActorType.Rpc, Integer> largestBursts = new IdentityHashMap<>();
    private final Map<Queues, Integer> mostDroppedAtOnce = new HashMap<>();
    private final Scene scene;

    CallsOverCap(Scene scene) {
        this.scene = scene;
    }

    /** Counts what each queue drops until it next empties. Only a call can be dropped, and none comes during turns. */
    @Override
    public ConnectionObserver connected(Connection connection) {
        Map<Target, Integer> dropped = new HashMap<>();
        return new ConnectionObserver() {
            @Override
            public void rpcMissed(Call call, Miss reason) {
                if (reason == Miss.PACKET_LOST || reason == Miss.CHANNEL_CLOSED) {
                    left(call);
                } else if (reason == Miss.OVER_CALL_CAP) {
                    int queue = queueOf(call.rpc());
                    int drops = dropped.merge(new Target(call.actor(), queue), 1, Integer::sum);
                    if (scene.counts(call.seconds())) {
                        mostDroppedAtOnce.merge(new Queues(call.actor().type(), queue), drops, Math::max);
                    }
                }
            }

            @Override
            public void rpcDelivered(Call call, int bits) {
                left(call);
            }

            private void left(Call call) {
                if (!dropped.isEmpty() && call.rpc().isUnreliableMulticast()) {
                    dropped.remove(new Target(call.actor(), queueOf(call.rpc())));
                }
            }
        };
    }

    @Override
    public void called(Call call) {
        if (call.rpc().isUnreliableMulticast() && scene.isCounting()) {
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

    private int queueOf(ActorType.Rpc rpc) {
        return scene.server().profile().calls().queueIsShared() ? ALL_FUNCTIONS : rpc.index();
    }

    private Draft draft(Analysis analysis, ClassStats stats, RpcStats rpc, MissedRpc first, int burst) {
        long dropped = rpc.missed(Miss.OVER_CALL_CAP);
        int cap = analysis.system().calls().queuedMulticasts();
        String key = analysis.system().calls().queueKey();
        boolean shared = analysis.system().calls().queueIsShared();
        int needed = cap + mostDroppedAtOnce.getOrDefault(new Queues(stats.type(), queueOf(rpc.rpc())), 1);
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
                .evidence("An actor queues " + Units.count(cap, "call")
                        + (shared ? " of all its unreliable multicasts together" : " of an unreliable multicast")
                        + " between two updates, and up to " + Units.count(needed) + " came."
                        + (burst > 1
                                ? " This one was called up to " + Units.times(burst) + " on one actor in one tick."
                                : ""))
                .advice((burst > cap ? "" : "The calls come faster than the actor is sent. ")
                        + "Batch the calls into one that carries an array, or raise " + key + "."
                        + (burst > cap || !analysis.system().words().channels()
                                ? ""
                                : " Or call ForceNetUpdate with them, or raise the class's NetUpdateFrequency."))
                .suggest(key + "=" + needed);
        return draft.why(first.call().actor(), first.client())
                .assuming(
                        analysis.match().assumesClassSettings(),
                        "whether the function is reliable, and on each call's tick");
    }
}
