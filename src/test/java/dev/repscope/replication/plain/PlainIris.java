package dev.repscope.replication.plain;

import dev.repscope.analysis.cost.Step;
import dev.repscope.event.Role;
import dev.repscope.replication.Entry;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Iris with no index: every filter is asked about every pair in every tick, and each pair has a real change mask. */
final class PlainIris {
    private final Run run;
    private final Map<Actor, IrisObject> objects = new HashMap<>();
    private final Map<Connection, IrisConnection> connections = new LinkedHashMap<>();
    private final List<Actor> destroyedStartupActors = new ArrayList<>();

    PlainIris(Run run) {
        this.run = run;
    }

    IrisObject object(Actor actor) {
        return objects.computeIfAbsent(actor, any -> new IrisObject(run, actor));
    }

    IrisConnection on(Connection connection) {
        return connections.get(connection);
    }

    void connected(Connection connection) {
        connections.put(connection, new IrisConnection(run, this, connection));
        destroyedStartupActors.forEach(on(connection)::destroyed);
    }

    void closed(Connection connection, Miss reason) {
        IrisConnection gone = connections.remove(connection);
        if (gone == null) {
            // It timed out before it left.
            return;
        }
        gone.missCallsUnderWay(reason == Miss.STILL_QUEUED ? reason : Miss.PACKET_LOST);
        gone.pairs.values().forEach(pair -> gone.drop(pair, call -> true, reason));
    }

    void unloaded(Connection connection, String level) {
        run.actors.values().stream()
                .filter(actor -> level.equals(actor.level) && !connection.hasLevelOf(actor))
                .forEach(on(connection)::unloaded);
    }

    void destroyed(Actor actor) {
        connections.values().forEach(connection -> connection.destroyed(actor));
        if (actor.placed) {
            destroyedStartupActors.add(actor);
        }
    }

    /** I32. */
    void called(Actor actor) {
        if (!actor.destroyed
                && actor.remoteRole() != Role.NONE
                && !object(actor).isUnknownToIris()) {
            actor.flushDormancy();
        }
    }

    boolean isInSomeScope(Actor actor) {
        return connections.values().stream().anyMatch(connection -> connection.pair(actor).inScope);
    }

    void copyChanges(IrisObject object) {
        List<Property> changed = object.copyChanges();
        connections
                .values()
                .forEach(connection -> connection.pair(object.actor).mask.addAll(changed));
    }

    void replicate() {
        run.connections.forEach(
                connection -> connection.ready = !connection.closed && connection.hasView && !connection.silent);
        List<IrisConnection> ready = connections.values().stream()
                .filter(each -> each.connection.ready)
                .toList();
        ready.forEach(each -> run.actors.values().forEach(actor -> each.test(each.pair(actor))));
        ready.forEach(each -> run.actors.values().forEach(actor -> each.leaveIfOverdue(each.pair(actor))));
        ready.forEach(each -> countFiltering());
        run.actors.values().forEach(this::poll);
        ready.forEach(each -> new IrisTurn(run, each).take());
    }

    private void countFiltering() {
        run.count(Step.CONNECTION);
        run.actors.values().stream()
                .filter(actor -> object(actor).isInTheGrid())
                .forEach(actor -> run.count(Step.SPATIAL_PAIR));
    }

    private void poll(Actor actor) {
        boolean due = isInSomeScope(actor) && object(actor).isDue();
        if (due) {
            run.log.accept(new Entry(run.tick, -1, Entry.Kind.CONSIDERED, actor.id, "", "", 0));
            run.count(Step.POLLED_OBJECT);
            actor.pollRequested = false;
            copyChanges(object(actor));
        }
        for (IrisConnection connection : connections.values()) {
            IrisPair pair = connection.pair(actor);
            if (pair.inScope && !pair.dirty && !pair.mask.isEmpty() && (due || pair.justResumed)) {
                pair.dirty = !connection.owed(pair).isEmpty();
            }
            pair.justResumed = false;
        }
    }
}
