package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.findings.Diagnoser;
import dev.repscope.report.SummaryJson;
import dev.repscope.testing.Match;
import dev.repscope.text.Json;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

class BustlingWorldsTest {
    private final LongAdder updates = new LongAdder();

    @Property(tries = 150)
    void longBatchesAgreeWithThePlainPipeline(@ForAll(supplier = Worlds.Bustling.class) RandomWorld world)
            throws IOException {
        Match match = world.match();
        summary(match, new Run(match.layers(), Window.WHOLE, world.seed(), 1), new Counting(false, updates));

        Logs.assertSame(
                FastLog.of(match, match.session(), match.layers(), world.seed(), 3, false),
                Logs.without(Entry.Kind.RANKED, Logs.plain(match, match.layers(), world.seed())));
    }

    /** The plain pipeline has no analysis, so the summary is checked against a traced run, which tests every pair. */
    @Property(tries = 200)
    void theSummaryIsTheSameWithoutTheIndexes(@ForAll(supplier = Worlds.Bustling.class) RandomWorld world)
            throws IOException {
        Match match = world.match();
        Window window = world.seed() % 3 == 0 ? new Window(0, 2) : Window.WHOLE;
        Run run = new Run(match.layers(), window, world.seed(), 1);

        String traced = summary(match, run, new Counting(true, new LongAdder()));

        assertThat(summary(match, run.onThreads(3), new Counting(false, updates)))
                .isEqualTo(traced);
    }

    @Property(tries = 120)
    void theSummaryUnderIrisIsTheSameWithoutTheIndexes(@ForAll(supplier = Worlds.UnderIris.class) RandomWorld world)
            throws IOException {
        theSummaryIsTheSameWithoutTheIndexes(world);
    }

    @AfterProperty
    void manyUpdatesSharedABatch() {
        assertThat(updates.sum()).isGreaterThan(10_000);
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
        public void sent(Batch batch) {
            updates.add(Math.max(0, batch.bunchCount() - 1));
        }
    }
}
