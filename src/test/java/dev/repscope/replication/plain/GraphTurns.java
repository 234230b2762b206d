package dev.repscope.replication.plain;

import dev.repscope.analysis.cost.Step;
import dev.repscope.replication.Entry;
import dev.repscope.settings.GraphNode;
import dev.repscope.settings.GraphRouting;
import dev.repscope.settings.GraphSettings;
import dev.repscope.traffic.CloseReason;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One connection's turns in the plain graph, and what it remembers between them (Y9 to Y17, Y23 to Y34). */
final class GraphTurns {
    final Map<Actor, Long> close = new HashMap<>();
    final Set<Actor> trickled = new HashSet<>();

    private final PlainGraph graph;
    private final Run run;
    private final GraphSettings settings;
    private final Connection connection;
    private final GraphDestruction destruction;
    private final Map<Actor, Long> last = new HashMap<>();
    private final Map<Routed.Cell, Integer> sleeperGathers = new HashMap<>();

    // This turn's.
    private final Map<Actor, Long> priorities = new HashMap<>();
    private List<Routed> inNodes;
    private long frame;

    GraphTurns(PlainGraph graph, Connection connection) {
        this.graph = graph;
        this.run = graph.run;
        this.settings = run.settings.graph();
        this.connection = connection;
        this.destruction = new GraphDestruction(graph, connection);
    }

    void take(List<Routed> inNodesNow, Comparisons comparisons, Set<Actor> evaluated) {
        inNodes = inNodesNow;
        frame = graph.frame();
        priorities.clear();
        List<Routed.Cell> cells = connection.players.values().stream()
                .map(viewer -> Routed.cellAt(
                        settings, viewer.location().x(), viewer.location().y()))
                .distinct()
                .toList();
        gatherWithoutCull();
        cells.forEach(this::gather);
        List<Actor> order = priorities.keySet().stream()
                .sorted(Comparator.<Actor>comparingLong(priorities::get)
                        .reversed()
                        .thenComparingLong(actor -> actor.id))
                .toList();
        for (int i = 0; i < order.size() && !connection.closed; i++) {
            if (!isSent(order.get(i))) {
                evaluate(order.get(i), comparisons, evaluated);
            }
            if (!connection.closed && !connection.socket.isNetReady()) {
                long deferred = order.stream()
                        .skip(i + 1L)
                        .filter(actor -> !isSent(actor))
                        .count();
                connection.log(Entry.Kind.SATURATED, null, "", deferred);
                break;
            }
        }
        if (!connection.closed) {
            List.copyOf(connection.channels.values()).stream()
                    .filter(channel -> !channel.actor.placed && close.get(channel.actor) <= frame)
                    .forEach(channel -> channel.close(CloseReason.RELEVANCY));
            destruction.takeTurn(cells);
        }
    }

    double distanceSquared(Place place) {
        return place.unknown()
                ? 0
                : connection.players.values().stream()
                        .map(viewer -> place.seenFrom(viewer.location()))
                        .mapToDouble(offset -> Place.dot(offset, offset))
                        .min()
                        .orElseThrow();
    }

    private void gatherWithoutCull() {
        boolean lyra = settings.routing() == GraphRouting.LYRA;
        List<Routed> limited = inNodes.stream()
                .filter(each -> each.special == Routed.Special.LIMITER)
                .toList();
        for (Routed each : inNodes) {
            Actor actor = each.actor;
            boolean owned = run.owningConnection(actor) == connection;
            boolean listed = each.special == Routed.Special.FIRST_OWNER
                    ? each.firstOwner == connection
                    : each.node == GraphNode.OWNER && owned;
            connection.players.values().stream()
                    .flatMap(viewer -> Stream.of(viewer.controller, viewer.viewTarget()))
                    .filter(listedByViewer -> listedByViewer == actor)
                    .forEach(any -> run.count(Step.GATHERED_PAIR));
            if (connection.hasController(actor)) {
                rank(each, each.period, -11.0, actor.place());
            } else if (connection.players.values().stream().anyMatch(viewer -> viewer.viewTarget() == actor)) {
                rank(each, each.period, -10.0, actor.place());
            }
            if (lyra && each.isPlayerState() && owned) {
                if (frame % 2 == 0) {
                    offer(each, 1, null, actor.place());
                }
            } else if (listed
                    || (lyra
                            && actor.isPawn()
                            && owned
                            && actor.owner != null
                            && connection.hasController(actor.owner))) {
                offer(each, each.period, null, actor.place());
            }
            if (each.node == GraphNode.RELEVANT_ALL_CONNECTIONS
                    || (limited.contains(each) && limited.indexOf(each) / 2 == frame % ((limited.size() + 1) / 2))) {
                offer(each, each.period, null, actor.place());
            }
        }
        for (Actor actor : connection.channels.keySet()) {
            if (actor.tornOff) {
                offer(graph.of(actor), graph.of(actor).period, null, actor.place());
            }
        }
    }

    private void gather(Routed.Cell cell) {
        List<Routed> here = inNodes.stream()
                .filter(each -> each.isInGrid() && each.isIn(cell))
                .toList();
        List<Actor> sleepers = here.stream()
                .filter(each -> each.isStatic() && each.wantsToSleep())
                .map(each -> each.actor)
                .filter(actor -> !connection.dormant.contains(actor) && connection.hasLevelOf(actor))
                .toList();
        if (settings.trickleDormantActors()
                && !sleepers.isEmpty()
                && sleeperGathers.merge(cell, 1, Integer::sum) > 10) {
            sleepers.stream()
                    .filter(actor -> !trickled.contains(actor))
                    .reduce((lower, higher) -> higher)
                    .ifPresent(trickled::add);
        }
        for (Routed each : here) {
            boolean uncullable = sleepers.contains(each.actor) && trickled.contains(each.actor);
            if (each.isOfferedIn(frame) && (uncullable || !each.isCulledAt(distanceSquared(each.placeInGrid())))) {
                rank(each, each.period, null, each.placeInGrid());
            }
            if (each.isOfferedIn(frame)
                    && (!(each.isStatic() && each.wantsToSleep()) || sleepers.contains(each.actor))) {
                run.count(Step.GATHERED_PAIR);
            }
        }
    }

    private void offer(Routed each, long period, Double fixedScore, Place place) {
        run.count(Step.GATHERED_PAIR);
        rank(each, period, fixedScore, place);
    }

    private void rank(Routed each, long period, Double fixedScore, Place place) {
        if (priorities.containsKey(each.actor) || !isDue(each, period)) {
            return;
        }
        long lastFrame = last.getOrDefault(each.actor, 0L);
        double score = Math.min(1, distanceSquared(place) / 3.6e9)
                + (1 - Math.min(1, (double) (frame - lastFrame) / 20))
                - (each.wantsToSleep() && lastFrame > 0 ? 1.5 : 0)
                - (each.forcedFrame > lastFrame ? 1 : 0);
        long priority = Math.round((2 - (fixedScore != null ? fixedScore : score)) * 1e6);
        priorities.put(each.actor, priority);
        connection.log(Entry.Kind.RANKED, each.actor, "", priority);
        keepOpen(each, 0);
    }

    private void keepOpen(Routed each, long atLeast) {
        long until = Math.max(atLeast, each.closeAfter(frame));
        close.merge(each.actor, until, Math::max);
        dependentsOf(each.actor).forEach(dependent -> keepOpen(dependent, until));
    }

    private List<Routed> dependentsOf(Actor parent) {
        return inNodes.stream()
                .filter(each -> each.node == GraphNode.DEPENDENT && each.actor.owner == parent)
                .toList();
    }

    private boolean isDue(Routed each, long period) {
        Long lastFrame = last.get(each.actor);
        return (lastFrame == null || frame >= lastFrame + period || each.forcedFrame > lastFrame)
                && !connection.dormant.contains(each.actor)
                && connection.hasLevelOf(each.actor);
    }

    private boolean isSent(Actor actor) {
        return last.getOrDefault(actor, 0L) == frame;
    }

    private void evaluate(Actor actor, Comparisons comparisons, Set<Actor> evaluated) {
        if (connection.isClosing(actor)) {
            return;
        }
        last.put(actor, frame);
        evaluated.add(actor);
        Channel channel =
                connection.channels.containsKey(actor) ? connection.channels.get(actor) : connection.open(actor, false);
        channel.pendingDormancy |= graph.of(actor).wantsToSleep();
        if (!channel.isPaused()) {
            connection.log(Entry.Kind.EVALUATED, actor, channel.evaluate(comparisons) ? "sent" : "empty", 0);
        }
        if (actor.tornOff && channel.isOpen()) {
            channel.close(CloseReason.TEAR_OFF);
        }
        for (Routed dependent : dependentsOf(actor)) {
            if (!connection.closed && isDue(dependent, dependent.period)) {
                evaluate(dependent.actor, comparisons, evaluated);
            }
        }
    }
}
