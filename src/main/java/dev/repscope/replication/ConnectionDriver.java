package dev.repscope.replication;

import dev.repscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Wires together the parts that serve one connection, and sees it from connect to disconnect. */
final class ConnectionDriver {
    final Connection connection;
    final ConnectionObserver observer;
    final Trace trace;
    final PacketWriter packets;
    final BunchWriter bunches;
    final ChannelTable channels;
    final RelevantTime relevantTime;
    final Replicator replicator;
    final DestructionInfos destructionInfos;
    final Gatherer gatherer;
    final Turn turn;

    private boolean overflowed;

    ConnectionDriver(Connection connection, ConnectionObserver observer, Model model) {
        Settings settings = model.settings();
        Clock clock = model.clock();
        this.connection = connection;
        this.observer = observer;
        this.trace = new Trace(model.seats(), observer);
        this.packets = new PacketWriter(connection, observer, clock, settings);
        this.bunches = new BunchWriter(connection, observer, packets, clock, settings);
        this.channels = new ChannelTable(connection, observer, bunches, model);
        this.relevantTime = new RelevantTime(this, model);
        this.replicator = new Replicator(connection.client(), observer, bunches, channels, model);
        this.destructionInfos = new DestructionInfos(connection, bunches, channels, settings);
        this.gatherer = new Gatherer(this, model);
        this.turn = new Turn(this, model);
    }

    /** B11. Whoever is driving must {@link #close} the connection once no turn is running. */
    void overflow(Channel channel, @Nullable Call cause) {
        overflowed = true;
        observer.overflowed(channel, cause);
    }

    boolean hasOverflowed() {
        return overflowed;
    }

    /** D12, D13. */
    void actorDestroyed(NetActor actor) {
        Channel channel = channels.find(actor);
        if (channel != null && channel.isOpen()) {
            channels.close(channel, CloseReason.DESTROYED);
        } else {
            destructionInfos.addIfClientHolds(actor, channel);
        }
        if (channel != null) {
            channels.release(channel, Miss.CHANNEL_CLOSED);
        }
    }

    /** The last phase of a tick (T3). */
    void endTick() {
        if (connection.isOpen() && packets.isTickDue()) {
            channels.closeSettled();
            packets.endTick();
        }
    }

    /** The open packet still goes, and the channels go at no cost (Z28). Queued calls are missed for {@code reason}. */
    void close(Miss reason) {
        if (connection.isOpen()) {
            packets.sendOpenPacket();
            connection.forEachChannel(channel -> channels.release(channel, reason));
            connection.close();
        }
    }
}
