package dev.repscope.replication.system;

import dev.repscope.event.RpcKind;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** ProcessRemoteFunction, as far as all systems agree: which calls are refused, and whom the others are for (N1, N2). */
public final class RemoteFunctions {

    /** A system's own part. Each method returns why the call is missed, or null if it was sent or queued. */
    public interface Delivery {
        /** The connection is ready. */
        @Nullable
        Miss multicast(NetConnection connection, Call call);

        /** The connection is open, and owns the actor. */
        @Nullable
        Miss toOwner(NetConnection connection, Call call);
    }

    private final NetConnections connections;
    private final MatchObserver observer;
    private final boolean discardTornOff;

    public RemoteFunctions(NetConnections connections, MatchObserver observer, Settings settings) {
        this.connections = connections;
        this.observer = observer;
        this.discardTornOff = settings.discardTornOffRpcs();
    }

    /** N2: an unreliable Client call is dropped while its connection is over budget. */
    public static boolean isDroppedBySaturation(NetConnection connection, Call call) {
        return !call.rpc().reliable() && !connection.packets().isNetReady();
    }

    /** Gives the call one outcome on each connection that it is for. */
    public void route(Call call, Delivery delivery) {
        Miss refused = refusal(call.actor());
        if (call.rpc().kind() == RpcKind.NET_MULTICAST) {
            for (NetConnection connection : connections.all()) {
                Miss miss = refused != null || connection.isReady() ? refused : Miss.NO_VIEW_TARGET;
                conclude(connection, call, miss != null ? miss : delivery.multicast(connection, call));
            }
            return;
        }
        Client owner = call.actor().owningClient();
        if (owner == null) {
            observer.missedWithoutConnection(call, refused != null ? refused : Miss.NO_OWNING_CONNECTION);
            return;
        }
        NetConnection connection = connections.find(owner);
        if (connection == null) {
            return; // It is outside the sample.
        }
        Miss miss = refused != null || connection.isOpen() ? refused : Miss.CONNECTION_CLOSED;
        conclude(connection, call, miss != null ? miss : delivery.toOwner(connection, call));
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

    private static void conclude(NetConnection connection, Call call, @Nullable Miss miss) {
        if (miss != null) {
            connection.observer().rpcMissed(call, miss);
        }
        connection.closeIfOverflowed();
    }
}
