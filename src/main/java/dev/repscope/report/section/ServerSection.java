package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.cost.MsRange;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.analysis.cost.Step;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.report.page.Facts;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.TimeCharts;
import dev.repscope.report.page.TimeCharts.ChartView;
import dev.repscope.report.page.TimeCharts.Plot;
import dev.repscope.report.page.TimeCharts.Series;
import dev.repscope.report.page.TimeCharts.Style;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** What the match costs the server: bandwidth, and the time of replication over time, by step and by class. */
final class ServerSection {
    private static final int MAX_BINS = 1800;

    private ServerSection() {}

    /** Empty if only some connections are counted, or none was open. */
    static Optional<Section> of(Analysis analysis) {
        return Optional.ofNullable(analysis.server())
                .filter(cost -> analysis.connectionSeconds() > 0)
                .map(cost -> new Section(
                        "server",
                        "Server cost",
                        List.of(
                                new Paragraph(cost.timing().basis()
                                        + " This section is for all connections, over all the time that is counted."),
                                facts(cost),
                                overTime(analysis, cost),
                                bySteps(cost),
                                byClass(cost))));
    }

    private static Facts facts(ServerCost cost) {
        return new Facts(
                "The whole server",
                List.of(
                        new Facts.Fact("Sends", Units.megabitsPerSecond(cost.bytesPerSecond())),
                        new Facts.Fact("For a player-hour", Units.gigabytes(cost.gigabytesPerPlayerHour())),
                        ofAFrame("Replication in a frame", cost.replicationMs(), cost),
                        ofAFrame("In a busy frame (p95 second)", cost.busyReplicationMs(), cost)));
    }

    private static Facts.Fact ofAFrame(String name, MsRange time, ServerCost cost) {
        return new Facts.Fact(
                name, time.spell(), time.spellShareOf(cost.frameMs()) + " of " + Units.milliseconds(cost.frameMs()));
    }

    private static TimeCharts overTime(Analysis analysis, ServerCost cost) {
        TimeBins bins = TimeBins.of(analysis, MAX_BINS);
        Plot plot = new Plot(
                "Replication, ms a frame" + bins.peakNote(),
                true,
                List.of(
                        new Series("High", Style.FIRST, peaks(cost, bins, MsRange::high)),
                        new Series("Low", Style.SECOND, peaks(cost, bins, MsRange::low)),
                        new Series("Frame", Style.LIMIT, peaks(cost, bins, time -> cost.frameMs()))));
        return new TimeCharts(
                bins, analysis.match().marks(), List.of(new ChartView("all", "The whole server", List.of(plot))));
    }

    private static double[] peaks(ServerCost cost, TimeBins bins, ToDoubleFunction<MsRange> end) {
        double[] peaks = new double[bins.count()];
        Arrays.fill(peaks, Double.NaN);
        for (ServerCost.Second second : cost.seconds()) {
            int bin = Math.min(bins.count() - 1, (second.second() - bins.firstSecond()) / bins.widthSeconds());
            double value = end.applyAsDouble(cost.timing().of(second.work()));
            peaks[bin] = peaks[bin] > value ? peaks[bin] : value;
        }
        return peaks;
    }

    private static PageTable bySteps(ServerCost cost) {
        PageTable.Builder<Step> table = PageTable.of("Time by step", cost.steps())
                .note(
                        "The engine pays for every actor that it looks at, whether or not it sends anything. RPCs have no step.")
                .text("Step", Step::label)
                .number("In a tick", step -> cost.work().get(step), Units::number);
        return withTimes(table, step -> cost.timing().of(cost.work().only(step)), cost);
    }

    private static PageTable byClass(ServerCost cost) {
        List<ActorType> costliest = cost.workByClass().keySet().stream()
                .filter(type -> cost.replicationMs(type).high() > 0)
                .sorted(Comparator.comparingDouble(
                        type -> -cost.replicationMs(type).middle()))
                .toList();
        PageTable.Builder<ActorType> table = PageTable.of("Time by class", costliest)
                .note("The rest is what each connection costs by itself. Shares are those of the middle of each range.")
                .link("Class", Spans::of);
        return withTimes(table, cost::replicationMs, cost);
    }

    private static <T> PageTable withTimes(PageTable.Builder<T> table, Function<T, MsRange> time, ServerCost cost) {
        return table.mixed(
                        "In a frame",
                        row -> time.apply(row).middle(),
                        (row, middle) -> time.apply(row).spell())
                .bar(
                        "Share",
                        row -> time.apply(row).middle() / cost.replicationMs().middle(),
                        Subjects::percent)
                .build();
    }
}
