package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes that waited while the game paused their actor's replication (R6). The game chose that, so it is a note. */
final class GamePauses implements ProblemCheck {
    private record Wait(Holdups.Holdup pause, Holdups.Cause change, double seconds) {}

    private final Cases<ActorType, Wait> byClass = new Cases<>(Comparator.comparingDouble(Wait::seconds));
    private final Scene scene;

    GamePauses(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new Holdups(scene, Decision.PAUSED_BY_GAME, this::unsentChange, pause -> {
            Holdups.Cause change = pause.cause();
            if (change != null) {
                double seconds = pause.lastSeconds() + scene.tickSeconds() - change.changedSeconds();
                if (Time.reaches(seconds, SlowUpdates.SLOW_SECONDS)) {
                    byClass.add(pause.start().actor().type(), new Wait(pause, change, seconds));
                }
            }
        });
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        byClass.forEach((type, count, wait) -> {
            Sighting start = wait.pause().start();
            found.add(new Draft(
                            Problem.SLOW_UPDATE,
                            Severity.NOTE,
                            type,
                            new Member(type, wait.change().property()) + " waited up to "
                                    + Units.seconds(wait.seconds()) + " while the game paused it")
                    .harm(wait.seconds())
                    .evidence(start.actor() + " was paused by the game for " + start.client() + " from "
                            + Units.moment(start.seconds()) + " to "
                            + Units.moment(wait.pause().lastSeconds() + scene.tickSeconds()) + ", and changed at "
                            + Units.moment(wait.change().changedSeconds()) + ".")
                    .evidence(Units.count(count, "pause") + " of this class held a change for half a second or more.")
                    .advice(
                            "While IsReplicationPausedForConnection is true the client keeps the actor as it was, and it jumps when the pause ends. Hide it in OnReplicationPausedChanged, or end the pause before it can be seen.")
                    .why(start.actor(), start.client()));
        });
    }

    private Holdups.@Nullable Cause unsentChange(Channel channel) {
        for (PropertyState property : scene.server().propertiesOf(channel.actor())) {
            double since = Copies.staleSinceSeconds(channel.actor(), property, channel.connection());
            if (!Double.isNaN(since)) {
                return new Holdups.Cause(property.property().name(), since);
            }
        }
        return null;
    }
}
