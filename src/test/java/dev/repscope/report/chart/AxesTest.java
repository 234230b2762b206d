package dev.repscope.report.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Needs;
import org.jfree.chart.axis.NumberAxis;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AxesTest {
    @BeforeAll
    static void needsFonts() {
        Needs.fonts();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.4, 1, 3, 95_354, 4.5e9, Double.NaN})
    void countsRunFromZeroInAFewWholeSteps(double highest) {
        NumberAxis axis = Axes.counts(highest);
        double step = axis.getTickUnit().getSize();

        assertThat(axis.getLowerBound()).isZero();
        assertThat(axis.getUpperBound()).isGreaterThan(highest > 1 ? highest : 1);
        assertThat(step % 1).isZero();
        assertThat(axis.getUpperBound() / step).isBetween(1.0, 6.0);
    }

    @ParameterizedTest
    @CsvSource({"1, 1 s", "10, 1 s", "121, 20 s", "3600, 500 s", "20000, '2,000 s'"})
    void timeHasRoundSteps(int seconds, String step) {
        NumberAxis axis = Axes.time(TimeBins.covering(0, seconds, 200));

        assertThat(axis.getNumberFormatOverride().format(axis.getTickUnit().getSize()))
                .isEqualTo(step);
    }
}
