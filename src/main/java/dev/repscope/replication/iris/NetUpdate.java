package dev.repscope.replication.iris;

import dev.repscope.replication.index.Workers;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Visit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Iris's replication phase (I1). Once a tick it <b>filters</b> the objects into each connection's scope, and
 * <b>polls</b> those that are due. Then each connection takes a turn, in which it <b>updates</b> its change masks,
 * <b>prioritises</b> the dirty pairs, and <b>writes</b> those that are scheduled until its packets are full.
 *
 * <p>The filter tests objects in parallel, and turns run in parallel, so neither writes what another reads.
 */
final class NetUpdate {
    /** What one thread uses for all its turns, which keeps it in the cache. */
    private record Scratch(IntArrayList scheduledRows, WrittenBatches written) {}

    private final NetObjects objects;
    private final ByConnection<IrisConnection> connections;
    private final MatchObserver observer;
    private final Workers workers;
    private final Hysteresis hysteresis;
    private final List<Scratch> scratchByThread;

    NetUpdate(NetObjects objects, ByConnection<IrisConnection> connections, MatchObserver observer, Workers workers) {
        this.objects = objects;
        this.connections = connections;
        this.observer = observer;
        this.workers = workers;
        this.hysteresis = new Hysteresis(objects);
        this.scratchByThread = Stream.generate(() -> new Scratch(new IntArrayList(), new WrittenBatches(objects)))
                .limit(workers.threads())
                .toList();
    }

    void run(List<NetConnection> ready) {
        observer.visited(Visit.SPATIAL_PAIR, objects.spatial().counts(), ready.size());
        int pairs = objects.polling().pairsInScope();
        objects.crossings().find(ready, connections.links().slots(), workers, pairs, this::crossed); // I11 to I15
        hysteresis.apply(); // I16, I17
        observer.considered(objects.polling().poll(workers)); // I4 to I10
        objects.limited().refreshOwners();
        workers.takeTurns(ready, pairs, link -> takeTurn(connections.of(link)));
        // One that takes no turn still gathers its changes.
        for (NetConnection link : connections.links().all()) {
            if (link.isOpen() && !link.isReady()) {
                connections.of(link).masks().update();
            }
        }
    }

    private void takeTurn(IrisConnection turn) {
        Scratch scratch = scratchByThread.get(turn.link().worker());
        turn.masks().update(); // I3, I7
        turn.prioritization().prioritise(scratch.scheduledRows()); // I18 to I22
        turn.writer().write(scratch.scheduledRows(), scratch.written()); // I24 to I29
    }

    private void crossed(int slot, NetConnection link, boolean passes) {
        Scope scope = connections.of(link).scope();
        if (passes) {
            scope.pass(slot);
        } else {
            scope.refuse(slot, hysteresis);
        }
    }
}
