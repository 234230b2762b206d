package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.findings.Diagnoser;
import dev.repscope.report.SummaryJson;
import dev.repscope.testing.Match;
import dev.repscope.text.Json;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.Test;

/** A server that stops after the window must report what one does that replicates to the end. */
class StoppedWorldsTest {
    private final LongAdder stopped = new LongAdder();

    @Property(tries = 200)
    void stoppingChangesNoCountAndNoFinding(
            @ForAll(supplier = Worlds.AnySystem.class) RandomWorld world,
            @ForAll @IntRange(min = 1, max = 12) int toSeconds) {
        Match match = world.match().timed(tick -> tick / 4.0);
        Run run = new Run(match.layers(), new Window(0, toSeconds), world.seed(), 1);
        Insisting content = new Insisting(false);

        assertThat(summary(match, run, content)).isEqualTo(summary(match, run, new Insisting(true)));

        stopped.add(content.server.hasStopped() ? 1 : 0);
    }

    @Property(tries = 100)
    void norOnBadLinks(
            @ForAll(supplier = Worlds.OnBadLinks.class) RandomWorld world,
            @ForAll @IntRange(min = 1, max = 12) int toSeconds) {
        stoppingChangesNoCountAndNoFinding(world, toSeconds);
    }

    @AfterProperty
    void manyDidStop() {
        assertThat(stopped.sum()).isGreaterThan(10);
    }

    /** Such an actor keeps its mark for as long as it lives. */
    @Test
    void anActorThatWasBrieflyDeferredAndLeftBehindKeepsNobodyWaiting() {
        Match match = Match.atRate(30).with("NetSpeed=10000").join(1).camera(1, 0, 0);
        LongStream.range(100, 300).forEach(actor -> match.spawn(actor, "Actor", 100, 0));
        match.at(2).camera(1, 100_000, 0).until(600);
        Insisting content = new Insisting(false);

        String summary = summary(match, new Run(match.layers(), new Window(0, 2), 1, 1), content);

        assertThat(summary).doesNotContain("\"saturatedTicks\":0,");
        assertThat(content.server.hasStopped()).isTrue();
    }

    private static String summary(Match match, Run run, Insisting observer) {
        try (Diagnoser diagnoser = new Diagnoser("world", match.session(), run, Rows.NONE, List.of(observer))) {
            match.playInto(diagnoser.sink());
            return Json.compact(SummaryJson.of(diagnoser.result()));
        }
    }

    private static final class Insisting implements MatchObserver {
        private final boolean insists;
        private Server server;

        Insisting(boolean insists) {
            this.insists = insists;
        }

        @Override
        public void started(ServerView started) {
            server = (Server) started;
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            return ConnectionObserver.NONE;
        }

        @Override
        public boolean awaitsReplication() {
            return insists;
        }
    }
}
