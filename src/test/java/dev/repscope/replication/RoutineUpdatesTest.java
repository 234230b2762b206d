package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.findings.Diagnoser;
import dev.repscope.report.SummaryJson;
import dev.repscope.testing.Match;
import dev.repscope.text.Json;
import dev.repscope.world.Actor;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AfterProperty;

@AddLifecycleHook(Worlds.class)
class RoutineUpdatesTest {
    private final LongAdder routineUpdates = new LongAdder();

    @Property(tries = 150)
    void theShortCutDoesWhatThePlainPipelineDoes(@ForAll(supplier = Worlds.Bustling.class) RandomWorld world)
            throws IOException {
        Match match = world.match();
        summary(match, new Run(match.layers(), Window.WHOLE, world.seed(), 1), new Counting(false, routineUpdates));

        Logs.assertSame(
                FastLog.of(match, match.session(), match.layers(), world.seed(), 3, false),
                Logs.without(Entry.Kind.RANKED, Logs.plain(match, match.layers(), world.seed())));
    }

    /** The plain pipeline has no analysis, so what the observers make of a run is checked against the long way. */
    @Property(tries = 200)
    void theSummaryIsTheSameWithoutTheShortCut(@ForAll(supplier = Worlds.Bustling.class) RandomWorld world)
            throws IOException {
        Match match = world.match();
        Window window = world.seed() % 3 == 0 ? new Window(0, 2) : Window.WHOLE;
        Run run = new Run(match.layers(), window, world.seed(), 1);
        LongAdder tracedUpdates = new LongAdder();

        String traced = summary(match, run, new Counting(true, tracedUpdates));

        assertThat(tracedUpdates.sum()).isZero();
        assertThat(summary(match, run.onThreads(3), new Counting(false, routineUpdates)))
                .isEqualTo(traced);
    }

    @AfterProperty
    void theShortCutWasTaken() {
        assertThat(routineUpdates.sum()).isGreaterThan(10_000);
    }

    private static String summary(Match match, Run run, MatchObserver other) throws IOException {

        try (Diagnoser diagnoser = new Diagnoser("world", match.session(), run, Rows.NONE, List.of(other))) {
            match.playInto(diagnoser.sink());
            return Json.compact(SummaryJson.of(diagnoser.result()));
        }
    }

    private record Counting(boolean tracing, LongAdder updates) implements MatchObserver, ConnectionObserver {
        @Override
        public boolean traces(Actor actor) {
            return tracing;
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            return this;
        }

        @Override
        public void evaluated(Evaluations run) {
            updates.add(run.updateCount());
        }
    }
}
