package dev.repscope.replication.plain;

import dev.repscope.analysis.cost.Step;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.replication.Entry;
import dev.repscope.replication.Entry.Kind;
import java.util.ArrayList;
import java.util.List;

/** Phase (c) of one tick. What a turn does to an actor waits here until every connection has had its turn (Z53). */
final class Pass {
    final Comparisons comparisons = new Comparisons();
    final List<Runnable> afterAllTurns = new ArrayList<>();

    private final Run run;

    Pass(Run run) {
        this.run = run;
    }

    void replicate() {
        List<Connection> open = run.openConnections();
        List<Connection> ready =
                open.stream().filter(connection -> connection.ready).toList();
        if (ready.isEmpty()) {
            return;
        }
        List<Actor> active = run.actors.values().stream()
                .filter(actor -> isActive(actor, open))
                .toList();
        active.forEach(actor -> run.count(actor.schedule.isDue() ? Step.CONSIDERED_ACTOR : Step.IDLE_ACTOR));
        List<Actor> considered =
                active.stream().filter(actor -> actor.schedule.isDue()).toList();
        for (Actor actor : considered) {
            actor.schedule.consider();
            run.log.accept(new Entry(run.tick, -1, Kind.CONSIDERED, actor.id, "", "", 0));
        }
        for (Connection connection : ready) {
            run.count(Step.CONNECTION);
            considered.forEach(actor -> run.count(Step.CONSIDERED_PAIR));
            new Turn(run, this, connection).take(considered);
        }
        comparisons.share(run);
        afterAllTurns.forEach(Runnable::run);
    }

    /** C1, C3, Z6. */
    private static boolean isActive(Actor actor, List<Connection> open) {
        return open.stream().anyMatch(connection -> !connection.dormant.contains(actor))
                && actor.remoteRole() != Role.NONE
                && !(actor.placed && actor.dormancy == Dormancy.INITIAL);
    }
}
