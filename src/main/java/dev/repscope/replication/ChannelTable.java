package dev.repscope.replication;

import dev.repscope.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Opens and closes one connection's channels, dormancy included. */
final class ChannelTable {
    private static final Comparator<Channel> BY_ACTOR_ID =
            Comparator.comparingLong(channel -> channel.actor().id());

    private final Connection connection;
    private final ConnectionObserver observer;
    private final BunchWriter bunches;
    private final Clock clock;
    private final double spawnPrioritySeconds;
    private final double hysteresisSeconds;
    private final ChannelIndices indices = new ChannelIndices();
    private final List<Channel> settled = new ArrayList<>();

    /** Channels whose actors, which all connections share, have yet to hear of a change. */
    private final List<Channel> changed = new ArrayList<>();

    ChannelTable(
            Connection connection, ConnectionObserver observer, BunchWriter bunches, Clock clock, Settings settings) {
        this.connection = connection;
        this.observer = observer;
        this.bunches = bunches;
        this.clock = clock;
        this.spawnPrioritySeconds = settings.spawnPrioritySeconds();
        this.hysteresisSeconds = settings.dormancyHysteresisSeconds();
    }

    /** The pair's record, made if there is none. The actor must have room for this connection's slot. */
    Channel pair(NetActor actor) {
        Channel channel = actor.channelOn(connection);
        if (channel == null) {
            channel = new Channel(actor, connection);
            actor.putChannel(connection.slot(), channel);
            connection.add(channel);
        }
        return channel;
    }

    /** X5, N6. False if no index is free. */
    boolean open(Channel channel, boolean forced) {
        int index = takeIndex();
        if (index == ChannelIndices.NONE_FREE) {
            return false;
        }
        if (channel.lastClose == CloseReason.RELEVANCY) {
            observer.absenceEnded(channel, clock.since(channel.relevantSeconds), true);
        }
        channel.index = index;
        channel.relevantSeconds = clock.seconds();
        channel.lastUpdateSeconds = clock.seconds() - spawnPrioritySeconds;
        channel.sleep = Channel.Sleep.AWAKE;
        channel.absent = false;
        connection.countOpenChannels(1);
        changed.add(channel);
        observer.opened(channel, forced);
        return true;
    }

    void close(Channel channel, CloseReason reason) {
        bunches.begin(Bunch.Kind.CLOSE, channel);
        bunches.send(channel.index);
        closedByItsBunch(channel, reason);
    }

    /** Does what follows a closing bunch, which for a temporary actor is the initial one (X13). */
    void closedByItsBunch(Channel channel, CloseReason reason) {
        dropQueuedMulticasts(channel, Miss.CHANNEL_CLOSED);
        giveBack(channel.index);
        channel.shut();
        channel.sleep = reason == CloseReason.DORMANCY ? Channel.Sleep.DORMANT : Channel.Sleep.AWAKE;
        channel.clientHasCopy &= reason.clientKeepsActor();
        channel.lastClose = reason;
        channel.lastCloseSeconds = clock.seconds();
        connection.countOpenChannels(-1);
        changed.add(channel);
        observer.closed(channel, reason);
    }

    int takeIndex() {
        return indices.take(clock.tick());
    }

    void giveBack(int index) {
        indices.giveBack(index, bunches.ackTick());
    }

    /** D4. */
    void settle(Channel channel) {
        channel.sleep = Channel.Sleep.SETTLED;
        settled.add(channel);
    }

    /** D5, D6. */
    void closeSettled() {
        if (settled.isEmpty()) {
            return;
        }
        settled.sort(BY_ACTOR_ID);
        for (Channel channel : settled) {
            if (channel.sleep == Channel.Sleep.SETTLED
                    && Time.reaches(clock.since(channel.lastUpdateSeconds), hysteresisSeconds)) {
                close(channel, CloseReason.DORMANCY);
            }
        }
        settled.removeIf(channel -> channel.sleep != Channel.Sleep.SETTLED);
    }

    /** Stops visiting a channel to which nothing can happen until its actor is back in range or changes. */
    void silence(Channel channel) {
        if (!channel.silent) {
            channel.silent = true;
            changed.add(channel);
        }
    }

    void unsilence(Channel channel) {
        if (channel.silent) {
            channel.silent = false;
            changed.add(channel);
        }
    }

    /** Tells actors what has happened to their channels here. Never called during turns. */
    void publishChanges(Consumer<NetActor> afterwards) {
        for (int i = 0; i < changed.size(); i++) {
            Channel channel = changed.get(i);
            if (!channel.isReleased()) {
                channel.netActor().absorb(channel);
                afterwards.accept(channel.netActor());
            }
        }
        changed.clear();
    }

    /** Ends the wait of an actor that saturation had put off, if it was waiting. */
    void endWait(Channel channel, boolean reached) {
        if (!Double.isNaN(channel.deferredSinceSeconds)) {
            observer.waitEnded(channel, reached && channel.lastDeferredTick == clock.tick() - 1);
            channel.deferredSinceSeconds = Double.NaN;
        }
    }

    /** Lets go of a pair at no cost; its queued multicasts are missed for {@code reason}. Never called during turns. */
    void release(Channel channel, Miss reason) {
        dropQueuedMulticasts(channel, reason);
        endWait(channel, false);
        observer.released(channel);
        channel.release();
        NetActor actor = channel.netActor();
        if (!actor.actor().isDestroyed()) {
            actor.absorb(channel);
            actor.putChannel(connection.slot(), null);
        }
    }

    private void dropQueuedMulticasts(Channel channel, Miss reason) {
        if (channel.queuedMulticasts != null) {
            channel.queuedMulticasts.forEach(call -> observer.rpcMissed(call, reason));
            channel.queuedMulticasts = null;
        }
    }
}
