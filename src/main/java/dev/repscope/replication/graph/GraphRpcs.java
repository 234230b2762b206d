package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.RemoteFunctions;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import org.jspecify.annotations.Nullable;

/** The graph's ProcessRemoteFunction: who gets a call, and why each of the others does not (Y38 to Y42). */
final class GraphRpcs implements RemoteFunctions.Delivery {
    private final Graph graph;
    private final ByConnection<GraphConnection> connections;
    private final RemoteFunctions functions;
    private final MatchObserver observer;
    private boolean openedSleeper;

    GraphRpcs(Graph graph, ByConnection<GraphConnection> connections, MatchObserver observer) {
        this.graph = graph;
        this.connections = connections;
        this.functions = new RemoteFunctions(connections.links(), observer, graph.settings());
        this.observer = observer;
    }

    /** True if the call opened a dormant pair, which flushes the actor (Y40). */
    boolean route(Call call) {
        openedSleeper = false;
        functions.route(call, this);
        return openedSleeper;
    }

    @Override
    public @Nullable Miss multicast(NetConnection link, Call call) {
        Actor actor = call.actor();
        if (!link.client().hasLevelOf(actor)) {
            return Miss.LEVEL_NOT_LOADED;
        }
        ActorChannel channel = connections.of(link).channels().find(actor.slot());
        if (channel != null && channel.isOpen()) {
            return send(link, call);
        }
        if (channel != null && channel.isClosing()) {
            if (call.rpc().reliable()) {
                observer.hazard(Hazard.RELIABLE_RPC_LOST, actor);
            }
            return Miss.CHANNEL_CLOSED;
        }
        if (!mayOpen(link, actor)) {
            return call.rpc().reliable() ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
        }
        openedSleeper |= (channel != null && channel.is(Channel.DormancyStage.DORMANT))
                || ActorStatus.of(actor) == Explanations.Status.INITIALLY_DORMANT;
        return send(link, call);
    }

    @Override
    public @Nullable Miss toOwner(NetConnection link, Call call) {
        return RemoteFunctions.isDroppedBySaturation(link, call) ? Miss.SATURATED : send(link, call);
    }

    /** Y39: by where the actor is now, even if the grid holds it elsewhere. */
    private boolean mayOpen(NetConnection link, Actor actor) {
        if (actor.traits().playerController()) {
            return false;
        }
        link.refreshCameras();
        return !graph.infos().of(actor.slot()).culls(link.distanceSquaredTo(actor));
    }

    private @Nullable Miss send(NetConnection link, Call call) {
        GraphConnection connection = connections.of(link);
        Miss miss = connection.send(call);
        connection.hazards().tell();
        return miss;
    }
}
