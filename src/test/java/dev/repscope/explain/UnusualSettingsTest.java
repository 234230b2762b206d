package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.life;
import static dev.repscope.explain.Asked.moment;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers that are right only if they ask the system, and do not assume the usual flags and settings. At 32 Hz. */
class UnusualSettingsTest {
    private static final String GRAPH = "Replication=Graph";

    private static Match barrel(String settings) {
        return barrels().with(settings.split(" ")).spawn(7, "Barrel", 1000, 0);
    }

    private static String playersList(Match match) {
        return Asked.of(match, new Question(null, "1", null, null)).text();
    }

    private static View secondPlayerAt(double xCm) {
        return new View(1, new Vector(xCm, 0, 0), null, null, null);
    }

    @ParameterizedTest
    @CsvSource({
        "Barrel:NetUpdateFrequency=0, it got no update",
        "Replication=Graph Barrel:NetUpdateFrequency=0, it got no update",
        "Barrel:bNetTemporary=true Barrel:NetDormancy=DORM_DormantAll, it is bNetTemporary",
        "Barrel:NetDormancy=DORM_DormantAll net.DormancyHysteresis=10, it is dormant"
    })
    void aValueThatNeverArrivesIsListedWithItsCause(String settings, String cause) {
        assertThat(playersList(barrel(settings).at(64).change(7, "Health").until(200)))
                .contains("had a stale Health for at least", cause);
    }

    @Test
    void soIsOneOfAnActorThatStoppedReplicating() {
        Match match = barrel("Replication=Default").at(64).set(7, Fields.role(Role.NONE));

        assertThat(playersList(match.change(7, "Health").until(200))).contains("its RemoteRole is None");
    }

    @Test
    void soIsOneOnAChannelThatNeverTimesOut() {
        Match match =
                barrel(GRAPH + " Barrel:ActorChannelFrameTimeout=0").at(64).camera(1, -20_000, 0);

        assertThat(playersList(match.change(7, "Health").until(200))).contains("keeps it while it is not relevant");
    }

    @Test
    void irisIsSaturatedAtItsPacketLimitAndNotAtTheRate() {
        Match match = barrels().with("Replication=Iris", "NetSpeed=1000000");
        match.declare(Blueprint.actor("Hog").property("Blob", 7000));
        for (int id = 1; id <= 20; id++) {
            match.spawn(id, "Hog", 100, 0).change(id, "Blob");
        }

        assertThat(playersList(match.until(32))).contains("at its limit of 3 packets a tick");
    }

    @Test
    void withDormancyOffOnlyWakingTheClassHelps() {
        Match match =
                barrels().with("net.DormancyEnable=0").place(7, "Barrel", 1000, 0, Fields.dormancy(Dormancy.INITIAL));

        Asked asked = moment(match.at(32).flush(7).change(7, "Health").until(128), 3);

        assertThat(asked.text()).contains("no flush ends").doesNotContain("never flushed", "first flush");
        assertThat(asked.suggested()).containsExactly("Barrel:NetDormancy=DORM_Awake");
        assertThat(asked.at("/fix/proven")).isEqualTo("true");
    }

    @Test
    void aTimeoutIsNoticedOnlyWhenTheActorIsDue() {
        Match match = barrel("Barrel:NetUpdateFrequency=0.1").at(32).camera(1, -20_000, 0);

        assertThat(moment(match.until(400), 8).text())
                .contains(
                        "kept until it is next due",
                        "the server looks only when the actor is due, and it is due after 10.")
                .doesNotContain("runs out at");
    }

    @Test
    void aPlacedActorThatLostItsOwnerIsNotOnTheClient() {
        Match match = barrels()
                .spawn(20, "PlayerController", 0, 0)
                .join(2, 20)
                .place(7, "Barrel", 1000, 0, Fields.OWNER_ONLY, owner(20))
                .place(8, "Barrel", 2000, 0, Fields.OWNER_ONLY, owner(20))
                .at(32)
                .set(7, owner(8));

        assertThat(Asked.of(match.until(330), new Question("Barrel", "2", null, 9.0))
                        .text())
                .contains("7 10 m yes no", "8 20 m yes yes");
    }

    @Test
    void aLostCloseIsNotBlamedOnTheDistanceOfDestructionInfos() {
        Match match = barrel(GRAPH).at(32).loss(1, 1).destroy(7).until(64);

        assertThat(moment(match, 1.1).text())
                .contains("packet that was lost")
                .doesNotContain("DestructInfoMaxDistance");
    }

    @ParameterizedTest
    @CsvSource({"Replication=Graph, 9", "Replication=Iris, 11"})
    void aSlowServersWaitIsCountedInItsOwnTicks(String system, int period) {
        Match match = barrel(system + " Barrel:ReplicationPeriodFrame=60").timed(tick -> tick / 10.0);

        Asked asked = moment(match.at(10).change(7, "Health").until(40), 2);

        assertThat(asked.suggested()).containsExactly("Barrel:ReplicationPeriodFrame=" + period);
    }

    @Test
    void aSplitScreenPlayersTeleportIsNoPopIn() {
        Match match = barrels().view(1, secondPlayerAt(0)).spawn(7, "Barrel", 99_000, 0);
        match.at(150).view(1, secondPlayerAt(10));
        match.at(160).view(1, secondPlayerAt(98_000)).until(200);

        assertThat(moment(match, 4.5).text()).contains("No change is needed");
        assertThat(playersList(match)).contains("teleported").doesNotContain("popped in");
    }

    @ParameterizedTest
    @ValueSource(strings = {GRAPH, "Replication=Iris"})
    void aMissedCallIsMeasuredFromTheNearestCamera(String system) {
        Match match = barrels().with(system).view(1, secondPlayerAt(30_000)).spawn(7, "Barrel", 50_000, 0);

        assertThat(life(match.at(32).rpc(7, "Explode").until(64)).text())
                .contains("Explode missed")
                .doesNotContain("500 m");
    }

    @ParameterizedTest
    @CsvSource({"Replication=Graph, GraphNode=RelevantAllConnections", "Replication=Iris, IrisFilter=None"})
    void theRouteIsTheActorsOwn(String system, String route) {
        Match match = barrels().with(system).spawn(7, "Barrel", 50_000, 0, Fields.ALWAYS_RELEVANT);

        assertThat(moment(match.until(64), 1).text()).contains("Routed as Barrel:" + route);
    }

    @Test
    void anAdaptiveWaitNamesTheFrequencyInForce() {
        Match match = barrels().with("net.UseAdaptiveNetUpdateFrequency=1").spawn(7, "Barrel", 1000, 0, frequency(100));

        assertThat(moment(match.until(400), 10).text()).contains("100, which adaptive frequency has slowed to 2");
    }
}
