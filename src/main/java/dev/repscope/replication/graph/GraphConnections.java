package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The graph's record of each connection. */
final class GraphConnections {
    private final NetConnections links;
    private GraphConnection[] bySlot = {};

    GraphConnections(NetConnections links) {
        this.links = links;
    }

    NetConnections links() {
        return links;
    }

    void put(NetConnection link, GraphConnection connection) {
        bySlot = ObjectArrays.grow(bySlot, link.slot() + 1);
        bySlot[link.slot()] = connection;
    }

    GraphConnection of(Connection link) {
        return bySlot[link.slot()];
    }

    void forEachOpen(Consumer<GraphConnection> visitor) {
        for (NetConnection link : links.all()) {
            if (link.isOpen()) {
                visitor.accept(of(link));
            }
        }
    }

    void forEachChannelOf(Actor actor, BiConsumer<GraphConnection, ActorChannel> visitor) {
        forEachOpen(connection -> {
            ActorChannel channel = connection.channels().find(actor.slot());
            if (channel != null) {
                visitor.accept(connection, channel);
            }
        });
    }
}
