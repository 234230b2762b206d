package dev.repscope.replication.netdriver;

import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.replication.system.RemoteFunctions;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import org.jspecify.annotations.Nullable;

/** Who gets a call under the default driver, and the one reason why each of the others does not (N2 to N4). */
final class RpcRouter implements RemoteFunctions.Delivery {
    private final ByConnection<DriverConnection> connections;
    private final NetworkObjectList objects;
    private final Relevancy relevancy;
    private final RemoteFunctions functions;
    private final boolean reliableReachesOpenChannels;

    RpcRouter(
            ByConnection<DriverConnection> connections,
            NetworkObjectList objects,
            Relevancy relevancy,
            MatchObserver observer,
            Settings settings) {
        this.connections = connections;
        this.objects = objects;
        this.relevancy = relevancy;
        this.functions = new RemoteFunctions(connections.links(), observer, settings);
        this.reliableReachesOpenChannels = settings.reliableMulticastToNonRelevant();
    }

    void route(Call call) {
        functions.route(call, this);
    }

    @Override
    public @Nullable Miss multicast(NetConnection connection, Call call) {
        Miss miss = multicastMiss(connection, call);
        return miss != null ? miss : send(connection, call);
    }

    /** N2: there is no relevancy test. */
    @Override
    public @Nullable Miss toOwner(NetConnection connection, Call call) {
        return RemoteFunctions.isDroppedBySaturation(connection, call) ? Miss.SATURATED : send(connection, call);
    }

    /** N3, N4: only the primary viewer counts, as it stands at the call. */
    private @Nullable Miss multicastMiss(NetConnection connection, Call call) {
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

    private @Nullable Miss send(NetConnection connection, Call call) {
        objects.makeRoomForChannels(call.actor().slot());
        return connections.of(connection).rpcSender().send(call);
    }
}
