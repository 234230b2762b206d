package dev.repscope.replication;

import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The destroyed actors that one connection has no channel for and has yet to be told about (D13, X2, W12). */
final class DestructionInfos {
    private record Info(NetActor destroyed, boolean pathExported) {}

    private final Connection connection;
    private final BunchWriter bunches;
    private final ChannelTable channels;
    private final boolean exportPaths;

    /** By actor id, which breaks their ties. */
    private final TreeMap<Long, Info> waiting = new TreeMap<>();

    DestructionInfos(Connection connection, BunchWriter bunches, ChannelTable channels, Settings settings) {
        this.connection = connection;
        this.bunches = bunches;
        this.channels = channels;
        this.exportPaths = settings.exportPaths();
    }

    /** {@code pair} is the connection's record of the actor, if it has one. */
    void addIfClientHolds(NetActor destroyed, @Nullable Channel pair) {
        if (destroyed.actor().isPlaced() || (pair != null && pair.hasSlept())) {
            waiting.put(destroyed.actor().id(), new Info(destroyed, pair != null && pair.is(Flag.PATH_EXPORTED)));
        }
    }

    void forEach(Consumer<NetActor> visitor) {
        waiting.values().forEach(info -> visitor.accept(info.destroyed()));
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** It goes whatever the budget, unless the client has yet to load its level. */
    void send(NetActor destroyed) {
        Actor actor = destroyed.actor();
        int index = connection.client().hasLevelOf(actor) ? channels.takeIndex() : ChannelIndices.NONE_FREE;
        if (index == ChannelIndices.NONE_FREE) {
            return;
        }
        Info info = Objects.requireNonNull(waiting.remove(actor.id()));
        Channel passing = connection.newView().create(destroyed.seat);
        Bunch bunch = bunches.begin(Bunch.Kind.DESTRUCTION_INFO, passing);
        bunch.spawnBits = Wire.GUID;
        if (exportPaths && actor.isPlaced() && !info.pathExported()) {
            bunch.exportBits = Wire.STARTUP_ACTOR_EXPORT;
        }
        bunches.send(index);
        channels.giveBack(index);
        connection.rows().free(passing.row());
    }
}
