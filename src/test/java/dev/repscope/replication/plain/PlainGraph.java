package dev.repscope.replication.plain;

import dev.repscope.analysis.cost.Step;
import dev.repscope.event.RpcKind;
import dev.repscope.replication.Entry;
import dev.repscope.traffic.Miss;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Replication Graph with no grid and no lists: every frame asks about every pair. */
final class PlainGraph implements Driver {
    final Run run;
    private final Map<Actor, Routed> routed = new HashMap<>();
    private final Map<Connection, GraphTurns> turns = new HashMap<>();

    PlainGraph(Run run) {
        this.run = run;
    }

    long frame() {
        return 120 + run.tick;
    }

    Routed of(Actor actor) {
        return routed.computeIfAbsent(actor, any -> new Routed(run, actor));
    }

    /** By ascending id. */
    List<Routed> inNodes() {
        return run.actors.values().stream()
                .map(this::of)
                .filter(Routed::isInANode)
                .toList();
    }

    @Override
    public void configured(Actor actor) {
        of(actor).configured();
    }

    @Override
    public void forced(Actor actor) {
        of(actor).forcedFrame = frame();
    }

    @Override
    public void replicate() {
        List<Routed> inNodes = inNodes();
        inNodes.forEach(Routed::beginFrame);
        inNodes.stream()
                .filter(each -> each.isInGrid() && !each.isStatic())
                .forEach(each -> run.count(Step.DYNAMIC_ACTOR));
        Comparisons comparisons = new Comparisons();
        Set<Actor> evaluated = new HashSet<>();
        for (Connection connection : run.openConnections()) {
            if (connection.ready) {
                run.count(Step.CONNECTION);
                turnsOf(connection).take(inNodes, comparisons, evaluated);
            }
        }
        comparisons.share(run);
        evaluated.forEach(actor -> run.log.accept(new Entry(run.tick, -1, Entry.Kind.CONSIDERED, actor.id, "", "", 0)));
    }

    @Override
    public void tickEnded() {
        turns.forEach((connection, turn) -> turn.trickled.removeAll(connection.dormant));
    }

    /** Y38 to Y42. */
    @Override
    public void route(Call call) {
        Actor actor = call.actor();
        Calls calls = new Calls(run);
        boolean multicast = call.rpc().kind() != RpcKind.CLIENT;
        boolean flush = false;
        for (Connection connection : multicast ? run.connections : Arrays.asList(run.owningConnection(actor))) {
            Miss miss = calls.refusedByActor(actor);
            if (miss == null) {
                miss = multicast ? multicastMiss(call, connection) : calls.clientMiss(call, connection);
            }
            if (miss == null && !connection.channels.containsKey(actor) && connection.hasLevelOf(actor)) {
                flush |= multicast
                        && (connection.dormant.contains(actor) || of(actor).isInitiallyDormant());
                turnsOf(connection).close.merge(actor, of(actor).closeAfter(frame() + 1), Math::max);
            }
            miss = miss != null ? miss : calls.onChannel(call, connection);
            if (miss != null) {
                call.miss(run, connection, miss);
            }
        }
        if (flush) {
            actor.flushDormancy();
        }
    }

    private Miss multicastMiss(Call call, Connection connection) {
        Actor actor = call.actor();
        if (!connection.ready) {
            return Miss.NO_VIEW_TARGET;
        }
        if (!connection.hasLevelOf(actor)) {
            return Miss.LEVEL_NOT_LOADED;
        }
        if (connection.channels.containsKey(actor)) {
            return null;
        }
        if (connection.isClosing(actor)) {
            return Miss.CHANNEL_CLOSED;
        }
        if (actor.isPlayerController()
                || of(actor).isCulledAt(turnsOf(connection).distanceSquared(actor.place()))) {
            return call.reliable() ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
        }
        return null;
    }

    private GraphTurns turnsOf(Connection connection) {
        return turns.computeIfAbsent(connection, any -> new GraphTurns(this, connection));
    }
}
