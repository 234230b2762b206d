package dev.repscope.replication.graph;

import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;

/** The hazards that have befallen one connection, kept until no turn is running. */
final class HazardLog {
    private record Case(Hazard hazard, Actor actor) {}

    private final List<Case> cases = new ArrayList<>();

    void add(Hazard hazard, Actor actor) {
        cases.add(new Case(hazard, actor));
    }

    void tell(MatchObserver observer) {
        if (!cases.isEmpty()) {
            cases.forEach(each -> observer.hazard(each.hazard(), each.actor()));
            cases.clear();
        }
    }
}
