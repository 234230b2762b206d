package dev.repscope.replication.netdriver;

import dev.repscope.event.RpcKind;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** ProcessRemoteFunction: who gets a call, and the one reason why each of the others does not (N1 to N4). */
final class RpcRouter {
    private final DriverConnections connections;
    private final NetworkObjectList objects;
    private final Relevancy relevancy;
    private final MatchObserver observer;
    private final boolean discardTornOff;
    private final boolean reliableReachesOpenChannels;

    RpcRouter(
            DriverConnections connections,
            NetworkObjectList objects,
            Relevancy relevancy,
            MatchObserver observer,
            Settings settings) {
        this.connections = connections;
        this.objects = objects;
        this.relevancy = relevancy;
        this.observer = observer;
        this.discardTornOff = settings.discardTornOffRpcs();
        this.reliableReachesOpenChannels = settings.reliableMulticastToNonRelevant();
    }

    void route(Call call) {
        Miss refused = refusal(call.actor());
        if (call.rpc().kind() == RpcKind.NET_MULTICAST) {
            for (NetConnection connection : connections.links().all()) {
                attempt(connection, call, refused != null ? refused : multicastMiss(connection, call));
            }
            return;
        }
        Client owner = call.actor().owningClient();
        if (owner == null) {
            observer.missedWithoutConnection(call, refused != null ? refused : Miss.NO_OWNING_CONNECTION);
            return;
        }
        NetConnection connection = connections.links().of(owner);
        attempt(connection, call, refused != null ? refused : clientMiss(connection, call));
    }

    /** N1. */
    private @Nullable Miss refusal(Actor actor) {
        if (actor.isDestroyed()) {
            return Miss.ACTOR_DESTROYED;
        }
        if (!actor.isReplicated()) {
            return Miss.NOT_REPLICATED;
        }
        return actor.isTornOff() && discardTornOff ? Miss.TORN_OFF : null;
    }

    /** N3, N4: only the primary viewer counts, as it stands at the call. */
    private @Nullable Miss multicastMiss(NetConnection connection, Call call) {
        if (!connection.isReady()) {
            return Miss.NO_VIEW_TARGET;
        }
        connection.refreshCameras();
        if (relevancy.isRelevant(call.actor(), connection.primaryViewer())) {
            return null;
        }
        boolean reliable = call.rpc().reliable();
        if (reliable
                && reliableReachesOpenChannels
                && connections.of(connection).channels().isOpen(call.actor())) {
            return null;
        }
        if (connection.viewers().length > 1 && relevancy.isRelevant(call.actor(), connection)) {
            return Miss.SPLIT_SCREEN_ONLY;
        }
        return reliable ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
    }

    /** N2: there is no relevancy test. */
    private static @Nullable Miss clientMiss(NetConnection connection, Call call) {
        if (!connection.isOpen()) {
            return Miss.CONNECTION_CLOSED;
        }
        return call.rpc().reliable() || connection.packets().isNetReady() ? null : Miss.SATURATED;
    }

    private void attempt(NetConnection connection, Call call, @Nullable Miss notAddressed) {
        Miss miss = notAddressed;
        if (miss == null) {
            objects.makeRoomForChannels(call.actor().slot());
            miss = connections.of(connection).rpcSender().send(call);
        }
        if (miss != null) {
            connection.observer().rpcMissed(call, miss);
        }
        connection.closeIfOverflowed();
    }
}
