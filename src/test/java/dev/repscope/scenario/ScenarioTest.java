package dev.repscope.scenario;

import static dev.repscope.scenario.Geometry.distance;
import static dev.repscope.scenario.Geometry.metres;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioTest {
    @ParameterizedTest
    @EnumSource
    void theSeedAloneDecidesTheMatch(Scenario scenario) {
        EventSource match = scenario.source(1, 7);
        Census first = Census.of(match);

        assertThat(first.lastTick).isEqualTo(30);
        assertThat(Census.of(match).moveHash).isEqualTo(first.moveHash);
        assertThat(Census.of(scenario.source(1, 8)).moveHash).isNotEqualTo(first.moveHash);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, 1e9})
    void refusesALengthThatNoMatchHas(double seconds) {
        assertThatThrownBy(() -> Scenario.ARENA.source(seconds, 1)).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void arenaStaysValidRoundAfterRoundAndHasLateJoiners(long seed) {
        Census arena = Census.of(Scenario.ARENA.source(160, seed));

        assertThat(arena.joinTicks).hasSize(11).endsWith(46L * 30, 64L * 30);
        assertThat(arena.positionsOf(Framework.CONTROLLER)).hasSize(10);
    }

    @Test
    void royaleHoldsItsStatedLoad() {
        Census royale = Census.of(Scenario.ROYALE.source(0.5, 1));

        assertThat(royale.joinTicks).hasSize(100);
        assertThat(royale.positionsOf("BP_Loot")).hasSize(40_000);
        assertThat(royale.positionsOf("BP_Prop")).hasSize(8_000);
        assertThat(royale.actors.values().stream().filter(Spawn::placed)).hasSize(48_000);
        assertThat(royale.movesInLastTick).isEqualTo(2_000 + 100);
    }

    @Test
    void fightsGatherRoyalePlayers() {
        List<Vector> players = Census.of(Scenario.ROYALE.source(60, 1)).positionsOf(Framework.CHARACTER);

        // Spread evenly, a player would have 0.3 others within 80 m.
        assertThat(players)
                .anyMatch(one -> players.stream()
                                .filter(other -> distance(one, other) < metres(80))
                                .count()
                        >= 10);
    }

    @Test
    void scalingRoyaleAddsSceneryAndLeavesThePlayAlone() {
        Census scaled = Census.of(Scenario.scaledRoyale(0.5, 1, 2, 3));

        assertThat(scaled.positionsOf("BP_Loot")).hasSize(80_000);
        assertThat(scaled.positionsOf("BP_Prop"))
                .hasSize(24_000)
                .filteredOn(prop -> prop.x() > metres(2_000))
                .hasSize(16_000);
        assertThat(scaled.moveHash).isEqualTo(Census.of(Scenario.ROYALE.source(0.5, 1)).moveHash);
    }

    @Test
    void everyoneInTheCrowdIsInRangeOfEveryoneElse() {
        Census crowd = Census.of(Scenario.CROWD.source(10, 1));

        assertThat(crowd.positionsOf("BP_Mover")).hasSize(2_000).allMatch(ScenarioTest::inPlaza);
        assertThat(crowd.positionsOf(Framework.CHARACTER)).hasSize(100).allMatch(ScenarioTest::inPlaza);
    }

    @Test
    void labHasThePublishedSetUp() {
        Census lab = Census.of(Scenario.LAB.source(35, 1));

        assertThat(lab.positionsOf("ResourceNode")).hasSize(5_001);
        assertThat(lab.positionsOf("Npc")).hasSize(300);
        assertThat(lab.movesInLastTick).isEqualTo(300 + 7);
        // Player 0 stands still. Player 4 went to (0, 500) at 5 s and has walked 150 m of a 100 m square.
        assertThat(lab.positionsOf(Framework.CHARACTER))
                .hasSize(8)
                .contains(Geometry.ground(500, 0), Geometry.ground(100, 550));
    }

    @Test
    void labPlayersWaitAtTheCentreFirst() {
        assertThat(Census.of(Scenario.LAB.source(4.9, 1)).positionsOf(Framework.CHARACTER))
                .containsOnly(Geometry.ORIGIN);
    }

    @Test
    void systemsHasThePublishedSetUp() {
        Census systems = Census.of(Scenario.SYSTEMS.source(10, 1));
        Vector centre = Geometry.ground(35, 35);

        assertThat(systems.positionsOf("ResourceNode")).hasSize(5_001);
        assertThat(systems.positionsOf("Npc")).hasSize(350);
        assertThat(systems.positionsOf("Building"))
                .hasSize(500)
                .allMatch(building -> distance(building, centre) <= metres(80));
        assertThat(systems.movesInLastTick).isEqualTo(350 + 7);
    }

    @Test
    void systemsPlayersWalkTheirSquaresBothWays() {
        List<Vector> players = Census.of(Scenario.SYSTEMS.source(10, 1)).positionsOf(Framework.CHARACTER);

        // Player 1 began 35 m round a square from (-5.3, -5.3) and has gone 50 m back. Player 2 began 70 m round one
        // from (-3.2, -3.2) and has gone 50 m on.
        for (Vector place :
                List.of(Geometry.ground(-7.4, -7.4), Geometry.ground(-5.3, 9.7), Geometry.ground(66.8, 46.8))) {
            assertThat(players).anyMatch(player -> distance(player, place) < metres(0.1));
        }
    }

    @Test
    void theOverloadedLabManages358FramesAMinute() {
        List<Double> times = Census.of(Scenario.overloadedLab(60, 1)).frameTimes;

        assertThat(times).hasSize(1 + 358);
        assertThat(times.get(358)).isCloseTo(60, within(1e-9));
    }

    private static boolean inPlaza(Vector position) {
        return distance(position, Geometry.ORIGIN) < metres(75);
    }
}
