package dev.repscope.replication.link;

import dev.repscope.traffic.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A replication system's own record of each connection. */
public final class ByConnection<T> {
    private final NetConnections links;
    private final List<T> bySlot = new ArrayList<>();

    public ByConnection(NetConnections links) {
        this.links = links;
    }

    public NetConnections links() {
        return links;
    }

    /** A new connection has the lowest free slot. */
    public void put(NetConnection link, T value) {
        if (link.slot() == bySlot.size()) {
            bySlot.add(value);
        } else {
            bySlot.set(link.slot(), value);
        }
    }

    public T of(Connection link) {
        return bySlot.get(link.slot());
    }

    public void forEachOpen(Consumer<T> visitor) {
        for (NetConnection link : links.all()) {
            if (link.isOpen()) {
                visitor.accept(of(link));
            }
        }
    }
}
