package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Unreliable multicasts that were still queued when their actor was destroyed or torn off. */
final class LostOnClose {
    /** Below this, the function only now and then happens to meet its actor's end. */
    private static final double HABITUAL_SHARE = 0.05;

    private record Lost(long count, Sighting first, double queuedSeconds) {}

    private final ByClass<Map<Integer, Lost>> byFunction = new ByClass<>(type -> new HashMap<>());

    void lost(Call call, Client client, double nowSeconds) {
        Lost one = new Lost(1, new Sighting(call.actor(), client, call.seconds()), nowSeconds - call.seconds());
        byFunction
                .of(call.actor().type())
                .merge(
                        call.rpc().index(),
                        one,
                        (old, next) -> new Lost(old.count() + 1, old.first(), old.queuedSeconds()));
    }

    void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            for (RpcStats rpc : stats.rpcs()) {
                Lost lost = byFunction.of(stats.type()).get(rpc.rpc().index());
                if (lost != null) {
                    found.add(draft(analysis, stats.type(), rpc, lost));
                }
            }
        }
    }

    private static Draft draft(Analysis analysis, ActorType type, RpcStats rpc, Lost lost) {
        Sighting first = lost.first();
        String when = lost.queuedSeconds() == 0 ? "in the same tick" : Units.seconds(lost.queuedSeconds()) + " later";
        return new Draft(
                        Problem.RPC_LOST_ON_CLOSE,
                        lost.count() >= HABITUAL_SHARE * rpc.delivered() ? Severity.WARNING : Severity.NOTE,
                        type,
                        Phrases.function(type, rpc.rpc()) + " was still queued when its channel closed, "
                                + Phrases.times(lost.count()))
                .harm((double) lost.count())
                .evidence("It was called on " + first.actor() + " at " + Units.moment(first.seconds())
                        + ", and the channel to " + first.client() + " closed " + when + ".")
                .evidence(Units.count(lost.count()) + " lost, against " + Units.count(rpc.delivered()) + " delivered.")
                .advice("An unreliable multicast waits for the actor's next update, and Destroy allows none. Make it"
                        + " reliable, so that it leaves at the call, or delay the end with SetLifeSpan.")
                .suggest(Phrases.function(type, rpc.rpc()) + ":Reliable=true")
                .why(first.actor(), first.client())
                .assuming(
                        analysis.match().assumesClassSettings(),
                        "whether the function is reliable, and on each call's tick");
    }
}
