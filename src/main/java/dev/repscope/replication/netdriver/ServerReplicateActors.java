package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.OutBatch;
import dev.repscope.replication.index.ConsiderList;
import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.index.RelevancyCandidates;
import dev.repscope.replication.index.Workers;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Visit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;

/**
 * The default driver's replication phase. Once a tick it <b>considers</b> the actors that are due. Then each connection
 * takes a turn, in which it <b>gathers</b> the relevant ones, <b>prioritises</b> them, <b>processes</b> them in that order
 * until its budget runs out, and <b>marks</b> the rest for the next tick.
 *
 * <p>Actors are considered in parallel and turns run in parallel, so neither writes what another reads (Z53).
 */
final class ServerReplicateActors {

    /** What one thread uses for all its turns, which keeps it in the cache. */
    private record Workspace(PriorityList list, OutBatch batch, SharedEffects effects) {}

    private final NetworkObjectList objects;
    private final UpdateSchedule schedule;
    private final ByConnection<DriverConnection> connections;
    private final MatchObserver observer;
    private final ConsiderList considered;
    private final Workers workers;
    private final List<Workspace> workspaces;

    ServerReplicateActors(
            ActorTable actors,
            NetworkObjectList objects,
            UpdateSchedule schedule,
            ByConnection<DriverConnection> connections,
            MatchObserver observer,
            Workers workers,
            List<OutBatch> batchesByThread) {
        this.objects = objects;
        this.schedule = schedule;
        this.connections = connections;
        this.observer = observer;
        this.considered = new ConsiderList(actors);
        this.workers = workers;
        this.workspaces = batchesByThread.stream()
                .map(batch -> new Workspace(new PriorityList(), batch, new SharedEffects()))
                .toList();
    }

    /** Returns the slots of the actors whose channels were not ready, which forces their next update (X6). */
    IntList run(List<NetConnection> ready) {
        consider(ready);
        int pairs = considered.size() * ready.size();
        workers.takeTurns(ready, pairs, link -> takeTurn(connections.of(link)));
        return applySharedEffects(ready);
    }

    /** ServerReplicateActors_BuildConsiderList (C1 to C5). */
    private void consider(List<NetConnection> ready) {
        RelevancyCandidates candidates = objects.candidates();
        candidates.beginSearch(ready, connections.links().slots(), workers.threads());
        if (connections.links().isSample() && schedule.isRandom()) {
            objects.distant()
                    .update(slot -> objects.directory().anyChannelOf(slot, ChannelUpkeep::isToVisit), observer);
        }
        considered.fill(objects.active(), schedule::oneIfDue, workers, (worker, from, to) -> {
            schedule.consider(considered, from, to);
            candidates.search(considered, worker, from, to);
        });
        candidates.endSearch().forEach(objects::makeRoomForChannels);
        observer.visited(Visit.ACTIVE_ACTOR, objects.activeByClass(), 1);
        observer.considered(considered);
    }

    private void takeTurn(DriverConnection turn) {
        Workspace workspace = workspaces.get(turn.connection().worker());
        PriorityList list = workspace.list();
        turn.channels().beginTurn(workspace.batch());

        turn.gatherer().gather(considered, objects.candidates(), list); // G1 to G5
        turn.prioritiser().prioritise(list, turn.processor().expectsSaturation()); // P1 to P6
        boolean saturated = !turn.processor().process(list, workspace.effects()); // X1 to X9
        turn.channels().report();
        if (saturated) {
            turn.deferrals().markUnreached(list); // X10, X14
        }
        turn.prioritiser().reportRankings(list);
    }

    /** What one connection's turn does to the others takes effect when all have had theirs. */
    private IntList applySharedEffects(List<NetConnection> ready) {
        IntList notReady = new IntArrayList();
        for (Workspace workspace : workspaces) {
            workspace.batch().comparisons().publish();
            workspace.effects().senders().forEach(schedule::sent);
            workspace.effects().senders().clear();
            notReady.addAll(workspace.effects().notReady());
            workspace.effects().notReady().clear();
        }
        ready.forEach(NetConnection::closeIfOverflowed);
        return notReady;
    }
}
