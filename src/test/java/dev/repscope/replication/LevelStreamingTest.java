package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.inLevel;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Cases.worldOfTwo;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** G1, Z20. */
class LevelStreamingTest {
    @ParameterizedTest(name = "placed: {0}")
    @ValueSource(booleans = {true, false})
    void anUnloadClosesAtOnceAndAReloadSendsTheActorAfresh(boolean placed) {
        Match match = world().spawn(inLevel(THING, "Cave", placed)).change(THING, "Health");
        match.at(10)
                .level(A, "Cave", true)
                .at(20)
                .level(A, "Cave", false)
                .at(30)
                .level(A, "Cave", true);

        Outcome outcome = Outcome.of(match.until(300)).about(THING);

        assertThat(outcome.ticks(OPENED)).containsExactly(10L, 30L);
        assertThat(outcome.closes()).containsExactly("levelUnloaded at 20");
        assertThat(outcome.ticks(PROPERTY)).containsExactly(10L, 30L);
    }

    @Test
    void aReloadWakesADormantActorForThatConnectionAlone() {
        Match match = worldOfTwo().with("Thing:NetDormancy=DORM_DormantAll").spawn(inLevel(THING, "Cave", true));
        match.change(THING, "Health").level(A, "Cave", true).level(B, "Cave", true);
        match.at(20).level(A, "Cave", false).at(30).level(A, "Cave", true);

        Outcome outcome = Outcome.of(match.until(60)).about(THING);

        assertThat(outcome.on(A).ticks(PROPERTY)).containsExactly(0L, 30L);
        assertThat(outcome.on(A).closes()).containsExactly("dormancy at 4", "dormancy at 34");
        assertThat(outcome.on(B).ticks(OPENED)).containsExactly(0L);
    }

    @Test
    void sayingAgainThatALevelIsLoadedWakesNothing() {
        Match match = world().with("Thing:NetDormancy=DORM_DormantAll").spawn(inLevel(THING, "Cave", true));
        match.level(A, "Cave", true).at(30).level(A, "Cave", true);

        assertThat(Outcome.of(match.until(60)).about(THING).ticks(OPENED)).containsExactly(0L);
    }
}
