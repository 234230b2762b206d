package dev.repscope.replication.plain;

import dev.repscope.event.Role;
import dev.repscope.event.RpcKind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Miss;

/** Routes RPCs (N1 to N11). A method that returns a {@link Miss} returns null for a call that got through. */
record Calls(Run run) {
    void route(Call call) {
        if (run.iris != null) {
            run.iris.called(call.actor());
        }
        if (call.rpc().kind() == RpcKind.CLIENT) {
            route(call, run.owningConnection(call.actor()));
        } else {
            run.connections.forEach(connection -> route(call, connection));
        }
    }

    private void route(Call call, Connection connection) {
        Miss miss = refusedByActor(call.actor());
        if (miss == null) {
            miss = call.rpc().kind() == RpcKind.CLIENT ? toOwner(call, connection) : toViewer(call, connection);
        }
        if (miss != null) {
            call.miss(run, connection, miss);
        }
    }

    Miss refusedByActor(Actor actor) {
        if (actor.destroyed) {
            return Miss.ACTOR_DESTROYED;
        }
        if (actor.remoteRole() == Role.NONE) {
            return Miss.NOT_REPLICATED;
        }
        return actor.tornOff && run.settings.discardTornOffRpcs() ? Miss.TORN_OFF : null;
    }

    private Miss toOwner(Call call, Connection connection) {
        if (run.iris != null && connection != null && !connection.closed) {
            return run.iris.on(connection).queue(call);
        }
        Miss miss = clientMiss(call, connection);
        return miss != null ? miss : onChannel(call, connection);
    }

    Miss clientMiss(Call call, Connection connection) {
        if (connection == null) {
            return Miss.NO_OWNING_CONNECTION;
        }
        if (connection.closed) {
            return Miss.CONNECTION_CLOSED;
        }
        return !call.reliable() && !connection.socket.isNetReady() ? Miss.SATURATED : null;
    }

    private Miss toViewer(Call call, Connection connection) {
        Actor actor = call.actor();
        if (!connection.ready) {
            return Miss.NO_VIEW_TARGET;
        }
        if (run.iris != null) {
            return run.iris.on(connection).queue(call);
        }
        boolean savedByChannel = call.reliable()
                && run.settings.reliableMulticastToNonRelevant()
                && connection.channels.containsKey(actor);
        if (savedByChannel || connection.sights().get(0).isRelevant(actor)) {
            return onChannel(call, connection);
        }
        if (connection.findsRelevant(actor)) {
            return Miss.SPLIT_SCREEN_ONLY;
        }
        return call.reliable() ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
    }

    /** N6. */
    Miss onChannel(Call call, Connection connection) {
        Channel channel = connection.channels.get(call.actor());
        if (channel == null && !connection.hasLevelOf(call.actor())) {
            return Miss.LEVEL_NOT_LOADED;
        }
        channel = channel != null ? channel : connection.open(call.actor(), true);
        if (channel == null) {
            return Miss.CHANNEL_LIMIT;
        }
        if (!channel.initialSent) {
            Comparisons comparisons = new Comparisons();
            channel.evaluate(comparisons);
            comparisons.share(run);
        }
        if (connection.closed) {
            return Miss.RELIABLE_BUFFER_FULL;
        }
        if (!channel.isOpen()) {
            return Miss.TEMPORARY_ACTOR;
        }
        return channel.initialSent ? sendOrQueue(call, connection, channel) : Miss.TOO_LARGE;
    }

    private Miss sendOrQueue(Call call, Connection connection, Channel channel) {
        if (channel.isBufferFull()) {
            if (call.reliable()) {
                connection.overflow(call.actor());
            }
            return Miss.RELIABLE_BUFFER_FULL;
        }
        Message message = new Message(run, connection, call.actor(), Bunch.Kind.RPC);
        message.declaredReliable = call.reliable();
        message.calls.add(call);
        if (message.isTooLarge()) {
            return Miss.TOO_LARGE;
        }
        if (call.reliable() || call.rpc().kind() == RpcKind.CLIENT) {
            return channel.send(message) ? null : Miss.RELIABLE_BUFFER_FULL;
        }
        long waiting = channel.queue.stream()
                .filter(other -> other.rpc().equals(call.rpc()))
                .count();
        if (waiting >= run.settings.maxRpcPerNetUpdate()) {
            return Miss.OVER_CALL_CAP;
        }
        channel.queue.add(call);
        return null;
    }
}
