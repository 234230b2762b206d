package dev.repscope.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Run;
import dev.repscope.scenario.Scenario;
import dev.repscope.testing.Analyses;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the extrapolation against the same game really played at the larger size. docs/capacity.md has longer matches. */
class PredictionTest {
    private static final double SECONDS = 30;

    /** A saturated link would send its limit whatever the copies did. The barrels only cost time. */
    private static final Run UNLIMITED = Run.DEFAULT.with("NetSpeed=10000000").with("BP_Barrel:NetUpdateFrequency=1");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void twoAndAHalfTimesThePlayersPredictsTheServersBytesWithinAFifth(long seed) {
        // In 30 s the arena's last player has not joined, so one fewer than its size are connected.
        Analysis played = Analyses.of(Scenario.ARENA.source(SECONDS, seed, 21), UNLIMITED);
        Analysis predicted = Analyses.of(Scenario.ARENA.source(SECONDS, seed, 9), UNLIMITED.with("Players=20"));

        assertThat(predicted.connections()).hasSameSizeAs(played.connections());
        assertThat(predicted.server().bytesPerSecond())
                .isCloseTo(played.server().bytesPerSecond(), withinPercentage(20));
    }
}
