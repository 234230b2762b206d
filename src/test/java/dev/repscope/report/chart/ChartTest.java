package dev.repscope.report.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.report.Reports;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.Layer;
import org.jfree.data.xy.IntervalXYDataset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChartTest {
    @BeforeAll
    static void needsFonts() {
        Needs.fonts();
    }

    private static XYPlot plot(Chart chart, Match match, int panel) {
        return chart.of(Reports.analyze(match)).panels().get(panel).plot();
    }

    private static List<String> keys(XYPlot plot) {
        LegendItemCollection keys = plot.getLegendItems();
        return IntStream.range(0, keys.getItemCount())
                .mapToObj(i -> keys.get(i).getLabel())
                .toList();
    }

    private static List<Panel.Box> boxes(XYPlot plot, int layer) {
        IntervalXYDataset data = (IntervalXYDataset) plot.getDataset(layer);
        return IntStream.range(0, data.getItemCount(0))
                .mapToObj(i -> new Panel.Box(
                        data.getStartXValue(0, i),
                        data.getEndXValue(0, i),
                        data.getStartYValue(0, i),
                        data.getEndYValue(0, i)))
                .toList();
    }

    private static BufferedImage drawn(Figure figure) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(figure.png()));
    }

    /** Each client is sent 10 kB at 5 s, against 2 kB a second. */
    private static Match burst(int connections, int seconds) {
        Match match = Match.exact(4)
                .declare(Blueprint.actor("Blob").property("Data", 80_000))
                .spawn(7, "Blob", 0, 0);
        for (int id = 1; id <= connections; id++) {
            match.join(id).netSpeed(id, 2000);
        }
        return match.at(20).change(7, "Data").until(4L * seconds);
    }

    @ParameterizedTest
    @EnumSource
    void withNothingToShowAChartSaysSo(Chart chart) throws IOException {
        Figure figure = chart.of(Reports.analyze(Match.atRate(30)));

        assertThat(figure.panels())
                .singleElement()
                .satisfies(panel -> assertThat(panel.plot().getNoDataMessage()).isNotBlank());
        assertThat(drawn(figure).getWidth()).isEqualTo(Figure.WIDTH);
    }

    @Test
    void aHundredConnectionsOverAnHourFitOnAScreen() throws IOException {
        Analysis analysis = Reports.analyze(burst(100, 3600));

        for (Chart chart : Chart.values()) {
            assertThat(drawn(chart.of(analysis)).getHeight()).as(chart.name()).isLessThan(900);
        }
    }

    @Test
    void theTitleAndTheSummaryAreDrawnAndALongSummaryWraps() throws IOException {
        BufferedImage one = drawn(new Figure("Title", "Short.", List.of()));
        int[] pixels = one.getRGB(0, 0, one.getWidth(), one.getHeight(), null, 0, one.getWidth());

        assertThat(Arrays.stream(pixels).distinct()).hasSizeGreaterThan(1);
        assertThat(drawn(new Figure("Title", "Long. ".repeat(60), List.of())).getHeight())
                .isGreaterThan(one.getHeight());
    }

    @Test
    void aFewConnectionsAreAllNamedAndACrowdIsABand() {
        assertThat(keys(plot(Chart.BYTES, burst(2, 20), 0)))
                .containsExactly("connection 1", "connection 2", "limit 2,000 B/s");
        assertThat(keys(plot(Chart.BYTES, burst(100, 20), 0))).hasSize(6).startsWith("range of all 100", "median");
    }

    @Test
    void aLimitFarAboveTheTrafficIsNamedButDoesNotFlattenIt() {
        XYPlot plot = plot(Chart.BYTES, Reports.walkAway(), 0);

        assertThat(keys(plot)).contains("limit 100,000 B/s (above the chart)");
        assertThat(plot.getRangeAxis().getUpperBound()).isBetween(1216.0, 2000.0);
    }

    @Test
    void eachSaturatedConnectionHasARowWithItsEpisode() {
        Analysis analysis = Reports.analyze(burst(2, 20));
        XYPlot plot = Chart.SATURATION.of(analysis).panels().get(0).plot();

        assertThat(keys(plot)).containsExactly("Blob");
        assertThat(boxes(plot, 0))
                .extracting(box -> Math.round((box.bottom() + box.top()) / 2))
                .containsExactly(0L, 1L);
        assertThat(boxes(plot, 0).stream()
                        .mapToDouble(box -> 4 * (box.right() - box.left()))
                        .sum())
                .isEqualTo((double) analysis.totals().get(Counter.SATURATED_TICKS));
    }

    @Test
    void aShortEpisodeInAnHourIsStillTwoPixelsWide() {
        Panel.Box box = boxes(plot(Chart.SATURATION, burst(1, 3600), 0), 0).get(0);

        assertThat((box.right() - box.left()) / 3600 * Figure.NARROWEST_PLOT).isGreaterThan(2);
    }

    @Test
    void anAbsenceFallsOnItsSideOfTheTimeout() {
        // Last relevant at 1 s and back at 8.125 s; then away from 10 s to 12 s, within the grace period.
        Match match = Reports.walkAway()
                .at(320)
                .camera(1, -20_000, 0)
                .at(384)
                .camera(1, 0, 0)
                .until(450);
        XYPlot plot = plot(Chart.CHURN, match, 0);

        assertThat(keys(plot)).containsExactly("survived (1)", "destroyed and respawned (1)");
        assertThat(boxes(plot, 0).get(0).right()).isLessThan(5);
        assertThat(boxes(plot, 1).get(0).left()).isBetween(7.0, 7.125);
        ValueMarker timeout =
                (ValueMarker) plot.getDomainMarkers(Layer.FOREGROUND).iterator().next();
        assertThat(timeout.getValue()).isEqualTo(5);
    }

    @Test
    void aMissIsDrawnInTheSecondOfItsCallAndUnderItsFunction() {
        XYPlot overTime = plot(Chart.MISSED_RPCS, Reports.walkAway(), 0);

        assertThat(keys(overTime)).containsExactly("no-channel (1)");
        assertThat(boxes(overTime, 0)).singleElement().matches(box -> box.left() > 7 && box.right() < 8);
        assertThat(boxes(plot(Chart.MISSED_RPCS, Reports.walkAway(), 1), 0))
                .extracting(Panel.Box::right)
                .containsExactly(1.0);
    }

    @Test
    void aLongNameKeepsBothEndsAndOneLine() {
        assertThat(Fonts.shortened("BP_Pawn\n" + "x".repeat(100) + ".Fire"))
                .hasSize(44)
                .startsWith("BP_Pawn x")
                .endsWith("x.Fire");
    }
}
