package dev.repscope.replication.graph;

import dev.repscope.replication.channel.OutBatch;
import dev.repscope.replication.index.ConsiderList;
import dev.repscope.replication.index.Workers;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Visit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The graph's ServerReplicateActors (Y3). Once a frame the nodes are <b>prepared</b>, and then each ready connection
 * takes {@linkplain GraphConnection#takeTurn its turn}. Turns run in parallel, so one writes nothing that another reads.
 */
final class GraphPass {

    /** What one thread uses for all its turns, which keeps it in the cache. */
    private record Workspace(ScoredList list, OutBatch batch) {}

    private final Graph graph;
    private final ByConnection<GraphConnection> connections;
    private final MatchObserver observer;
    private final ConsiderList evaluated;
    private final Workers workers;
    private final List<Workspace> workspaces;

    GraphPass(Graph graph, ByConnection<GraphConnection> connections, MatchObserver observer, Workers workers) {
        this.graph = graph;
        this.connections = connections;
        this.observer = observer;
        this.evaluated = new ConsiderList(graph.actors());
        this.workers = workers;
        this.workspaces = Stream.generate(() ->
                        new Workspace(new ScoredList(graph.actors()), new OutBatch(graph.actors(), graph.clock())))
                .limit(workers.threads())
                .toList();
    }

    /** For what a connection sends before its first turn. */
    OutBatch firstBatch() {
        return workspaces.get(0).batch();
    }

    void run(List<NetConnection> ready) {
        int frame = graph.time().frame();
        graph.nodes().prepare(ready);
        int channels = ready.stream().mapToInt(NetConnection::openChannels).sum();
        workers.takeTurns(ready, channels, link -> takeTurn(link, frame));
        applySharedEffects(ready, frame);
    }

    private void takeTurn(NetConnection link, int frame) {
        Workspace workspace = workspaces.get(link.worker());
        connections.of(link).takeTurn(frame, workspace.list(), workspace.batch());
    }

    /** The graph calls PreReplication once in a frame, for an actor that some connection evaluates. */
    private void listEvaluated(int frame) {
        evaluated.clear(graph.actors().size());
        for (Workspace workspace : workspaces) {
            IntArrayList slots = workspace.list().evaluated();
            for (int i = 0; i < slots.size(); i++) {
                if (graph.infos().markEvaluated(slots.getInt(i), frame)) {
                    evaluated.add(slots.getInt(i));
                }
            }
            slots.clear();
        }
    }

    private void applySharedEffects(List<NetConnection> ready, int frame) {
        workspaces.forEach(workspace -> workspace.batch().comparisons().publish());
        observer.visited(Visit.DYNAMIC_ACTOR, graph.nodes().grid().dynamicActors(), 1);
        for (Workspace workspace : workspaces) {
            observer.visited(Visit.GATHERED_PAIR, workspace.list().gathered(), 1);
            workspace.list().gathered().clear();
        }
        listEvaluated(frame);
        observer.considered(evaluated);
        connections.forEachOpen(connection -> connection.hazards().tell());
        ready.forEach(NetConnection::closeIfOverflowed);
    }
}
