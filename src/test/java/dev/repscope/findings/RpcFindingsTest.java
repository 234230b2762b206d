package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RpcFindingsTest {
    private static Match barrelAt(double x) {
        Blueprint barrel = Blueprint.actor("Barrel")
                .reliableMulticast("Ragdoll", 8)
                .unreliableMulticast("Spark", 8)
                .reliableClient("Notify", 8);
        return match().declare(barrel).spawn(7, "Barrel", x, 0).until(600).at(0);
    }

    @Test
    void aPlayerWhoWalksUpHasMissedTheMulticast() {
        Finding finding = only(
                "missed-multicast",
                barrelAt(20_000).at(30).rpc(7, "Ragdoll").at(270).camera(1, 19_000, 0));

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding)).contains("from 200 m, against a cull distance of 150 m", "received the actor 8");
    }

    @Test
    void forARareReliableCallTheDelayDoesNotMatter() {
        Supplier<Match> walkUp =
                () -> barrelAt(20_000).at(420).camera(1, 19_000, 0).at(60);

        assertThat(text(only("missed-multicast", walkUp.get().rpc(7, "Ragdoll"))))
                .contains("missed once", "from 200 m", "received the actor 12");
        assertThat(Findings.of(walkUp.get().rpc(7, "Spark"))).isEmpty();
        assertThat(Findings.of(walkUp.get().during(60, 70, tick -> tick.rpc(7, "Ragdoll"))))
                .isEmpty();
    }

    @Test
    void aMissIsCountedOnceHoweverOftenTheActorArrives() {
        Match match = barrelAt(20_000)
                .at(30)
                .rpc(7, "Ragdoll")
                .at(60)
                .camera(1, 19_000, 0)
                .at(90)
                .camera(1, 0, 0)
                .at(500)
                .camera(1, 19_000, 0);

        assertThat(only("missed-multicast", match).title()).contains("missed once");
    }

    @Test
    void aLateJoinerHasMissedItToo() {
        Finding finding = only(
                "missed-multicast",
                barrelAt(1000).at(30).rpc(7, "Ragdoll").at(500).join(2));

        assertThat(text(finding)).contains("connection 2", "by joining late");
    }

    @Test
    void anUnreliableMulticastIsMissedDuringTheGracePeriod() {
        Match match = barrelAt(1000).at(30).camera(1, -16_000, 0).at(60).rpc(7, "Spark");

        assertThat(text(only("missed-multicast", match))).contains("from 170 m", "while it held the actor");
    }

    @Test
    void aPlayerTwoKilometresAwayMissesNothing() {
        Match match = barrelAt(200_000)
                .place(8, "Barrel", 200_000, 0)
                .at(30)
                .rpc(7, "Ragdoll")
                .rpc(8, "Ragdoll");

        assertThat(Findings.of(match)).isEmpty();
    }

    @Test
    void sixOfEightPelletsAreOverTheCap() {
        Match match = barrelAt(1000).at(30).times(8, pellet -> pellet.rpc(7, "Spark"));
        Finding finding = only("rpc-over-cap", match);

        assertThat(text(finding)).contains("2 sent and 6 dropped, with bandwidth to spare");
        assertThat(Findings.after(finding, 0, match)).isEmpty();
    }

    @Test
    void twoCallsAreWithinTheCap() {
        assertThat(Findings.of(barrelAt(1000).at(30).times(2, pellet -> pellet.rpc(7, "Spark"))))
                .isEmpty();
    }

    @Test
    void anUnreliableMulticastDiesWithItsActor() {
        Match match = barrelAt(1000).at(30).rpc(7, "Spark").destroy(7);
        Finding finding = only("rpc-lost-on-close", match);

        assertThat(text(finding)).contains("closed in the same tick");
        assertThat(Findings.after(finding, 0, match)).isEmpty();
    }

    @Test
    void aCallLostToADisconnectIsNotTheGamesFault() {
        assertThat(Findings.of(barrelAt(1000).at(30).rpc(7, "Spark").disconnect(1)))
                .isEmpty();
    }

    @Test
    void aClientRpcNeedsAnOwner() {
        assertThat(Findings.of(barrelAt(1000).at(30).rpc(7, "Notify"))).containsExactly("warning rpc-no-owner");
        assertThat(Findings.of(ownedBarrel().at(30).rpc(7, "Notify"))).isEmpty();
    }

    @Test
    void aCallWithNoOwnerIsAskedAboutOnAConnectionThatWasThere() {
        Match match = barrelAt(1000).at(450).disconnect(1).join(2).at(510).rpc(7, "Notify");

        assertThat(only("rpc-no-owner", match).commands().get(0).arguments())
                .containsExactly("--actor", "7", "--connection", "2", "--at", "17.000");
    }

    @Test
    void theReliableBufferWarnsFromHalfFullAndThenOverflows() {
        assertThat(Findings.of(flood(250))).doesNotContain("warning reliable-overflow", "error reliable-overflow");
        assertThat(Findings.of(flood(260))).contains("warning reliable-overflow");

        Finding finding = only("reliable-overflow", flood(600));
        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(text(finding)).contains("511 unacknowledged", "connection 2 was disconnected at 1.00 s by Notify");
    }

    private static Match ownedBarrel() {
        return barrelAt(1000).spawn(2, "PlayerController", 0, 0).join(2, 2).set(7, owner(2));
    }

    /** Each call fills a bunch of its own. */
    private static Match flood(int calls) {
        return ownedBarrel().at(30).times(calls, call -> call.rpc(7, "Notify", 5000));
    }
}
