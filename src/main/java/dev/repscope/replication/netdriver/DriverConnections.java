package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The driver's record of each connection. */
final class DriverConnections {
    private final NetConnections links;
    private final NetworkObjectList objects;
    private final Function<NetConnection, DriverConnection> create;
    private DriverConnection[] bySlot = {};

    DriverConnections(
            NetConnections links, NetworkObjectList objects, Function<NetConnection, DriverConnection> create) {
        this.links = links;
        this.objects = objects;
        this.create = create;
    }

    NetConnections links() {
        return links;
    }

    DriverConnection add(NetConnection link) {
        bySlot = ObjectArrays.grow(bySlot, link.slot() + 1);
        bySlot[link.slot()] = create.apply(link);
        return of(link);
    }

    DriverConnection of(NetConnection link) {
        return bySlot[link.slot()];
    }

    void forEachOpen(Consumer<DriverConnection> visitor) {
        for (NetConnection link : links.all()) {
            if (link.isOpen()) {
                visitor.accept(of(link));
            }
        }
    }

    void forEachChannelOf(Actor actor, BiConsumer<ChannelTable, ActorChannel> visitor) {
        if (objects.directory().mayHaveChannels(actor)) {
            forEachOpen(connection -> {
                ActorChannel channel = connection.channels().find(actor.slot());
                if (channel != null) {
                    visitor.accept(connection.channels(), channel);
                }
            });
        }
    }

    boolean hasChannelInScope(int actorSlot) {
        for (NetConnection link : links.all()) {
            ActorChannel channel = link.isOpen() ? of(link).channels().find(actorSlot) : null;
            if (channel != null && ChannelUpkeep.isInScope(channel)) {
                return true;
            }
        }
        return false;
    }
}
