package dev.repscope.replication;

import static dev.repscope.replication.GraphCases.world;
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
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The twin has no analysis, so everything that listens is run here, with and without what only saves time. */
class GraphSummaryTest {

    @Property(tries = 40)
    void theSummaryAndTheHazardsAreTheSameWhateverTheThreadsAndTheTracing(
            @ForAll(supplier = Worlds.UnderGraph.class) RandomWorld world) throws IOException {
        assertThat(summary(world, 3, false)).isEqualTo(summary(world, 1, true));
    }

    private static String summary(RandomWorld world, int threads, boolean traced) throws IOException {
        Match match = world.match();
        Run run = new Run(match.layers(), Window.WHOLE, world.seed(), threads);
        Asking asking = new Asking(traced);
        try (Diagnoser diagnoser = new Diagnoser("world", match.session(), run, Rows.NONE, List.of(asking))) {
            match.playInto(diagnoser.sink());
            return Json.compact(SummaryJson.of(diagnoser.result())) + asking.hazards;
        }
    }

    /** While tracing, asks every question about every pair, of which the actor or the client may be long gone. */
    private static final class Asking implements MatchObserver {
        final List<String> hazards = new ArrayList<>();
        private final List<Actor> actors = new ArrayList<>();
        private final List<Connection> connections = new ArrayList<>();
        private final boolean traced;
        private ServerView server;

        Asking(boolean traced) {
            this.traced = traced;
        }

        @Override
        public void started(ServerView started) {
            server = started;
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            connections.add(connection);
            return ConnectionObserver.NONE;
        }

        @Override
        public boolean traces(Actor actor) {
            actors.add(actor);
            return traced;
        }

        @Override
        public void hazard(Hazard hazard, Actor actor) {
            hazards.add(hazard.id() + " " + actor.id());
        }

        @Override
        public void tickEnded() {
            if (traced && server.clock().tick() % 16 == 0) {
                actors.forEach(actor -> connections.forEach(connection -> ask(actor, connection)));
            }
        }

        private void ask(Actor actor, Connection connection) {
            Explanations rules = server.explanations();
            boolean bySteps = connection.client().viewers().stream()
                    .map(viewer -> rules.relevancySteps(actor, viewer))
                    .anyMatch(steps -> steps.get(steps.size() - 1).rule().isRelevant());
            assertThat(rules.isRelevant(actor, connection)).isEqualTo(bySteps);
            assertThat(rules.placementOf(actor, connection).isEmpty()).isEqualTo(actor.isDestroyed());
            if (!actor.isDestroyed() && connection.isOpen()) {
                assertThat(rules.paceOf(actor, connection).nextSeconds())
                        .isGreaterThan(server.clock().seconds());
            }
        }
    }
}
