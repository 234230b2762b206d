package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import java.util.List;

/** Changes to a bNetTemporary actor after its only bunch (X13, G5). */
final class TemporaryChanges implements ProblemCheck {
    private final Cases<Member, Sighting> lost = new Cases<>();
    private final Scene scene;

    TemporaryChanges(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        if (actor.traits().temporary()
                && scene.rules().sendsTemporaryActorsOnce()
                && !Copies.isMovement(actor, property)
                && scene.isCounting()) {
            scene.connections().stream()
                    .filter(connection -> hasHadItsBunch(connection, actor)
                            && property.barrierFor(connection.client(), false) == null)
                    .findFirst()
                    .ifPresent(connection -> lost.add(
                            Member.of(actor, property), new Sighting(actor, connection.client(), scene.seconds())));
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        lost.forEach((property, count, first) -> found.add(new Draft(
                        Problem.LOST_CHANGE,
                        Severity.WARNING,
                        property.type(),
                        property + " changed " + Units.times(count) + " after a bNetTemporary actor was sent")
                .harm((double) count)
                .evidence("It changed on " + first.actor() + " at " + Units.moment(first.seconds()) + ", when "
                        + first.client() + " had had its only bunch.")
                .advice("Set the value before the end of the spawn's tick, or clear bNetTemporary.")
                .suggest(property.type() + ":bNetTemporary=false")
                .why(first.actor(), first.client())));
    }

    private static boolean hasHadItsBunch(Connection connection, Actor actor) {
        Channel channel = connection.channelOf(actor);
        return channel != null && channel.lastClose() == CloseReason.TEMPORARY;
    }
}
