package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.system.RemoteFunctions;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Iris's record of each connection. */
final class IrisConnections {
    private final NetConnections links;
    private IrisConnection[] bySlot = {};

    IrisConnections(NetConnections links) {
        this.links = links;
    }

    NetConnections links() {
        return links;
    }

    void add(IrisConnection connection) {
        bySlot = ObjectArrays.grow(bySlot, connection.link().slot() + 1);
        bySlot[connection.link().slot()] = connection;
    }

    IrisConnection of(NetConnection link) {
        return bySlot[link.slot()];
    }

    void forEachOpen(Consumer<IrisConnection> visitor) {
        for (NetConnection link : links.all()) {
            if (link.isOpen()) {
                visitor.accept(of(link));
            }
        }
    }

    /** Hands one call to each connection that it is for. */
    RemoteFunctions.Delivery deliveryOf(Call routed) {
        CallQueue one = CallQueue.of(routed);
        return new RemoteFunctions.Delivery() {
            @Override
            public @Nullable Miss multicast(NetConnection link, Call call) {
                return of(link).queue(call, one);
            }

            @Override
            public @Nullable Miss toOwner(NetConnection link, Call call) {
                return of(link).queue(call, one);
            }
        };
    }
}
