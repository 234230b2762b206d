package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.MISSED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static dev.repscope.replication.Entry.Kind.SATURATED;
import static dev.repscope.replication.GraphCases.A;
import static dev.repscope.replication.GraphCases.CONTROLLER;
import static dev.repscope.replication.GraphCases.THING;
import static dev.repscope.replication.GraphCases.evaluations;
import static dev.repscope.replication.GraphCases.inDebt;
import static dev.repscope.replication.GraphCases.outcome;
import static dev.repscope.replication.GraphCases.thing;
import static dev.repscope.replication.GraphCases.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.View;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worked cases of docs/replication-graph.md. */
class GraphCasesTest {

    @ParameterizedTest
    @CsvSource({"100, 1", "20, 2", "10, 3", "4, 8", "2, 15"})
    void thePeriodIsTheFrequencyRoundedToFrames(double frequencyHz, long period) {
        assertThat(evaluations(thing(frequencyHz).until(2 * period), THING)).containsExactly(0L, period, 2 * period);
    }

    @Test
    void aForcedUpdateRestartsThePeriod() {
        assertThat(evaluations(thing(10).at(4).force(THING).until(7), THING)).containsExactly(0L, 3L, 4L, 7L);
    }

    @Test
    void bucketsRoundThePeriodUpAndForcingDoesNotGetRoundThem() {
        String three = "Graph.FrequencyBuckets=3";

        assertThat(evaluations(thing(30).with(three).until(6), THING)).containsExactly(0L, 3L, 6L);
        assertThat(evaluations(thing(7.5).with(three).until(12), THING)).containsExactly(0L, 6L, 12L);
        assertThat(evaluations(thing(30).with(three).at(1).force(THING).until(5), THING))
                .containsExactly(0L, 3L);
        assertThat(evaluations(thing(7.5).with(three).at(1).force(THING).until(5), THING))
                .containsExactly(0L, 3L);
    }

    @Test
    void aCulledActorStopsAtOnceAndClosesAtItsCloseFrame() {
        Outcome outcome = outcome(leaving(thing(10), 15_001)).about(THING);

        assertThat(outcome.ticks(EVALUATED)).containsExactly(0L, 3L);
        assertThat(outcome.closes()).containsExactly("relevancy at 12");
    }

    @Test
    void exactlyTheCullDistanceIsInRange() {
        Outcome outcome = outcome(leaving(thing(10), 15_000)).about(THING);

        assertThat(outcome.ticks(EVALUATED)).hasSize(11);
        assertThat(outcome.closes()).isEmpty();
    }

    @Test
    void aCulledStartupActorNeverCloses() {
        Outcome outcome = outcome(leaving(world(10).place(THING, "Thing", 1000, 0), 15_001))
                .about(THING);

        assertThat(outcome.ticks(EVALUATED)).containsExactly(0L, 3L);
        assertThat(outcome.closes()).isEmpty();
    }

    /** Trickle tells an actor that is gathered and culled from one that is not gathered. */
    @ParameterizedTest
    @CsvSource({"9999, 25000, -1", "10000, 25000, 0", "12000, 12000, 10", "49999, 49999, 10", "50000, 49999, -1"})
    void anActorIsInEveryCellThatItsCullDistanceReaches(double x, double y, long opensAt) {
        Match match = world(30, Fields.DORMANT)
                .with("Graph.SpatialBiasX=0", "Graph.SpatialBiasY=0", "Net.RepGraph.TrickleDistCullOnDormancyNodes=1")
                .spawn(THING, "Thing", 25_000, 25_000)
                .camera(A, x, y)
                .until(20);

        assertThat(outcome(match).about(THING).ticks(OPENED)).isEqualTo(opensAt < 0 ? List.of() : List.of(opensAt));
    }

    @Test
    void theLowestScoreGoesFirst() {
        long a = 11;
        long b = 12;
        long c = 13;
        long d = 14;
        long pawn = 15;
        Match match = world(30)
                .with("Thing:ActorChannelFrameTimeout=20")
                .spawn(a, "Thing", 6000, 0)
                .spawn(b, "Thing", 12_000, 0)
                .spawn(d, "Thing", 6000, 0)
                .spawn(pawn, "Hero", 0, 0)
                .view(A, View.of(pawn))
                .at(11)
                .move(b, 90_000, 0)
                .at(20)
                .move(b, 12_000, 0)
                .spawn(c, "Thing", 3000, 0)
                .force(d);

        Outcome outcome = outcome(match).at(20);

        assertThat(outcome.actors(EVALUATED)).containsExactly(CONTROLLER, pawn, d, c, b, a);
        assertThat(LongStream.of(a, b, c, d)
                        .mapToObj(id -> (2e6
                                        - (double) outcome.about(id)
                                                .amounts(RANKED)
                                                .get(0))
                                / 1e6))
                .containsExactly(0.96, 0.54, 0.0025, -0.04);
    }

    @Test
    void inDebtOnlyTheFirstEntryIsEvaluatedAndTheOthersKeepTheirChannels() {
        Outcome outcome = outcome(inDebt(thing(30)).until(21));

        assertThat(outcome.ticks(SATURATED)).isEqualTo(Cases.ticks(1, 20));
        assertThat(outcome.about(CONTROLLER).ticks(EVALUATED)).isEqualTo(Cases.ticks(0, 21));
        assertThat(outcome.about(THING).ticks(EVALUATED)).containsExactly(0L, 21L);
        assertThat(outcome(inDebt(thing(30)).at(21).move(THING, 90_000, 0).until(30))
                        .closes())
                .containsExactly("relevancy at 27");
    }

    @Test
    void aDormantActorClosesAtItsFirstEvaluationAfterTheAck() {
        Outcome outcome =
                outcome(thing(10, Fields.DORMANT).at(30).flush(THING).until(40)).about(THING);

        assertThat(outcome.ticks(OPENED)).containsExactly(0L, 30L);
        assertThat(outcome.closes()).containsExactly("dormancy at 6", "dormancy at 36");
        assertThat(outcome(thing(30, Fields.DORMANT).until(10)).closes()).containsExactly("dormancy at 4");
    }

    @Test
    void aMulticastNeedsAnOpenChannelOrAViewerInRange() {
        Match match = leaving(thing(10), 15_001).at(5).rpc(THING, "Spark");
        LongStream.of(12, 13, 20).forEach(tick -> match.at(tick).rpc(THING, "Explode"));

        Outcome outcome = outcome(match);

        assertThat(outcome.deliveries()).containsExactly("Explode at 12");
        assertThat(outcome.ticks(MISSED)).containsExactly(12L, 13L, 20L);
        assertThat(outcome.names(MISSED)).containsExactly("Spark", "Explode", "Explode");
        assertThat(outcome.misses()).containsExactly("channel-closed", "channel-closed", "no-channel");
    }

    @Test
    void aMulticastOnADormantActorIsLostUntilTheCloseIsAcknowledged() {
        Outcome outcome = outcome(thing(10, Fields.DORMANT)
                        .at(8)
                        .rpc(THING, "Explode")
                        .at(10)
                        .rpc(THING, "Explode"))
                .about(THING);

        assertThat(outcome.ticks(MISSED)).containsExactly(8L);
        assertThat(outcome.ticks(OPENED)).containsExactly(0L, 10L);
        assertThat(outcome.deliveries()).containsExactly("Explode at 10");
    }

    @Test
    void aDestructionInfoWaitsForTheViewerToComeNear() {
        Match match = thing(10, Fields.DORMANT)
                .at(10)
                .camera(A, 21_000, 0)
                .at(20)
                .destroy(THING)
                .at(80)
                .camera(A, 11_000, 0);

        Outcome outcome = outcome(match).about(THING).from(7);

        assertThat(outcome.names(BUNCH)).containsExactly("DESTRUCTION_INFO");
        assertThat(outcome.ticks(BUNCH)).containsExactly(80L);
    }

    @ParameterizedTest
    @CsvSource({"8, 0, 4", "100, 30, 50"})
    void theLimiterOffersTwoPlayerStatesAFrame(int players, long first, long interval) {
        Match match = world(30).with("Graph.Routing=Lyra", "PlayerState:ReplicationPeriodFrame=1");
        LongStream.range(0, players).forEach(number -> match.spawn(1000 + number, "PlayerState", 0, 0));

        Outcome outcome = outcome(match.until(first + 2 * interval)).about(1000);

        assertThat(outcome.ticks(EVALUATED)).containsExactly(first, first + interval, first + 2 * interval);
        assertThat(outcome.closes()).isEmpty();
    }

    /** From tick 4 on, the camera is this far from the Thing. */
    private static Match leaving(Match match, double distanceCm) {
        return match.at(4).camera(A, 1000 + distanceCm, 0).until(30);
    }
}
