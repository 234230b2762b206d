package dev.repscope.report.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Match;
import dev.repscope.analysis.PerSecond;
import dev.repscope.report.chart.Axes;
import dev.repscope.report.chart.Figure;
import dev.repscope.report.chart.Palette;
import dev.repscope.report.chart.Panel;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.report.page.TimeCharts;
import dev.repscope.text.Units;
import dev.repscope.traffic.Time;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Before and after on one time axis, for the page's script and as a picture. */
final class Overlay {
    private static final int MAX_BINS = 600;
    private static final int TALL_PIXELS = 260;
    private static final int LOW_PIXELS = 150;

    /** One quantity, with a value for each bin. */
    private record Quantity(String title, boolean tall, Function<Analysis, double[]> values) {}

    private final Comparison comparison;
    private final Analysis before;
    private final Analysis after;
    private final TimeBins bins;

    Overlay(Comparison comparison) {
        this.comparison = comparison;
        before = comparison.before().analysis();
        after = comparison.after().analysis();
        // A last second that holds a single tick would read as a collapse.
        int endSecond = (int) Math.ceil(Math.max(before.toSeconds(), after.toSeconds()) - Time.TOLERANCE_SECONDS);
        bins = TimeBins.covering(PerSecond.secondOf(before.fromSeconds()), endSecond, MAX_BINS);
    }

    TimeCharts timeCharts() {
        List<TimeCharts.Plot> plots = traces().stream()
                .map(trace -> new TimeCharts.Plot(
                        trace.title(),
                        trace.tall(),
                        List.of(
                                new TimeCharts.Series("before", TimeCharts.Style.SECOND, valuesOf(trace, before)),
                                new TimeCharts.Series("after", TimeCharts.Style.FIRST, valuesOf(trace, after)))))
                .toList();
        return new TimeCharts(
                bins, marks(), List.of(new TimeCharts.ChartView("all", StringUtils.capitalize(after.whom()), plots)));
    }

    Figure figure() {
        List<Panel> panels = traces().stream().map(this::panel).toList();
        panels.get(0)
                .key("before", Panel.Pen.solid(Palette.VERMILION))
                .key("after", Panel.Pen.solid(Palette.BLUE))
                .marks(marks());
        String summary = Stream.of(Measure.BYTES_PER_CONNECTION_SECOND, Measure.SATURATED_SHARE, Measure.STARVATION)
                .map(comparison::total)
                .map(shift -> shift.measure().label() + " " + shift.fromTo() + ". ")
                .collect(Collectors.joining());
        return new Figure("Before and after", (summary + comparison.estimate().orElse("")).strip(), panels);
    }

    private String openActors() {
        String name = before.system().words().openActors();
        return name.equals(after.system().words().openActors()) ? name : "Open channels or objects in scope";
    }

    private List<Quantity> traces() {
        String ofAll = " " + bins.per() + ", " + after.whom();
        return List.of(
                new Quantity(
                        "Bytes a second, the median connection" + bins.peakNote(),
                        true,
                        side -> bins.median(peaks(side, ConnectionStats::bytesPerSecond))),
                new Quantity(
                        "Bytes a second, the busiest connection",
                        false,
                        side -> bins.highest(peaks(side, ConnectionStats::bytesPerSecond))),
                new Quantity(
                        "Saturated ticks" + ofAll,
                        false,
                        side -> bins.sums(side.connections().stream()
                                .map(ConnectionStats::saturatedTicks)
                                .toList())),
                new Quantity(
                        openActors() + ", the median connection",
                        false,
                        side -> bins.median(peaks(side, ConnectionStats::openChannels))),
                new Quantity("Reopens" + ofAll, false, side -> bins.sums(List.of(side.reopens()))),
                new Quantity(
                        "Noticeable missed RPCs" + ofAll,
                        false,
                        side -> bins.sums(List.copyOf(side.noticeableMisses().values()))));
    }

    private Panel panel(Quantity trace) {
        double[] was = valuesOf(trace, before);
        double[] is = valuesOf(trace, after);
        double highest = DoubleStream.concat(Arrays.stream(was), Arrays.stream(is))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        int pixels = trace.tall() ? TALL_PIXELS : LOW_PIXELS;
        // Where the two agree, the wider line still shows around the other.
        return new Panel(trace.title(), pixels, Axes.time(bins), ValueAxes.fromZero(highest, pixels, Units::number))
                .steps(bins, was, bins.endSecond(), new Panel.Pen(Palette.VERMILION, 2.5f, false))
                .steps(bins, is, bins.endSecond(), new Panel.Pen(Palette.BLUE, 1.5f, false));
    }

    private List<Match.Mark> marks() {
        return comparison.sameMatch() ? before.match().marks() : List.of();
    }

    private List<double[]> peaks(Analysis side, Function<ConnectionStats, PerSecond> series) {
        return side.connections().stream().map(series).map(bins::peaks).toList();
    }

    /** The shorter of two matches stops, and does not fall to 0. */
    private double[] valuesOf(Quantity trace, Analysis side) {
        double[] values = trace.values().apply(side);
        Arrays.setAll(values, bin -> Time.reaches(bins.startOf(bin), side.toSeconds()) ? Double.NaN : values[bin]);
        return values;
    }
}
