package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.cost.Step;
import dev.repscope.replication.plain.PlainServer;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Match;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The work that is counted by arithmetic must be what the plain twins count one step at a time. */
class WorkTwinTest {
    private static final int WORLDS = Integer.getInteger("worlds.times", 1) * 12;

    private final Set<Step> reached = EnumSet.noneOf(Step.class);

    @ParameterizedTest
    @EnumSource
    void everyStepAgreesInRandomWorlds(ReplicationKind system) {
        for (int seed = 0; seed < WORLDS; seed++) {
            RandomWorld world = new RandomWorld(seed);
            check(
                    switch (system) {
                        case DEFAULT -> world;
                        case GRAPH -> world.underGraph();
                        case IRIS -> world.underIris();
                    });
        }

        // Agreement would prove little on a step that no world took.
        assertThat(reached).containsExactlyInAnyOrderElementsOf(Step.of(system));
    }

    private void check(RandomWorld world) {
        Match match = world.match();
        List<Entry> log = new ArrayList<>();
        PlainServer twin = new PlainServer(match.layers(), world.seed(), log::add);
        match.playInto(twin);

        Analysis analysis = Analyses.of(match, new Run(match.layers(), Window.WHOLE, world.seed(), 1));

        for (Step step : analysis.server().steps()) {
            long expected = switch (step) {
                case EMPTY_EVALUATION -> count(log, Entry.Kind.EVALUATED, "empty");
                case SENDING_EVALUATION, WRITTEN_BATCH -> count(log, Entry.Kind.EVALUATED, "sent");
                case DORMANCY_CLOSE -> count(log, Entry.Kind.CLOSED, "dormancy");
                default -> twin.countOf(step);
            };
            double total = analysis.server().work().get(step) * analysis.match().ticks();
            assertThat(Math.round(total)).as("%s in %s", step.id(), world).isEqualTo(expected);
            if (expected > 0) {
                reached.add(step);
            }
        }
    }

    private static long count(List<Entry> log, Entry.Kind kind, String name) {
        return log.stream()
                .filter(entry -> entry.kind() == kind && entry.name().equals(name))
                .count();
    }
}
