package dev.repscope.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CapacityTest {
    private static final List<Axis> PLAYERS = List.of(Axis.parse("Players=20..100:20"));

    private static Sweep.GridPoint point(int players, double saturated, double lowShare, double highShare) {
        return new Sweep.GridPoint(
                List.of(Integer.toString(players)),
                Map.of(),
                Figures.NONE
                        .with(Measure.SATURATED_SHARE, saturated)
                        .with(Measure.BUSY_FRAME_SHARE_LOW, lowShare)
                        .with(Measure.BUSY_FRAME_SHARE_HIGH, highShare),
                Optional.empty());
    }

    @Test
    void eachLimitLiesBetweenTwoSizesInWhateverOrderTheyWereGiven() {
        List<Sweep.GridPoint> points = List.of(
                point(80, 0.2, 1, 2), point(20, 0.009, 0.2, 0.4), point(60, 0.1, 0.6, 1.2), point(40, 0.02, 0.4, 0.8));

        assertThat(Capacity.of(PLAYERS, points))
                .containsExactly("Saturation starts between 20 and 40 players (2% of ticks at 40). Replication alone"
                        + " fills a busy frame between 40 and 60 players at the high end of its range, and between 60 and"
                        + " 80 players at the low end.");
    }

    @Test
    void withinBothLimitsItSaysHowMuchOfTheFrameIsTaken() {
        assertThat(Capacity.of(PLAYERS, List.of(point(20, 0, 0.1, 0.2), point(40, 0, 0.2, 0.5))))
                .containsExactly("Under 1% of ticks are saturated up to 40 players. At 40, replication takes 20% to 50%"
                        + " of a busy frame, and the game needs the rest.");
    }

    @Test
    void aLimitThatTheSmallestSizeHasPassedIsNotPlaced() {
        assertThat(Capacity.of(PLAYERS, List.of(point(20, 0.5, 1.5, 3))))
                .containsExactly(
                        "Saturation starts at or below 20 players (50% of ticks at 20). Replication alone fills"
                                + " a busy frame at or below 20 players.");
    }
}
