package dev.repscope.replication.iris;

import dev.repscope.replication.index.Workers;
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
 * <p>Turns run in parallel, so a turn writes nothing that another reads.
 */
final class NetUpdate {

    private final NetObjects objects;
    private final IrisConnections connections;
    private final MatchObserver observer;
    private final Workers workers;
    private final List<WrittenBatches> writtenByThread;

    NetUpdate(NetObjects objects, IrisConnections connections, MatchObserver observer, Workers workers) {
        this.objects = objects;
        this.connections = connections;
        this.observer = observer;
        this.workers = workers;
        this.writtenByThread = Stream.generate(() -> new WrittenBatches(objects))
                .limit(workers.threads())
                .toList();
    }

    void run(List<NetConnection> ready) {
        filter(ready); // I11 to I17
        poll(); // I4 to I10
        objects.limitedOwners().refresh();
        int pairs = ready.stream()
                .mapToInt(link -> connections.of(link).masks().pairs())
                .sum();
        workers.takeTurns(ready, pairs, link -> takeTurn(connections.of(link)));
        // One that takes no turn still gathers its changes.
        connections.forEachOpen(connection -> {
            if (!connection.link().isReady()) {
                connection.masks().update();
            }
        });
    }

    private void takeTurn(IrisConnection turn) {
        turn.masks().update(); // I3, I7
        IntArrayList scheduled = turn.prioritization().prioritise(); // I18 to I22
        turn.writer().write(scheduled, writtenByThread.get(turn.link().worker())); // I24 to I29
    }

    private void filter(List<NetConnection> ready) {
        observer.visited(Visit.SPATIAL_PAIR, objects.spatial().counts(), ready.size());
        objects.crossings()
                .find(
                        ready,
                        connections.links().slots(),
                        (slot, link, passes) -> connections.of(link).scope().crossed(slot, passes));
        ready.forEach(link -> connections.of(link).scope().applyHysteresis());
    }

    private void poll() {
        observer.considered(objects.polling()
                .poll((slot, connectionSlot) ->
                        connections.at(connectionSlot).masks().mayHaveChanged(slot)));
    }
}
