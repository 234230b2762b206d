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

class LifeTest {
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
                .containsExactly(
                        "replicating 0.0 1.25", "grace 1.25 6.0", "not-relevant 6.0 10.0", "replicating 10.0 11.0");
        assertThat(asked.suggested()).containsExactly("Barrel:NetCullDistance=21100");
    }

    @Test
    void aFarPlacedActorIsKeptButStale() {
        Asked asked = life(walkAway(barrels().place(7, "Barrel", 1000, 0)));

        assertThat(asked.text())
                .contains("Kept on the client from 0.00 s, but Health was stale from 8.00 s to 10.00 s.");
        assertThat(asked.each("events", "event", "seconds"))
                .containsExactly("begin-play 0.0", "stale 8.0", "catch-up 10.0");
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

        assertThat(asked.each("events", "event", "seconds")).containsExactly("begin-play 1.0", "end-play 2.0");
        assertThat(asked.each("intervals", "state"))
                .containsExactly("level-not-loaded", "replicating", "level-not-loaded");
    }

    @Test
    void aDormantCopyEndsWhenItsDestructionInfoArrives() {
        Match match = barrels().spawn(7, "Barrel", 1000, 0, DORMANT);
        match.at(32).silent(1, true).at(64).destroy(7).at(96).silent(1, false);

        assertThat(life(match).each("events", "event", "seconds")).containsExactly("begin-play 0.0", "end-play 3.0");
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
                .contains(
                        "Explode 3.0 ",
                        "Spark 3.0 not-relevant",
                        "Explode 7.0 no-channel",
                        "Spark 11.0 channel-closed");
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
        assertThat(asked.text()).containsPattern("put off by saturation \\d\\d times");
    }

    @Test
    void aWindowBoundsTheStory() {
        Match match = walkAway(barrels().place(7, "Barrel", 1000, 0));

        Asked asked = Asked.of(match, new Window(9, 10), new Question("7", "1", null, null));

        assertThat(asked.each("intervals", "state", "from")).containsExactly("not-relevant 9.0");
        assertThat(asked.each("events", "event", "seconds", "until")).containsExactly("stale 8.0 10.0");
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
