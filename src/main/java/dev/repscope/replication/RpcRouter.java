package dev.repscope.replication;

import dev.repscope.event.RpcKind;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ProcessRemoteFunction: who gets a call, and the one reason why each of the others does not (N1 to N11). */
final class RpcRouter {
    private final Connections connections;
    private final MatchObserver observer;
    private final Relevancy relevancy;
    private final Seats seats;
    private final Comparisons comparisons;
    private final boolean discardTornOff;
    private final boolean reliableReachesOpenChannels;
    private final int maxQueuedCalls;
    private final Blocks blocks = new Blocks();

    RpcRouter(Model model, Connections connections, MatchObserver observer) {
        this.connections = connections;
        this.observer = observer;
        this.relevancy = model.relevancy();
        this.seats = model.seats();
        this.comparisons = model.comparisons();
        this.discardTornOff = model.settings().discardTornOffRpcs();
        this.reliableReachesOpenChannels = model.settings().reliableMulticastToNonRelevant();
        this.maxQueuedCalls = model.settings().maxRpcPerNetUpdate();
    }

    void route(Call call) {
        NetActor actor = call.netActor();
        observer.called(call);
        Miss refused = refusal(call.actor());
        if (call.rpc().kind() == RpcKind.NET_MULTICAST) {
            for (ConnectionDriver driver : connections.all()) {
                attempt(driver, actor, call, refused != null ? refused : multicastMiss(driver, actor, call));
            }
            return;
        }
        Client owner = call.actor().owningClient();
        if (owner == null) {
            observer.missedWithoutConnection(call, refused != null ? refused : Miss.NO_OWNING_CONNECTION);
            return;
        }
        ConnectionDriver driver = connections.of(owner);
        attempt(driver, actor, call, refused != null ? refused : clientMiss(driver, call));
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
    private @Nullable Miss multicastMiss(ConnectionDriver driver, NetActor actor, Call call) {
        Connection connection = driver.connection;
        if (!connection.isReady()) {
            return Miss.NO_VIEW_TARGET;
        }
        connection.refreshCameras();
        if (relevancy.isRelevant(call.actor(), connection.primaryViewer())) {
            return null;
        }
        boolean reliable = call.rpc().reliable();
        if (reliable && reliableReachesOpenChannels) {
            Channel channel = driver.channels.find(actor);
            if (channel != null && channel.isOpen()) {
                return null;
            }
        }
        if (connection.viewerArray().length > 1 && relevancy.isRelevant(call.actor(), connection)) {
            return Miss.SPLIT_SCREEN_ONLY;
        }
        return reliable ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
    }

    /** N2: there is no relevancy test. */
    private static @Nullable Miss clientMiss(ConnectionDriver driver, Call call) {
        if (!driver.connection.isOpen()) {
            return Miss.CONNECTION_CLOSED;
        }
        return call.rpc().reliable() || driver.packets.isNetReady() ? null : Miss.SATURATED;
    }

    private void attempt(ConnectionDriver driver, NetActor actor, Call call, @Nullable Miss notAddressed) {
        Miss miss = notAddressed != null ? notAddressed : sendOrQueue(driver, actor, call);
        if (miss != null) {
            driver.observer.rpcMissed(call, miss);
        }
        if (driver.hasOverflowed()) {
            driver.close(Miss.CHANNEL_CLOSED);
        }
    }

    private @Nullable Miss sendOrQueue(ConnectionDriver driver, NetActor actor, Call call) {
        Channel existing = driver.channels.find(actor);
        if ((existing == null || !existing.isOpen())
                && !driver.connection.client().hasLevelOf(call.actor())) {
            return Miss.LEVEL_NOT_LOADED;
        }
        seats.of(actor);
        actor.makeRoomForSlots(connections.slots());
        Channel channel = driver.channels.pair(actor);
        Miss unopened = forceOpen(driver, channel, call);
        return unopened != null ? unopened : sendOrQueue(driver, channel, call);
    }

    /** N6: the initial bunch goes first, whatever the budget or the schedule. */
    private @Nullable Miss forceOpen(ConnectionDriver driver, Channel channel, Call call) {
        if (!channel.isOpen() && !driver.channels.open(channel, true)) {
            return Miss.CHANNEL_LIMIT;
        }
        if (channel.isInitialSent()) {
            return null;
        }
        driver.channels.endWait(channel, true);
        Decision decision = driver.replicator.evaluate(channel);
        comparisons.publish();

        if (decision == Decision.OVERFLOWED) {
            driver.overflow(channel, call);
            return Miss.RELIABLE_BUFFER_FULL;
        }
        return decision == Decision.TOO_LARGE ? Miss.TOO_LARGE : channel.isOpen() ? null : Miss.TEMPORARY_ACTOR;
    }

    private @Nullable Miss sendOrQueue(ConnectionDriver driver, Channel channel, Call call) {
        boolean reliable = call.rpc().reliable();
        if (driver.bunches.isBufferFull(channel)) {
            if (reliable) {
                driver.overflow(channel, call);
            }
            return Miss.RELIABLE_BUFFER_FULL;
        }
        int bits = Wire.rpc(call.bits());
        blocks.addCall(call.rpc().component(), bits);
        Bunch bunch = driver.bunches.begin(Bunch.Kind.RPC, channel);
        bunch.reliable = reliable;
        bunch.rpcBits = bits;
        bunch.framingBits = blocks.takeFramingBits();
        if (driver.bunches.isTooLarge()) {
            return Miss.TOO_LARGE;
        }
        if (!reliable && call.rpc().kind() == RpcKind.NET_MULTICAST) {
            return queue(channel, call);
        }
        if (driver.bunches.wouldOverflow()) {
            driver.overflow(channel, call);
            return Miss.RELIABLE_BUFFER_FULL;
        }
        driver.observer.rpcDelivered(call, bits);
        driver.bunches.send(channel.index());
        return null;
    }

    /** N7, N8: the earliest calls of a function are kept. */
    private @Nullable Miss queue(Channel channel, Call call) {
        List<Call> queued = channel.backlog().multicasts;
        int sameFunction = 0;
        for (Call earlier : queued) {
            sameFunction += earlier.rpc().index() == call.rpc().index() ? 1 : 0;
        }
        if (sameFunction >= maxQueuedCalls) {
            return Miss.OVER_CALL_CAP;
        }
        queued.add(call);

        return null;
    }
}
