package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.List;

/** Dormancy on owner-only actors, which the driver never looks at (G4). */
final class InertDormancy implements ProblemCheck {
    private final ActorSet counted = new ActorSet();
    private final Cases<ActorType, Actor> byClass = new Cases<>();
    private final Scene scene;

    InertDormancy(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void spawned(Actor actor) {
        reconfigured(actor);
    }

    @Override
    public void reconfigured(Actor actor) {
        if (actor.dormancy().isDormantState()
                && !scene.isPastWindow()
                && actor.traits().onlyRelevantToOwner()
                && scene.server().settings().dormancyEnabled()
                && !scene.rules().canSleep(actor)
                && scene.rules().statusOf(actor) == Explanations.Status.ACTIVE
                && counted.add(actor)) {
            byClass.add(actor.type(), actor);
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        byClass.forEach((type, actors, first) -> {
            if (!Phrases.isAssumed(analysis, type, ActorField.NET_DORMANCY)) {
                found.add(new Draft(Problem.INERT_SETTING, Severity.WARNING, type, type + ":NetDormancy has no effect")
                        .evidence("Owner-only actors never sleep, and " + Units.count(actors, "actor")
                                + " of this class asked to while bOnlyRelevantToOwner, such as " + first + ".")
                        .advice(
                                "To have it evaluated less often, lower its NetUpdateFrequency and call ForceNetUpdate after a change.")
                        .why(first, null));
            }
        });
    }
}
