package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.life;
import static dev.repscope.explain.Asked.moment;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.OWNER_RELEVANCY;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers under Replication Graph and Iris, at 32 Hz. */
class SystemsTest {
    private static Match graph(String... settings) {
        return barrels().with("Replication=Graph").with(settings);
    }

    private static Match iris(String... settings) {
        return barrels().with("Replication=Iris").with(settings);
    }

    @ParameterizedTest
    @CsvSource({
        "Graph, Barrel:ReplicationPeriodFrame=10",
        "Graph, Graph.FrequencyBuckets=7",
        "Graph, Barrel:GraphNode=Dependent",
        "Iris, Barrel:IrisPollFrequency=3"
    })
    void itIsSentInTheTickInWhichItIsSaidToBeDue(String system, String setting) {
        Match match = barrels().with("Replication=" + system, setting, "Pawn:NetUpdateFrequency=8");
        match.spawn(6, "Pawn", 100, 0)
                .spawn(7, "Barrel", 100, 0, owner(6))
                .during(0, 64, tick -> tick.change(7, "Health"));
        int checked = 0;

        for (int tick = 20; tick < 32; tick++) {
            Matcher due = Pattern.compile("due in (\\d+) ticks")
                    .matcher(moment(match, tick / 32.0).at("/verdict"));
            if (due.find()) {
                int next = tick + Integer.parseInt(due.group(1));
                assertThat(moment(match, (next - 1) / 32.0).at("/copy")).isEqualTo("stale");
                assertThat(moment(match, next / 32.0).at("/copy")).isEqualTo("current");
                checked++;
            }
        }
        assertThat(checked).isPositive();
    }

    @Test
    void theGraphStopsUpdatesAtOnceAndClosesAtTheCloseFrame() {
        Match match = graph("Graph.FrequencyBuckets=1")
                .spawn(7, "Barrel", 100, 0)
                .at(32)
                .camera(1, -20_000, 0)
                .until(64);

        // Last due at tick 31, so it closes at 31 + period 1 + timeout 4 + 2.
        assertThat(moment(match, 1).text()).contains("its close frame comes at 1.19 s");
        assertThat(life(match).text())
                .contains(
                        "its updates stop at once",
                        "1.19 s EndPlay: destroyed on the client, because its channel reached its close frame");
    }

    @Test
    void aStaticActorThatMovedIsRoutedAsDynamic() {
        Match match = graph("Barrel:GraphNode=Spatialize_Static")
                .spawn(7, "Barrel", 40_000, 0)
                .at(8)
                .move(7, 100, 0)
                .until(64);

        assertProven(moment(match, 2), "Barrel:GraphNode=Spatialize_Dynamic");
    }

    @Test
    void aDependentOfASleepingOwnerIsNotCalledDue() {
        Match match = graph("Graph.Routing=Lyra")
                .spawn(6, "Barrel", 100, 0, DORMANT)
                .declare(Blueprint.actor("Lid").property("Open"));
        match.spawn(7, "Lid", 100, 0, owner(6), OWNER_RELEVANCY)
                .at(32)
                .change(7, "Open")
                .until(64);

        assertThat(moment(match, 2).at("/verdict")).contains("due only with its owner, which is not being sent");
        assertProven(moment(match, 2), "Lid:GraphNode=Spatialize_Dynamic");
    }

    @Test
    void aDependentOfASlowOwnerStaysADependent() {
        Match match = graph("Graph.Routing=Lyra", "Graph.FrequencyBuckets=1", "Pawn:NetUpdateFrequency=1");
        match.spawn(6, "Pawn", 100, 0)
                .spawn(7, "Barrel", 100, 0, owner(6), OWNER_RELEVANCY)
                .at(9)
                .change(7, "Health");

        assertProven(moment(match.until(32), 0.5), "Pawn:ReplicationPeriodFrame=8");
    }

    @Test
    void theGraphSendsATemporaryActorAgain() {
        Match match = graph().spawn(7, "Barrel", 100, 0, TEMPORARY)
                .at(32)
                .change(7, "Health")
                .until(64);

        assertThat(moment(match, 2).at("/copy")).isEqualTo("current");
        assertThat(life(match).each("intervals", "state")).doesNotContain("temporary");
    }

    @Test
    void aTemporaryActorWaitsForTheAckOfItsLastClose() {
        Match match =
                graph("Graph.FrequencyBuckets=1", "Model.AckDelayTicks=16").spawn(7, "Barrel", 100, 0, TEMPORARY);

        Asked asked = moment(match.at(4).change(7, "Health").until(32), 0.25);

        assertThat(asked.at("/verdict")).contains("the close of its previous channel is not yet acknowledged");
        assertProven(asked, "Barrel:bNetTemporary=false");
    }

    @Test
    void aMulticastOpensAnOwnerOnlyActorForEveryone() {
        Match match = graph().spawn(7, "Barrel", 100, 0, OWNER_ONLY)
                .at(32)
                .rpc(7, "Explode")
                .until(64);

        assertThat(life(match).text())
                .contains("1.00 s BeginPlay: spawned on the client, because an RPC forced its channel open");
    }

    @Test
    void aSleeperThatTheGraphDestroysIsNotCalledDestroyedOnTheServer() {
        Match match = graph("Net.RepGraph.DormantDynamicActorsDestruction=1", "Net.RepGraph.DormantCellsTTLDefault=8");
        match.spawn(7, "Barrel", 100, 0, DORMANT).at(32).camera(1, -90_000, 0).until(64);

        assertThat(life(match).text()).contains("its cells went unseen").doesNotContain("server had destroyed");
    }

    @Test
    void aGhostIsPutDownToTheDestructionDistance() {
        Match match = graph().spawn(7, "Barrel", 100, 0, DORMANT)
                .at(32)
                .camera(1, -20_000, 0)
                .at(40)
                .destroy(7)
                .until(64);

        assertThat(moment(match, 2).at("/verdict"))
                .contains("Still on the client", "within 150 m (Graph.DestructInfoMaxDistance)");
    }

    @Test
    void aDistantObjectWaitsForItsAccumulatedPriority() {
        Match match =
                iris().spawn(7, "Barrel", 12_000, 0).at(32).change(7, "Health").until(64);

        Asked asked = moment(match, 35 / 32.0);

        assertThat(asked.at("/verdict")).contains("waiting for its accumulated priority, now 0.4, to reach 1");
        assertProven(asked, "Barrel:IrisPrioritizer=Fixed");
    }

    @Test
    void noRateLiftsThePacketLimit() {
        Match match =
                iris("NetSpeed=1000000").declare(Blueprint.of("Hog", "Actor").property("Blob", 7000));
        for (int id = 1; id < 7; id++) {
            match.spawn(id, "Hog", 100, 0).change(id, "Blob");
        }
        Asked asked = moment(match.spawn(7, "Hog", 100, 0).change(7, "Blob").until(8), 0);

        assertThat(asked.text()).contains("Iris writes at most 3 packets a tick, whatever the rate");
        assertProven(asked, "net.Iris.ReplicationWriterMaxAllowedPacketsIfNotHugeObject=7");
    }

    @Test
    void irisDropsTheOldestOfTooManyMulticasts() {
        Match match = iris().spawn(7, "Barrel", 100, 0)
                .at(32)
                .times(12, tick -> tick.rpc(7, "Spark"))
                .until(64);

        assertThat(life(match).text())
                .contains("10 delivered, 2 missed", "net.UnreliableRPCQueueSize")
                .doesNotContain("MaxRPCPerNetUpdate");
    }

    @Test
    void underIrisAnUnreliableMulticastOvertakesAChangeAndAFlushMayComeLast() {
        Match polled = iris().spawn(7, "Barrel", 100, 0, frequency(1))
                .at(32)
                .change(7, "Health")
                .rpc(7, "Spark")
                .until(64);
        Match flushed = iris().spawn(7, "Barrel", 100, 0, DORMANT)
                .at(32)
                .change(7, "Health")
                .flush(7)
                .until(64);

        assertThat(life(polled).text()).contains("Spark overtook a change: it did not wait for a poll");
        assertThat(life(flushed).each("incidents", "event")).isEmpty();
        assertThat(life(flushed).text()).contains("it was flushed; OnRep for Health");
    }

    private static void assertProven(Asked asked, String... settings) {
        assertThat(asked.suggested()).as(asked.text()).containsExactly(settings);
        assertThat(asked.at("/fix/proven")).isEqualTo("true");
    }
}
