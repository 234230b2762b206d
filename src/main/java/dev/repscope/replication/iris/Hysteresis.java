package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import java.util.ArrayList;
import java.util.List;

/** The pairs of all connections that are in scope and no longer pass their filter (I16). */
final class Hysteresis {
    /** One absence. The pair may have come back since, which is found out only when it would have to leave. */
    private record Lingering(Scope scope, NetConnection connection, int slot, long sinceTick) {}

    private final NetObjects objects;
    private final int graceTicks;
    private final List<Lingering> lingering = new ArrayList<>();

    Hysteresis(NetObjects objects) {
        this.objects = objects;
        this.graceTicks = objects.graceTicks();
    }

    void add(Scope scope, ReplicationInfo pair) {
        lingering.add(new Lingering(scope, pair.connection(), pair.actorSlot(), pair.absentSinceTick()));
    }

    /** The scope of a connection that is not ready stands still. */
    void apply() {
        lingering.removeIf(each -> !keepsLingering(each));
    }

    private boolean keepsLingering(Lingering each) {
        if (!each.connection().isReady()) {
            return each.connection().isOpen();
        }
        long absenceTicks = objects.clock().tick() - each.sinceTick() + 1;
        if (absenceTicks < graceTicks && objects.filtering().isLeftToGrid(each.slot(), each.connection())) {
            return true;
        }
        each.scope().leaveIfAbsentSince(each.slot(), each.sinceTick());
        return false;
    }
}
