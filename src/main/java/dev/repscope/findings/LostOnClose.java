package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unreliable multicasts that were still queued when their actor was destroyed or torn off. */
final class LostOnClose implements ProblemCheck {
    /** Below this, the function only now and then happens to meet its actor's end. */
    private static final double HABITUAL_SHARE = 0.05;

    /** {@code onClient} is false if the client had not been sent the actor, so that no call could outlast it. */
    private record Lost(Sighting call, double queuedSeconds, boolean onClient) {}

    private final Cases<Member, Lost> byFunction = new Cases<>(Comparator.comparing(Lost::onClient));
    private final Scene scene;

    // The actor that is being destroyed, and the connections that have yet to be sent it.
    private @Nullable Actor ending;
    private List<Connection> lacking = List.of();

    LostOnClose(Scene scene) {
        this.scene = scene;
    }

    /** Where there are channels, a call opens one, so only a system without them can have such connections. */
    @Override
    public void destroying(Actor actor) {
        if (!scene.server().profile().words().channels()) {
            ending = actor;
            lacking = scene.connections().stream()
                    .filter(connection -> !connection.holds(actor))
                    .toList();
        }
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
                            scene.seconds() - call.seconds(),
                            !(call.actor() == ending && lacking.contains(connection)));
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
        boolean reliabilityHelps = lost.onClient() && !rpc.rpc().reliable();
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
                .advice(
                        reliabilityHelps
                                ? "An unreliable " + (channels ? "multicast" : "call")
                                        + " waits for the actor's next update, and Destroy allows none. Make it"
                                        + " reliable, so that it outlasts the actor, or delay the end with SetLifeSpan."
                                : "The call could not leave before its actor's end, reliable or not. Delay the end with SetLifeSpan.")
                .suggest(reliabilityHelps ? List.of(Phrases.function(type, rpc.rpc()) + ":Reliable=true") : List.of())
                .why(first.actor(), first.client())
                .assuming(
                        analysis.match().assumesClassSettings(),
                        "whether the function is reliable, and on each call's tick");
    }
}
