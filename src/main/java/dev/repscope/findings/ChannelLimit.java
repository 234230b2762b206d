package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.text.Units;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.List;

/** Relevant actors that found every channel of a connection in use (X5, M12). */
final class ChannelLimit implements ProblemCheck {
    static final String ADVICE =
            "Bandwidth does not help. Have fewer actors relevant at once, or let idle ones go dormant, which frees their channels.";

    private final Cases<ActorType, Holdups.Holdup> byClass =
            new Cases<>(Comparator.comparingDouble(Holdups.Holdup::seconds));
    private final Scene scene;

    ChannelLimit(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new Holdups(
                scene,
                Decision.NO_FREE_CHANNEL,
                channel -> null,
                holdup -> byClass.add(holdup.start().actor().type(), holdup));
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        byClass.forEach((type, count, longest) -> found.add(new Draft(
                        Problem.STARVATION, Severity.ERROR, type, type + " found no free channel " + Units.times(count))
                .harm(longest.seconds())
                .evidence(longest.start().actor() + " was kept from "
                        + longest.start().client() + " for " + Units.seconds(longest.seconds() + scene.tickSeconds())
                        + ", from " + Units.moment(longest.start().seconds())
                        + ", because every channel of that connection was in use.")
                .advice(ADVICE)
                .whyAt(longest.start())));
    }
}
