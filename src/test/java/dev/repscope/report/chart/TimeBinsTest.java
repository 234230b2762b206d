package dev.repscope.report.chart;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Window;
import dev.repscope.report.Reports;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeBinsTest {
    /** A second of idle packets, of 38 bytes each. */
    private static final double IDLE = 10 * 38;

    private static Match idle() {
        return Match.exact(10).with("Model.IdlePackets=true").join(1);
    }

    private static PerSecond bytesOf(Analysis analysis) {
        return analysis.connections().get(0).bytes();
    }

    private static double[] ratesOf(Analysis analysis) {
        return TimeBins.of(analysis, 100).rates(analysis.connections().get(0), analysis);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 1",
        "10, 1, 10",
        "200, 1, 200",
        "201, 2, 101",
        "3601, 20, 181",
        "6001, 60, 101",
        "604800, 3060, 198"
    })
    void binsAreRoundAndCoverTheMatch(int seconds, int widthSeconds, int count) {
        assertThat(TimeBins.covering(0, seconds, 200)).isEqualTo(new TimeBins(0, widthSeconds, count));
    }

    @Test
    void aWindowIsCoveredUpToItsEndAndNoFurther() {
        assertThat(TimeBins.of(Reports.analyze(idle().until(100), new Window(2, 5)), 100))
                .isEqualTo(new TimeBins(2, 1, 3));
    }

    @Test
    void peaksKeepTheHighestSecondAndSumsKeepEverything() {
        PerSecond bytes = bytesOf(Reports.analyze(idle().until(34)));
        TimeBins bins = new TimeBins(0, 2, 3);

        assertThat(bins.peaks(bytes)).containsExactly(IDLE, IDLE, NaN);
        assertThat(bins.sums(List.of(bytes))).containsExactly(2 * IDLE, 1.5 * IDLE, 0);
    }

    @Test
    void aSecondCountedInPartIsNotDrawnAsAFall() {
        assertThat(ratesOf(Reports.analyze(idle().until(20)))).containsExactly(IDLE, IDLE, NaN);
        assertThat(ratesOf(Reports.analyze(idle().until(19)))).containsExactly(IDLE, IDLE);
        assertThat(ratesOf(Reports.analyze(idle().until(50), new Window(0.5, 2.5))))
                .containsExactly(IDLE, IDLE, IDLE);
    }

    @Test
    void aBurstInTheLastTickIsKept() {
        Match match = idle().declare(Blueprint.actor("Blob").reliableMulticast("Send", 80_000))
                .spawn(7, "Blob", 0, 0)
                .at(20)
                .rpc(7, "Send");

        assertThat(ratesOf(Reports.analyze(match))[2]).isGreaterThan(10_000);
    }

    @Test
    void aConnectionThatIsNotThereDoesNotPullTheBandDown() {
        TimeBins bins = new TimeBins(0, 1, 3);
        List<double[]> series =
                List.of(new double[] {1, NaN, NaN}, new double[] {9, 4, NaN}, new double[] {5, NaN, NaN});

        assertThat(bins.lowest(series)).containsExactly(1, 4, NaN);
        assertThat(bins.median(series)).containsExactly(5, 4, NaN);
        assertThat(bins.highest(series)).containsExactly(9, 4, NaN);
    }
}
