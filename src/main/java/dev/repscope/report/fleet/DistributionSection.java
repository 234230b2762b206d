package dev.repscope.report.fleet;

import dev.repscope.fleet.FleetMetric;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.Night.Spread;
import dev.repscope.fleet.ValueCounts;
import dev.repscope.report.chart.Axes;
import dev.repscope.report.chart.Figure;
import dev.repscope.report.chart.Fonts;
import dev.repscope.report.chart.Palette;
import dev.repscope.report.chart.Panel;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Picture;
import dev.repscope.report.page.Section;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.axis.NumberAxis;
import org.jspecify.annotations.Nullable;

/** How each figure is spread over a night's matches. */
final class DistributionSection {
    static final String ID = "distributions";

    private static final List<FleetMetric> DRAWN =
            List.of(FleetMetric.BYTES, FleetMetric.P95_BYTES, FleetMetric.SATURATED_SHARE, FleetMetric.MISSED_RPCS);
    private static final int MOST_BINS = 24;

    /** On each side, so that matches which are all alike make a thin bar and not a wall. */
    private static final int SPARE_BINS = 3;

    private static final int MOST_LABELS = 12;
    private static final int PANEL_PIXELS = 200;

    private record MetricSpread(FleetMetric metric, Spread spread) {
        String format(double value) {
            return metric.format(value);
        }
    }

    private DistributionSection() {}

    static Section of(Night night, @Nullable Night baseline, Consumer<String> warnings) {
        List<Block> blocks = new ArrayList<>(List.of(table(night)));
        ValueCounts seconds = night.bytesPerSecond();
        if (seconds.total() > 0) {
            blocks.add(new Paragraph("Of " + Units.count(seconds.total(), "connection-second") + " in "
                    + Night.count(night.withHistograms())
                    + ", half carried up to " + Units.bytes(seconds.percentile(50)) + ", 95% up to "
                    + Units.bytes(seconds.percentile(95))
                    + " and 99.9% up to " + Units.bytes(seconds.percentile(99.9)) + "."));
        }
        List<FleetMetric> drawn = DRAWN.stream()
                .filter(metric -> night.spreadOf(match -> match.valueOf(metric)).max() > 0)
                .toList();
        if (!Fonts.areAvailable()) {
            warnings.accept(
                    "the page has no chart, because Java finds no font on this machine; " + Fonts.HOW_TO_INSTALL);
        } else if (!drawn.isEmpty()) {
            List<Panel> panels = drawn.stream()
                    .map(metric -> histogram(metric, night, baseline))
                    .toList();
            blocks.add(Picture.of(new Figure("Distributions", "The share of the matches at each value.", panels)));
        }
        return new Section(ID, "Distributions", blocks);
    }

    private static PageTable table(Night night) {
        List<MetricSpread> rows = FleetMetric.OF_A_MATCH.stream()
                .map(metric -> new MetricSpread(metric, night.spreadOf(match -> match.valueOf(metric))))
                .filter(row -> row.spread().matches() > 0)
                .toList();
        return PageTable.of("Over the matches", rows)
                .text("Measure", row -> row.metric().label())
                .count("Matches", row -> row.spread().matches())
                .mixed("Least", row -> row.spread().min(), MetricSpread::format)
                .mixed("Median", row -> row.spread().median(), MetricSpread::format)
                .mixed("Mean", row -> row.spread().mean(), MetricSpread::format)
                .mixed("p95", row -> row.spread().p95(), MetricSpread::format)
                .mixed("Most", row -> row.spread().max(), MetricSpread::format)
                .build();
    }

    /** The baseline's bars stand beside the night's, in the same bins. */
    private static Panel histogram(FleetMetric metric, Night night, @Nullable Night baseline) {
        double[] now = night.valuesOf(match -> match.valueOf(metric));
        double[] before = baseline == null ? new double[0] : baseline.valuesOf(match -> match.valueOf(metric));
        Bins bins = Bins.over(
                DoubleStream.concat(Arrays.stream(now), Arrays.stream(before)).summaryStatistics());
        List<Panel.Box> grey = bins.bars(before, 0.05, 0.5);
        List<Panel.Box> blue = bins.bars(now, before.length == 0 ? 0.05 : 0.5, 0.95);
        double top = 1.1
                * DoubleStream.concat(
                                grey.stream().mapToDouble(Panel.Box::top),
                                blue.stream().mapToDouble(Panel.Box::top))
                        .max()
                        .orElseThrow();
        // Short of the last spare bin's edge, where a label would be cut off.
        double span = (bins.count() - 0.25) * bins.width();
        NumberAxis x = Axes.labelled(
                bins.from(),
                bins.from() + span,
                Math.max(bins.width(), Axes.roundStep(span, MOST_LABELS)),
                metric::format);
        Panel panel = new Panel(
                metric.label(), PANEL_PIXELS, x, Axes.labelled(0, top, Axes.roundStep(top, 4), Units::percent));
        if (before.length > 0) {
            panel.boxes(grey, Palette.OTHER).key("Baseline", Palette.OTHER).key("This fleet", Palette.BLUE);
        }
        return panel.boxes(blue, Palette.BLUE);
    }

    private record Bins(double from, double width, int count) {
        /** Never finer than the three digits of a label. */
        static Bins over(DoubleSummaryStatistics values) {
            double width = Axes.roundStep(Math.max(values.getMax() - values.getMin(), values.getMax() / 8), MOST_BINS);
            double from = Math.max(0, Math.floor(values.getMin() / width) - SPARE_BINS) * width;
            return new Bins(from, width, (int) ((values.getMax() - from) / width) + 1 + SPARE_BINS);
        }

        /** {@code left} and {@code right} are shares of a bin's width. */
        List<Panel.Box> bars(double[] values, double left, double right) {
            int[] counts = new int[count];
            Arrays.stream(values).forEach(value -> counts[(int) ((value - from) / width)]++);
            return IntStream.range(0, count)
                    .filter(bin -> counts[bin] > 0)
                    .mapToObj(bin -> new Panel.Box(
                            from + (bin + left) * width,
                            from + (bin + right) * width,
                            0,
                            (double) counts[bin] / values.length))
                    .toList();
        }
    }
}
