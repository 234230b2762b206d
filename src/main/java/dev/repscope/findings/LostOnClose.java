package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.world.ActorType;
import java.util.List;

/** Unreliable multicasts that were still queued when their actor was destroyed or torn off. */
final class LostOnClose implements ProblemCheck {
    /** Below this, the function only now and then happens to meet its actor's end. */
    private static final double HABITUAL_SHARE = 0.05;

    private record Lost(Sighting call, double queuedSeconds) {}

    private final Cases<Member, Lost> byFunction = new Cases<>();
    private final Scene scene;

    LostOnClose(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new ConnectionObserver() {
            @Override
            public void rpcMissed(Call call, Miss reason) {
                if (reason == Miss.CHANNEL_CLOSED
                        && (call.actor().isDestroyed() || call.actor().isTornOff())
                        && scene.counts(call.seconds())) {
                    Lost lost = new Lost(
                            new Sighting(call.actor(), connection.client(), call.seconds()),
                            scene.seconds() - call.seconds());
                    scene.afterTurns(connection, () -> byFunction.add(Member.of(call), lost));
                }
            }
        };
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        byFunction.forEach((function, count, lost) -> found.add(
                draft(analysis, function.type(), Stats.of(analysis, function).orElseThrow(), count, lost)));
    }

    private static Draft draft(Analysis analysis, ActorType type, RpcStats rpc, long count, Lost lost) {
        Sighting first = lost.call();
        boolean channels = analysis.system().words().channels();
        String when = lost.queuedSeconds() == 0 ? "in the same tick" : Units.seconds(lost.queuedSeconds()) + " later";
        return new Draft(
                        Problem.RPC_LOST_ON_CLOSE,
                        count >= HABITUAL_SHARE * rpc.delivered() ? Severity.WARNING : Severity.NOTE,
                        type,
                        Phrases.function(type, rpc.rpc()) + " was still queued when its "
                                + (channels ? "channel closed, " : "actor was destroyed or torn off, ")
                                + Units.times(count))
                .harm((double) count)
                .evidence("It was called on " + first.actor() + " at " + Units.moment(first.seconds())
                        + (channels
                                ? ", and the channel to " + first.client() + " closed "
                                : ", and dropped for " + first.client() + " ")
                        + when + ".")
                .evidence(Units.count(count) + " lost, against " + Units.count(rpc.delivered()) + " delivered.")
                .advice("An unreliable multicast waits for the actor's next update, and Destroy allows none. Make it"
                        + " reliable, so that it outlasts the actor, or delay the end with SetLifeSpan.")
                .suggest(Phrases.function(type, rpc.rpc()) + ":Reliable=true")
                .why(first.actor(), first.client())
                .assuming(
                        analysis.match().assumesClassSettings(),
                        "whether the function is reliable, and on each call's tick");
    }
}
