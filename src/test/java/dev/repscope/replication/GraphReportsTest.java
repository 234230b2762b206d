package dev.repscope.replication;

import static dev.repscope.replication.GraphCases.A;
import static dev.repscope.replication.GraphCases.CONTROLLER;
import static dev.repscope.replication.GraphCases.OTHER;
import static dev.repscope.replication.GraphCases.THING;
import static dev.repscope.replication.GraphCases.thing;
import static dev.repscope.replication.GraphCases.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.event.GameOverride;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the graph tells observers besides its traffic: hazards, absences, waits and explanations. */
class GraphReportsTest {
    private static final double FRAME_SECONDS = 1.0 / 30;

    @Test
    void anOrdinaryActorMeetsNoHazard() {
        Match match = thing(10)
                .with("Graph.Routing=Lyra")
                .at(5)
                .rpc(THING, "Explode")
                .at(9)
                .destroy(THING);

        assertThat(Heard.in(match.until(60)).hazards).isEmpty();
    }

    @Test
    void whatIsWrongWithAnActorIsToldOnce() {
        GameOverride irrelevant = Cases.relevant(GameOverride.Edit.to(false));
        Match match = world(10, Fields.OWNER_RELEVANCY)
                .with("Graph.Routing=Lyra")
                .spawn(THING, "Thing", 0, 0, Fields.owner(CONTROLLER))
                .during(
                        1,
                        2,
                        each -> each.set(THING, Fields.frequency(3))
                                .event(sink -> sink.override(THING, A, irrelevant)));

        assertThat(Heard.in(match).hazards)
                .containsExactly("not-routed 6 at 0", "actor-setting-ignored 6 at 1", "override-ignored 6 at 1");
    }

    @Test
    void anActorThatOnlyItsTieMadeRelevantIsAHazardOnceCulled() {
        Match match = world(30)
                .spawn(THING, "Thing", 90_000, 0, Fields.owner(CONTROLLER))
                .spawn(OTHER, "Thing", 1000, 0, Fields.owner(CONTROLLER))
                .spawn(10, "Thing", 90_000, 0, Fields.owner(OTHER), Fields.OWNER_RELEVANCY)
                .spawn(11, "Thing", 90_000, 0)
                .until(40);

        assertThat(Heard.in(match).hazards).containsExactly("tie-ignored 6 at 0", "tie-ignored 10 at 0");
    }

    @Test
    void aDependentWithNoOwnerIsNotRouted() {
        assertThat(Heard.in(thing(10).with("Thing:GraphNode=Dependent")).hazards)
                .containsExactly("not-routed 6 at 0");
    }

    @Test
    void aHiddenActorThatReachesAClientIsAHazardWheneverItHides() {
        Match match = world(30, Fields.NO_COLLISION)
                .spawn(THING, "Thing", 1000, 0, Fields.HIDDEN)
                .spawn(OTHER, "Thing", 1000, 0)
                .spawn(10, "Thing", 1000, 0, Fields.HIDDEN, Fields.owner(CONTROLLER))
                .during(3, 4, each -> each.set(OTHER, Fields.HIDDEN));

        assertThat(Heard.in(match).hazards).containsExactly("sent-to-everyone 6 at 0", "sent-to-everyone 8 at 3");
    }

    @Test
    void lostCallsGhostsAndDestroyedSleepersAreHazards() {
        Match match = thing(10, Fields.DORMANT)
                .with("Net.RepGraph.DormantDynamicActorsDestruction=1")
                .spawn(OTHER, "Thing", 1000, 0)
                .at(8)
                .rpc(THING, "Explode")
                .rpc(THING, "Spark")
                .at(10)
                .camera(A, 90_000, 0)
                .destroy(THING)
                .until(220);

        assertThat(Heard.in(match).hazards)
                .containsExactly("reliable-rpc-lost 6 at 8", "ghost 6 at 40", "dormant-destroyed 8 at 209");
    }

    /** With a period of 3 it is last wanted at tick 3, and closes at tick 12. */
    @ParameterizedTest
    @CsvSource({"6, ''", "7, survived 4", "11, near miss;survived 8", "12, near miss;survived 9", "16, respawned 13"})
    void anAbsenceIsMeasuredAgainstTheCloseFrame(long backAt, String expected) {
        Match match = thing(10)
                .at(4)
                .move(THING, 90_000, 0)
                .at(backAt)
                .move(THING, 1000, 0)
                .until(30);

        assertThat(String.join(";", Heard.in(match).absences)).isEqualTo(expected);
    }

    @Test
    void waitingForABucketOrAPeriodIsNoAbsence() {
        assertThat(Heard.in(thing(1).with("Graph.FrequencyBuckets=4").until(100)).absences)
                .isEmpty();
    }

    @Test
    void aWaitForBandwidthLastsThroughTheFramesOfOtherBuckets() {
        Match match =
                GraphCases.inDebt(thing(30).with("Graph.FrequencyBuckets=3")).until(30);

        assertThat(Heard.in(match).waits).containsExactly("served, deferred from 3 to 20");
    }

    @Test
    void aTraceHearsWhyATurnCameToNothing() {
        Match match = thing(30)
                .at(2)
                .move(THING, 90_000, 0)
                .at(9)
                .move(THING, 1000, 0)
                .until(12);

        assertThat(Heard.in(match).decisions.stream().distinct())
                .containsExactly(
                        Decision.SENT,
                        Decision.NOTHING_TO_SEND,
                        Decision.NOT_RELEVANT,
                        Decision.TIMED_OUT,
                        Decision.CHANNEL_CLOSING);
    }

    @Test
    void theScoreIsSpelledOutAsItsSum() {
        Heard heard = Heard.in(world(30).spawn(THING, "Thing", 6000, 0).at(1).force(THING));

        assertThat(heard.server.profile().words().priorityValue().applyAsDouble(heard.ranking.priority()))
                .isEqualTo(-0.04);
        assertThat(heard.ranking.terms().formula())
                .startsWith(" = 0.01 for its distance of 60 m + 0.95 for a wait of 1 frame - 1 for ForceNetUpdate");
    }

    @Test
    void anActorsPlacementNamesItsBucketAndCells() {
        Heard heard = Heard.in(world(10)
                .with("Graph.FrequencyBuckets=3", "Graph.SpatialBiasX=0", "Graph.SpatialBiasY=0")
                .spawn(THING, "Thing", 25_000, 25_000));

        assertThat(String.join(" ", heard.placement))
                .contains(
                        "dynamic actor in frequency bucket 0",
                        "cells (1, 1) to (4, 4)",
                        "viewer is in cell (0, 0)",
                        "closes 9 frames");
        assertThat(heard.rule).isEqualTo(RelevancyRule.BEYOND_CULL_DISTANCE);
        assertThat(heard.server.explanations().graceSeconds(heard.thing.type()))
                .isCloseTo(9 * FRAME_SECONDS, within(1e-9));
    }

    @Test
    void thePlacementOfAPlayersOwnStateNamesItsOwnNode() {
        Match match = world(30).with("Graph.Routing=Lyra").spawn(THING, "PlayerState", 0, 0, Fields.owner(CONTROLLER));

        assertThat(String.join(" ", Heard.in(match).placement)).contains("limiter", "every second frame");
    }

    @Test
    void aStaticActorThatHasMovedIsExplainedByItsOldPlace() {
        Match match = thing(30).with("Thing:GraphNode=Spatialize_Static").at(1).move(THING, 90_000, 0);

        Heard heard = Heard.in(match);
        assertThat(heard.rule).isEqualTo(RelevancyRule.OLD_PLACE_IN_RANGE);
        assertThat(heard.server.explanations().isCulledWhereItStands(heard.thing))
                .isFalse();
        assertThat(Heard.in(match.camera(A, 90_000, 0)).rule).isEqualTo(RelevancyRule.OLD_PLACE_OUT_OF_RANGE);
    }

    @Test
    void anAssumedRouteSaysWhatTheGameMustDo() {
        Heard heard = Heard.in(thing(30, Fields.OWNER_RELEVANCY).with("Graph.Routing=Lyra"));

        Explanations.Route route = heard.server.explanations().routeOf(heard.thing.type());

        assertThat(route.value()).isEqualTo("Dependent");
        assertThat(route.remark()).contains("The game must make it a dependent actor");
    }

    /** Follows the Thing on the one connection. */
    private static final class Heard implements MatchObserver, ConnectionObserver {
        final List<String> hazards = new ArrayList<>();
        final List<String> absences = new ArrayList<>();
        final List<String> waits = new ArrayList<>();
        final List<Decision> decisions = new ArrayList<>();
        ServerView server;
        Connection connection;
        Actor thing;
        Ranking ranking;
        List<String> placement;
        RelevancyRule rule;

        static Heard in(Match match) {
            Heard heard = new Heard();
            try (Server server = new Server(match.session(), match.layers().resolve(match.session()), 1, 1, heard)) {
                heard.server = server;
                match.playInto(server);
            }
            return heard;
        }

        @Override
        public ConnectionObserver connected(Connection joined) {
            connection = joined;
            return this;
        }

        @Override
        public boolean traces(Actor actor) {
            thing = actor.id() == THING ? actor : thing;
            return actor == thing;
        }

        @Override
        public void hazard(Hazard hazard, Actor actor) {
            hazards.add(hazard.id() + " " + actor.id() + " at " + server.clock().tick());
        }

        @Override
        public void nearMiss(Channel channel) {
            absences.add("near miss");
        }

        @Override
        public void absenceEnded(Channel channel, double seconds, boolean respawned) {
            absences.add((respawned ? "respawned " : "survived ") + frames(seconds));
        }

        @Override
        public void waitEnded(Channel channel, boolean served) {
            waits.add((served ? "served" : "given up") + ", deferred from " + frames(channel.deferredSinceSeconds())
                    + " to " + frames(channel.lastDeferredSeconds()));
        }

        @Override
        public void decided(Actor actor, Decision decision) {
            decisions.add(decision);
        }

        @Override
        public void ranked(Actor actor, Ranking place) {
            ranking = place;
        }

        @Override
        public void ending() {
            placement = server.explanations().placementOf(thing, connection);
            rule = server.explanations()
                    .relevancySteps(thing, connection.primaryViewer())
                    .get(0)
                    .rule();
        }

        private static long frames(double seconds) {
            return Math.round(seconds / FRAME_SECONDS);
        }
    }
}
