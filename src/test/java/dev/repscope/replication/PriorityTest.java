package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.ON_DEMAND;
import static dev.repscope.replication.Cases.OTHER;
import static dev.repscope.replication.Cases.PAWN;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.saturatedUntil;
import static dev.repscope.replication.Cases.unseen;
import static dev.repscope.replication.Cases.withPawn;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static dev.repscope.testing.Fields.HIDDEN;
import static dev.repscope.testing.Fields.OWNER_RELEVANCY;
import static dev.repscope.testing.Fields.owner;
import static dev.repscope.testing.Fields.priority;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.Spawn;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriorityTest {
    @ParameterizedTest(name = "({0}, {1}) scores {2}")
    @CsvSource(textBlock = """
             1000,    0, 32768
             1000, 1000, 16384
             8000,    0,  6554
                0, 3162, 16384
                0, 3163,  6554
             -500,    0, 16384
            -2000,    0,  6554
            -2001,    0,  3277
            """)
    void theFactorDependsOnDistanceAndDirection(double x, double y, long expected) {
        assertThat(afterAQuarterSecond(world().at(-8).spawn(THING, "Thing", x, y, ON_DEMAND)))
                .containsExactly(expected);
    }

    @Test
    void aHiddenActorHasNoFactor() {
        Match match = world().at(-8).spawn(THING, "Thing", -9000, 0, ON_DEMAND, HIDDEN);

        assertThat(afterAQuarterSecond(match)).containsExactly(16_384L);
    }

    @Test
    void theViewTargetCountsFourTimes() {
        Match match = world().at(-8).spawn(THING, "Hero", 0, 0, ON_DEMAND).view(A, View.of(THING));

        assertThat(afterAQuarterSecond(match)).containsExactly(196_608L);
    }

    @Test
    void aWeaponWithOwnerRelevancyIsScoredAsItsPawn() {
        Match match = withPawn(world()).at(-8).spawn(THING, "Thing", 0, 0, ON_DEMAND, OWNER_RELEVANCY, owner(PAWN));

        assertThat(afterAQuarterSecond(match)).containsExactly(196_608L);
    }

    @Test
    void theGamesOwnPriorityReplacesNetPriorityAndTheFactor() {
        Match match = world().at(-8)
                .spawn(THING, "Thing", 1000, 0, ON_DEMAND, priority(3))
                .event(sink -> sink.override(THING, A, new GameOverride(Edit.keep(), Edit.to(10.0), Edit.keep())));

        assertThat(afterAQuarterSecond(match)).containsExactly(163_840L);
    }

    @Test
    void newActorsAndDestructionsOutrankThePlayersOwnPawn() {
        Outcome outcome = Outcome.of(sixEntries());

        assertThat(outcome.actors(BUNCH)).containsExactly(1L, 2L, 3L, 4L, PAWN, 6L);
        assertThat(outcome.actors(RANKED)).containsExactly(1L, 2L, 6L, PAWN);
        assertThat(outcome.amounts(RANKED)).containsExactly(131_072L, 81_920L, 13_107L, 24_576L);
    }

    @Test
    void onlyActorsWithAChannelRiseByWaiting() {
        Outcome outcome = Outcome.of(saturatedUntil(0, sixEntries()).until(1)).at(1);

        assertThat(outcome.actors(BUNCH)).containsExactly(1L, 2L, 3L, PAWN, 4L, 6L);
        assertThat(outcome.amounts(RANKED)).containsExactly(131_072L, 102_400L, 13_107L, 49_152L);
    }

    @Test
    void tiesGoToActorsBeforeDestructionsAndThenByAscendingId() {
        Match match = world().place(1, "Thing", 0, 1000)
                .destroy(1)
                .spawn(5, "Thing", 0, 1000)
                .spawn(3, "Thing", 0, 1000);

        assertThat(Outcome.of(match).actors(BUNCH)).containsExactly(3L, 5L, 1L);
    }

    @Test
    void anActorDestroyedUnseenDoesNotFollowItsOwnerAfterwards() {
        Match match = world().spawn(unseen(OTHER))
                .spawn(new Spawn(1, "Thing", null, null, true, true, null, owner(OTHER)))
                .destroy(1)
                .move(OTHER, -FAR, 0)
                .spawn(2, "Thing", 0, 4000);

        // Its info keeps the factor 1, against 0.4 for the new actor.
        assertThat(Outcome.of(match).actors(BUNCH)).containsExactly(1L, 2L);
    }

    /** Two new actors, a game state, two destruction infos and the pawn, each with something to send at tick 0. */
    private static Match sixEntries() {
        return withPawn(world())
                .at(-4)
                .declare(Blueprint.of("GameState", "GameStateBase").property("Time"))
                .spawn(2, "GameState", 0, 0)
                .at(0)
                .spawn(1, "Thing", 1000, 0)
                .change(2, "Time")
                .place(3, "Thing", 1000, 0)
                .destroy(3)
                .place(4, "Thing", 4000, 0)
                .destroy(4)
                .change(PAWN, "Health")
                .spawn(6, "Thing", -3000, 0);
    }

    private static List<Long> afterAQuarterSecond(Match match) {
        return Outcome.of(match.at(0).force(THING)).about(THING).amounts(RANKED);
    }
}
