package dev.repscope.replication.plain;

import dev.repscope.event.Vector;
import dev.repscope.settings.GraphNode;
import dev.repscope.settings.GraphSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One connection's destruction infos in the plain graph (Y35 to Y37). */
final class GraphDestruction {
    private final PlainGraph graph;
    private final GraphSettings settings;
    private final Connection connection;
    private final Map<Routed.Cell, Long> seenFrames = new HashMap<>();
    private final Set<Actor> lookedAt = new HashSet<>();
    private List<Vector> lookedFrom = List.of();
    private int levelLoads;

    GraphDestruction(PlainGraph graph, Connection connection) {
        this.graph = graph;
        this.settings = graph.run.settings.graph();
        this.connection = connection;
    }

    void takeTurn(List<Routed.Cell> cells) {
        if (settings.destroyDormantDynamicActors()) {
            destroyUnseenSleepers(cells);
        }
        List<Vector> cameras =
                connection.players.values().stream().map(Viewer::location).toList();
        double far = settings.destructInfoMaxDistanceCm();
        boolean moved = cameras.size() != lookedFrom.size()
                || IntStream.range(0, cameras.size())
                        .anyMatch(i -> !isWithin(
                                Place.at(lookedFrom.get(i)), cameras.get(i), settings.outOfRangeCheckRatio() * far));
        if (moved || levelLoads != connection.levelLoads) {
            lookedAt.clear();
        }
        lookedFrom = moved ? cameras : lookedFrom;
        levelLoads = connection.levelLoads;
        for (Connection.DestructionInfo info : List.copyOf(connection.destructionInfos)) {
            Routed routed = graph.of(info.actor());
            boolean near = routed.node == GraphNode.RELEVANT_ALL_CONNECTIONS
                    || routed.special == Routed.Special.LIMITER
                    || info.place().unknown()
                    || cameras.stream().anyMatch(camera -> isWithin(info.place(), camera, far));
            if (lookedAt.add(info.actor()) && near && connection.sendDestructionInfo(info.actor())) {
                connection.destructionInfos.remove(info);
            }
        }
    }

    private void destroyUnseenSleepers(List<Routed.Cell> cells) {
        long frame = graph.frame();
        cells.forEach(cell -> seenFrames.put(cell, frame));
        if (!seenFrames.values().removeIf(seen -> seen < frame && frame - seen >= settings.dormantCellsTtlFrames())) {
            return;
        }
        for (Routed each : graph.inNodes()) {
            Actor actor = each.actor;
            boolean asleep = connection.dormant.contains(actor) || connection.recentlyDormant.contains(actor);
            if (asleep
                    && !connection.lostWithLevel.contains(actor)
                    && !actor.placed
                    && each.isInGrid()
                    && seenFrames.keySet().stream().noneMatch(each::isIn)
                    && connection.sendDestructionInfo(actor)) {
                connection.dormant.remove(actor);
                connection.recentlyDormant.remove(actor);
            }
        }
    }

    private static boolean isWithin(Place place, Vector camera, double radius) {
        Vector offset = place.seenFrom(camera);
        return offset.x() * offset.x() + offset.y() * offset.y() < radius * radius;
    }
}
