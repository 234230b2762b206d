package dev.repscope.replication;

import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The destroyed actors that one connection has no channel for and has yet to be told about (D13, X2, W12). */
final class DestructionInfos {
    private final Connection connection;
    private final BunchWriter bunches;
    private final ChannelTable channels;
    private final boolean exportPaths;

    /** By actor id, which breaks their ties. */
    private final TreeMap<Long, Channel> waiting = new TreeMap<>();

    DestructionInfos(Connection connection, BunchWriter bunches, ChannelTable channels, Settings settings) {
        this.connection = connection;
        this.bunches = bunches;
        this.channels = channels;
        this.exportPaths = settings.exportPaths();
    }

    /** {@code pair} is the connection's record of the actor, if it has one. */
    void addIfClientHolds(NetActor destroyed, @Nullable Channel pair) {
        boolean slept =
                pair != null && (pair.sleep == Channel.Sleep.DORMANT || pair.sleep == Channel.Sleep.RECENTLY_DORMANT);
        if (slept || destroyed.actor().isPlaced()) {
            waiting.put(destroyed.actor().id(), pair != null ? pair : new Channel(destroyed, connection));
        }
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    Collection<Channel> all() {
        return waiting.values();
    }

    /** It goes whatever the budget, unless the client has yet to load its level. */
    void send(Channel pair) {
        Actor actor = pair.actor();
        int index = connection.client().hasLevelOf(actor) ? channels.takeIndex() : ChannelIndices.NONE_FREE;
        if (index == ChannelIndices.NONE_FREE) {
            return;
        }
        Bunch bunch = bunches.begin(Bunch.Kind.DESTRUCTION_INFO, pair);
        bunch.spawnBits = Wire.GUID;
        if (exportPaths && actor.isPlaced() && !pair.pathExported) {
            bunch.exportBits = Wire.STARTUP_ACTOR_EXPORT;
        }
        bunches.send(index);
        channels.giveBack(index);
        waiting.remove(actor.id());
    }
}
