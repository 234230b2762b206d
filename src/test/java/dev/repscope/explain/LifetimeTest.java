package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.life;
import static dev.repscope.testing.Fields.DORMANT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Window;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

class LifetimeTest {
    /** The camera leaves at 1.25 s, after a test passed at 1 s, and is back at 10 s. Health changes at 8 s. */
    private static Match walkAway(Match match) {
        return match.at(40)
                .camera(1, -20_000, 0)
                .at(256)
                .change(7, "Health")
                .at(320)
                .camera(1, 0, 0)
                .until(352);
    }

    @Test
    void aFarSpawnedActorIsDestroyedAndRespawned() {
        Asked asked = life(walkAway(barrels().spawn(7, "Barrel", 1000, 0)));

        assertThat(asked.text())
                .contains("Destroyed on the client at 6.00 s, respawned at 10.00 s.")
                .contains("BeginPlay: respawned on the client; OnRep for Health.");
        assertThat(asked.each("intervals", "state", "from", "to"))
                .containsExactly("replicating 0 1.25", "grace 1.25 6", "not-relevant 6 10", "replicating 10 11");
        assertThat(asked.suggested()).containsExactly("Barrel:NetCullDistance=21100");
    }

    @Test
    void aFarPlacedActorIsKeptButStale() {
        Asked asked = life(walkAway(barrels().place(7, "Barrel", 1000, 0)));

        assertThat(asked.text())
                .contains("Kept on the client from 0.00 s, but Health was stale from 8.00 s to 10.00 s.");
        assertThat(asked.each("events", "event", "seconds")).containsExactly("begin-play 0", "stale 8", "catch-up 10");
    }

    @Test
    void aWakeIsNoBeginPlayAndBringsOnlyWhatChanged() {
        Match match = barrels().spawn(7, "Barrel", 1000, 0, DORMANT).change(7, "Health");
        match.at(32).flush(7).at(64).flush(7).change(7, "Health").until(96);

        assertThat(life(match).each("events", "text"))
                .containsExactly(
                        "BeginPlay: spawned on the client; OnRep for Health",
                        "Caught up, with no BeginPlay: it woke from dormancy",
                        "Caught up, with no BeginPlay: it woke from dormancy; OnRep for Health");
    }

    @Test
    void aPlacedActorBeginsAndEndsWithItsLevel() {
        Match match = barrels()
                .spawn(new Spawn(7, "Barrel", null, new Vector(0, 0, 0), false, true, "Cave", ActorFields.NONE));
        match.at(32).level(1, "Cave", true).at(64).level(1, "Cave", false).until(320);

        Asked asked = life(match);

        assertThat(asked.each("events", "event", "seconds")).containsExactly("begin-play 1", "end-play 2");
        assertThat(asked.each("intervals", "state"))
                .containsExactly("level-not-loaded", "replicating", "level-not-loaded");
    }

    @Test
    void aReloadSendsADormantActorAfresh() {
        Match match = barrels()
                .level(1, "Cave", true)
                .spawn(new Spawn(7, "Barrel", null, new Vector(0, 0, 0), false, true, "Cave", DORMANT));
        match.change(7, "Health")
                .at(64)
                .level(1, "CAVE", false)
                .at(96)
                .level(1, "Cave", true)
                .until(128);

        Asked asked = life(match);

        assertThat(asked.text()).contains("The client unloaded its level Cave at 2.00 s.");
        assertThat(asked.each("events", "event", "seconds")).endsWith("end-play 2", "begin-play 3", "catch-up 3");
        assertThat(asked.each("events", "text")).last().asString().endsWith("its channel opened; OnRep for Health");
    }

    @Test
    void namesTheLevelThatWasLoadedInstead() {
        Match match = barrels()
                .level(1, "Room_2", true)
                .spawn(new Spawn(7, "Barrel", null, new Vector(0, 0, 0), false, true, "Room_1", ActorFields.NONE));

        assertThat(life(match).text()).contains("has not loaded its level Room_1; it has Room_2.");
    }

    @Test
    void anInitialBunchIsNoUpdate() {
        Match match = barrels().spawn(7, "Barrel", 100, 0).at(8).change(7, "Health");

        assertThat(life(match).text()).contains("; 1 initial bunch and 1 update.");
    }

    @Test
    void tellsOfAPauseByTheGame() {
        Match match = barrels()
                .spawn(7, "Barrel", 100, 0)
                .at(32)
                .pause(7, 1, true)
                .at(64)
                .change(7, "Health");

        Asked asked = life(match.at(96).pause(7, 1, false).until(128));

        assertThat(asked.each("intervals", "state", "from"))
                .containsExactly("replicating 0", "paused 1", "replicating 3");
        assertThat(asked.text()).contains("Paused by the game", "Health stale for 1.00 s");
    }

    @Test
    void saysWhatSlowFramesLeaveOfTheRate() {
        Match match =
                barrels().with("NetSpeed=40000").spawn(7, "Barrel", 100, 0).until(32);

        assertThat(life(match.timed(tick -> tick / 8.0)).text())
                .contains("ran 8 of 32 ticks a second", "40,000 B/s yields about 10,000 B/s");
        assertThat(life(match.timed(tick -> tick / 31.0)).text()).doesNotContain("ticks a second");
    }

    @Test
    void givesTheReasonForADisconnect() {
        Match match = barrels().spawn(7, "Barrel", 100, 0).at(32).disconnect(1, "ConnectionTimeout");

        assertThat(life(match).text()).contains("The connection was dropped at 1.00 s: ConnectionTimeout.");
    }

    @Test
    void anOwnerOnlyActorNeverSleeps() {
        Match match = Match.exact()
                .spawn(7, "PlayerController", 0, 0, DORMANT)
                .join(1, 7)
                .until(64);

        assertThat(life(match).text()).contains("DORM_DormantAll has no effect");
        assertThat(life(barrels().spawn(7, "Barrel", 100, 0, DORMANT).until(64)).text())
                .doesNotContain("no effect");
    }

    @Test
    void aDormantCopyEndsWhenItsDestructionInfoArrives() {
        Match match = barrels().spawn(7, "Barrel", 1000, 0, DORMANT);
        match.at(32).silent(1, true).at(64).destroy(7).at(96).silent(1, false);

        assertThat(life(match).each("events", "event", "seconds")).containsExactly("begin-play 0", "end-play 3");
    }

    @Test
    void tellsOfEachCallDeliveredOrMissed() {
        Match match = walkAway(barrels().spawn(7, "Barrel", 1000, 0));
        match.at(96)
                .rpc(7, "Explode")
                .rpc(7, "Spark")
                .at(224)
                .rpc(7, "Explode")
                .at(352)
                .rpc(7, "Spark")
                .destroy(7);

        Asked asked = life(match);

        assertThat(asked.each("events", "rpc", "seconds", "reason"))
                .contains("Explode 3 ", "Spark 3 not-relevant", "Explode 7 no-channel", "Spark 11 channel-closed");
        assertThat(asked.text()).contains("RPCs: 1 delivered, 3 missed.", "Destroyed on the server at 11.00 s.");
    }

    @Test
    void foldsALifeThatRepeatsItself() {
        Match match = barrels().spawn(7, "Barrel", 1000, 0);
        for (int round = 0; round < 20; round++) {
            match.at(round * 320L + 40)
                    .camera(1, -20_000, 0)
                    .at(round * 320L + 320)
                    .camera(1, 0, 0);
        }

        Asked asked = life(match);

        assertThat(asked.text())
                .contains("destroyed 20 times and respawned 20 times", "The 3 states above repeat 19 more times");
        assertThat(asked.text().lines()).hasSizeLessThan(20);
        assertThat(asked.json().get("intervals")).hasSize(61);
    }

    @Test
    void shortWaitsUnderSaturationAreOneInterval() {
        Match match = barrels().with("NetSpeed=3200").spawn(7, "Barrel", 1000, 0);
        match.during(0, 63, tick -> tick.resize(7, "Health", 2000)).until(96);

        Asked asked = life(match);

        assertThat(asked.each("intervals", "state")).containsExactly("replicating");
        assertThat(asked.text()).containsPattern("deferred by saturation \\d\\d times");
    }

    @Test
    void aWindowBoundsTheStory() {
        Match match = walkAway(barrels().place(7, "Barrel", 1000, 0));

        Asked asked = Asked.of(match, new Window(9, 10), new Question("7", "1", null, null));

        assertThat(asked.each("intervals", "state", "from")).containsExactly("not-relevant 9");
        assertThat(asked.each("events", "event", "seconds", "until")).containsExactly("stale 8 10");
    }

    @Test
    void beingOutOfRangeBeforeFirstMeetingAnActorNeedsNoFix() {
        Match match = barrels().spawn(7, "Barrel", 20_000, 0).at(64).camera(1, 10_000, 0);

        assertThat(life(match).json().get("fix").isNull()).isTrue();
    }

    @Test
    void anActorThatNeverCameInRangeIsFixedAtItsNearest() {
        Match match = barrels()
                .spawn(7, "Barrel", 20_000, 0)
                .at(32)
                .camera(1, 4000, 0)
                .at(64)
                .camera(1, 0, 0);

        Asked asked = life(match);

        assertThat(asked.text()).contains("Never on the client", "at 160 m to 200 m");
        assertThat(asked.suggested()).containsExactly("Barrel:NetCullDistance=16100");
    }
}
