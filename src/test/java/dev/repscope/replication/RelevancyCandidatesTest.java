package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.CONTROLLER_B;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An actor out of range is not checked for a while, and must still be found in the very tick in which it comes into range. */
class RelevancyCandidatesTest {
    /** The cull distance is 15,000, and a tick closes the gap by 100: it is 14,950 in tick 101. */
    @ParameterizedTest(name = "the camera takes steps of {0}, and the actor of {1}")
    @CsvSource({"100, 0", "0, 100", "50, 50", "300, -200"})
    void aSlowApproachOpensOnTime(double cameraStepCm, double actorStepCm) {
        Match match = world().spawn(THING, "Thing", 25_050, 0);
        for (int tick = 1; tick <= 110; tick++) {
            match.at(tick).camera(A, tick * cameraStepCm, 0).move(THING, 25_050 - tick * actorStepCm, 0);
        }

        assertThat(opens(match)).containsExactly(101L);
    }

    @Test
    void aCameraThatJumpsFindsItAtOnce() {
        assertThat(opens(farThing().at(9).camera(A, FAR, 0))).containsExactly(9L);
    }

    @Test
    void aClientThatJoinsBesideItFindsItAtOnce() {
        Match match = world().spawn(THING, "Thing", 0, 0).at(9).spawn(CONTROLLER_B, "Controller", 0, 0);

        assertThat(opens(match.join(B, CONTROLLER_B))).containsExactly(0L, 9L);
    }

    @Test
    void aLongerCullDistanceFindsItAtOnce() {
        assertThat(opens(farThing().at(9).set(THING, Fields.cullDistance(2 * FAR))))
                .containsExactly(9L);
    }

    private static Match farThing() {
        return world().spawn(THING, "Thing", FAR, 0);
    }

    private static List<Long> opens(Match match) {
        return Outcome.of(match.until(110)).about(THING).ticks(OPENED);
    }
}
