package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.GraphCases.A;
import static dev.repscope.replication.GraphCases.B;
import static dev.repscope.replication.GraphCases.CONTROLLER;
import static dev.repscope.replication.GraphCases.OTHER;
import static dev.repscope.replication.GraphCases.THING;
import static dev.repscope.replication.GraphCases.evaluations;
import static dev.repscope.replication.GraphCases.outcome;
import static dev.repscope.replication.GraphCases.thing;
import static dev.repscope.replication.GraphCases.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The graph's rules that the worked cases leave out. */
class GraphNodesTest {
    private static final long PAWN = 9;
    private static final String LYRA = "Graph.Routing=Lyra";

    @Test
    void anActorsOwnFrequencyAndCullDistanceAreIgnored() {
        Match match = world(10).spawn(THING, "Thing", 1000, 0, Fields.frequency(30), Fields.cullDistance(10));

        assertThat(evaluations(match.until(6), THING)).containsExactly(0L, 3L, 6L);
    }

    @Test
    void aStaticActorIsCulledByWhereItFirstWas() {
        Match match = thing(30).with("Thing:GraphNode=Spatialize_Static").at(1).move(THING, 90_000, 0);

        assertThat(evaluations(match.at(4).camera(A, 90_000, 0).until(9), THING))
                .containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void aVastCullDistanceOverTinyCellsCostsNothing() {
        Match match =
                world(30, Fields.cullDistance(1e12)).with("Graph.CellSize=100").spawn(THING, "Thing", 1e8, -1e8);

        assertThat(evaluations(match.until(1), THING)).containsExactly(0L, 1L);
    }

    @Test
    void aStartupActorInInitialDormancyWaitsForItsFirstFlush() {
        Match match = world(30, Fields.dormancy(Dormancy.INITIAL)).place(THING, "Thing", 1000, 0);

        assertThat(outcome(match.at(7).flush(THING)).about(THING).ticks(OPENED)).containsExactly(7L);
    }

    @Test
    void anActorThatLyraDoesNotRouteGoesAndStaysWithItsOwner() {
        Match match = world(30, Fields.OWNER_RELEVANCY)
                .with(LYRA, "Hero:ReplicationPeriodFrame=10")
                .spawn(PAWN, "Hero", 1000, 0)
                .spawn(THING, "Thing", 90_000, 0, Fields.owner(PAWN))
                .spawn(OTHER, "Thing", 0, 0)
                .at(11)
                .move(PAWN, 90_000, 0)
                .until(30);

        Outcome outcome = outcome(match);

        assertThat(outcome.at(10).actors(EVALUATED)).containsExactly(CONTROLLER, PAWN, THING);
        assertThat(outcome.about(THING).ticks(EVALUATED)).containsExactly(0L, 10L);
        assertThat(outcome.closes()).containsExactly("relevancy at 26", "relevancy at 26");
        assertThat(outcome.about(OTHER).entries()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Basic, 1", "Lyra, 2"})
    void onlyTheBasicGraphKeepsAnOwnerOnlyActorWithItsFirstOwner(String routing, long receiver) {
        Match match = withB(world(30, Fields.OWNER_ONLY))
                .with("Graph.Routing=" + routing)
                .spawn(THING, "Thing", 0, 0, Fields.owner(CONTROLLER))
                .at(1)
                .set(THING, Fields.owner(102));

        Outcome outcome = outcome(match).about(THING).at(1);

        assertThat(outcome.on(receiver).ticks(EVALUATED)).hasSize(1);
        assertThat(outcome.ticks(EVALUATED)).hasSize(1);
    }

    @Test
    void lyraSendsAPlayerItsOwnStateInEverySecondFrame() {
        Match match = world(30).with(LYRA).spawn(THING, "PlayerState", 0, 0, Fields.owner(CONTROLLER));

        assertThat(evaluations(match.until(5), THING)).containsExactly(0L, 2L, 4L);
    }

    @Test
    void aMulticastOpensAnOwnerOnlyActorForEveryone() {
        Match match = withB(world(30, Fields.OWNER_ONLY)).spawn(THING, "Thing", 90_000, 0, Fields.owner(CONTROLLER));

        Outcome onB = outcome(match.at(2).rpc(THING, "Explode").until(12)).on(B);

        assertThat(onB.deliveries()).containsExactly("Explode at 2");
        assertThat(onB.closes()).containsExactly("relevancy at 10");
    }

    @Test
    void aMulticastDoesNotOpenADependentFromAfar() {
        Match match = world(30, Fields.OWNER_RELEVANCY)
                .with(LYRA)
                .spawn(PAWN, "Hero", 90_000, 0)
                .spawn(THING, "Thing", 90_000, 0, Fields.owner(PAWN));

        assertThat(outcome(match.at(2).rpc(THING, "Explode")).misses()).containsExactly("no-channel");
    }

    @Test
    void aTornOffActorGetsOneLastEvaluation() {
        Outcome outcome = outcome(thing(10).at(1).tearOff(THING).until(12)).about(THING);

        assertThat(outcome.ticks(EVALUATED)).containsExactly(0L, 3L);
        assertThat(outcome.closes()).containsExactly("tearOff at 3");
    }

    @Test
    void aTemporaryActorIsSentAgainOnceItsCloseIsAcknowledged() {
        assertThat(outcome(thing(30, Fields.TEMPORARY).until(9)).about(THING).ticks(OPENED))
                .containsExactly(0L, 4L, 8L);
    }

    @Test
    void trickleSendsOneCulledSleeperInEachFrame() {
        Match match = world(30, Fields.DORMANT).with("Net.RepGraph.TrickleDistCullOnDormancyNodes=1");
        LongStream.of(11, 12, 13).forEach(id -> match.spawn(id, "Thing", 12_000, 12_000));

        Outcome outcome = outcome(match.until(30)).from(1);

        assertThat(outcome.actors(OPENED)).containsExactly(13L, 12L, 11L);
        assertThat(outcome.ticks(OPENED)).containsExactly(10L, 11L, 12L);
    }

    @Test
    void aSleeperWhoseCellsGoUnseenIsDestroyedAndSentAgainOnReturn() {
        Match match = thing(30, Fields.DORMANT)
                .with("Net.RepGraph.DormantDynamicActorsDestruction=1")
                .at(10)
                .camera(A, 90_000, 0)
                .at(220)
                .camera(A, 0, 0);

        Outcome outcome = outcome(match).about(THING).from(10);

        assertThat(outcome.names(BUNCH)).containsExactly("DESTRUCTION_INFO", "INITIAL");
        assertThat(outcome.ticks(BUNCH)).containsExactly(209L, 220L);
    }

    @Test
    void aWaitingDestructionInfoIsLookedAtOnlyAfterHalfTheDistance() {
        Match match = thing(30, Fields.DORMANT)
                .at(10)
                .camera(A, 17_000, 0)
                .destroy(THING)
                .at(20)
                .camera(A, 9_501, 0)
                .at(30)
                .camera(A, 9_500, 0);

        assertThat(outcome(match).about(THING).from(10).ticks(BUNCH)).containsExactly(30L);
    }

    private static Match withB(Match match) {
        return match.spawn(102, "Controller", 0, 0).join(B, 102);
    }
}
