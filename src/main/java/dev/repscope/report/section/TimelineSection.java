package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.PerSecond;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Picture;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.TimeCharts;
import dev.repscope.report.page.TimeCharts.ChartView;
import dev.repscope.report.page.TimeCharts.Plot;
import dev.repscope.report.page.TimeCharts.Series;
import dev.repscope.report.page.TimeCharts.Style;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Bytes, saturation, channels and misses on one time axis, for all connections or for one. */
final class TimelineSection {
    static final String ID = "timeline";

    /** The key of the view that has every connection. */
    static final String ALL = "all";

    private static final String TITLE = "Timeline";
    private static final int MAX_VIEWS = 200;
    private static final int MAX_BINS = 3600;

    /** Of one quantity over all views. With the map's own bound, this keeps the page under 10 MB. */
    private static final int MAX_VALUES = 100_000;

    private TimelineSection() {}

    /** {@code picture} is the PNG of the bytes, which stands in for these charts where there is no script. */
    static Section of(Analysis analysis, @Nullable Picture picture) {
        List<ConnectionStats> connections = analysis.worstConnectionsFirst();
        if (connections.isEmpty()) {
            return new Section(
                    ID, TITLE, List.of(picture != null ? picture : new Paragraph("No connection was open.")));
        }
        List<ConnectionStats> shown = fewEnough(connections);
        TimeBins bins = bins(analysis, MAX_VALUES, shown.size());
        List<ChartView> views = new ArrayList<>();
        if (connections.size() > 1) {
            views.add(ofAll(analysis, connections, bins));
        }
        shown.forEach(connection -> views.add(ofOne(analysis, connection, bins)));
        List<Block> blocks =
                new ArrayList<>(List.of(new TimeCharts(bins, analysis.match().marks(), views), events(analysis, bins)));
        if (picture != null) {
            blocks.add(picture.asFallback());
        }
        blocks.add(table(connections));
        return new Section(ID, TITLE, blocks);
    }

    static <T> List<T> fewEnough(List<T> connections) {
        return connections.subList(0, Math.min(MAX_VIEWS, connections.size()));
    }

    static TimeBins bins(Analysis analysis, int maxValues, int views) {
        return TimeBins.of(analysis, Math.min(MAX_BINS, maxValues / Math.max(1, views)));
    }

    private static ChartView ofAll(Analysis analysis, List<ConnectionStats> connections, TimeBins bins) {
        List<double[]> bytes =
                connections.stream().map(each -> bins.rates(each, analysis)).toList();
        List<double[]> channels = peaks(connections, bins, ConnectionStats::openChannels);
        double[] limit = bins.lowest(peaks(connections, bins, ConnectionStats::limitBytes));
        double[] saturated = bins.mostAtOnce(
                connections.stream().map(ConnectionStats::saturatedTicks).toList());
        return view(
                ALL,
                "All " + Units.count(connections.size(), "connection"),
                bins,
                List.of(
                        new Series("highest", Style.FIRST, bins.highest(bytes)),
                        new Series("median", Style.THIRD, bins.median(bytes)),
                        new Series("lowest limit", Style.LIMIT, limit)),
                new Series("connections", Style.AREA, saturated),
                List.of(
                        new Series("highest", Style.FIRST, bins.highest(channels)),
                        new Series("median", Style.THIRD, bins.median(channels))));
    }

    private static ChartView ofOne(Analysis analysis, ConnectionStats connection, TimeBins bins) {
        double[] saturated = bins.peaks(connection.saturatedTicks());
        Arrays.setAll(saturated, bin -> Double.isNaN(saturated[bin]) ? 0 : saturated[bin]);
        return view(
                Long.toString(connection.id()),
                connection.label(),
                bins,
                List.of(
                        new Series("sent", Style.FIRST, bins.rates(connection, analysis)),
                        new Series("limit", Style.LIMIT, bins.peaks(connection.limitBytes()))),
                new Series("ticks a second", Style.AREA, saturated),
                List.of(new Series("open", Style.FIRST, bins.peaks(connection.openChannels()))));
    }

    private static ChartView view(
            String key, String name, TimeBins bins, List<Series> bytes, Series saturated, List<Series> channels) {
        return new ChartView(
                key,
                name,
                List.of(
                        new Plot("Bytes a second" + bins.peakNote(), true, bytes),
                        new Plot("Saturated", false, List.of(saturated)),
                        new Plot("Open channels", false, channels)));
    }

    private static TimeCharts events(Analysis analysis, TimeBins bins) {
        double[] reopens = bins.sums(List.of(analysis.reopens()));
        double[] misses = bins.sums(List.copyOf(analysis.noticeableMisses().values()));
        String scope = " " + bins.per() + (analysis.connections().size() > 1 ? ", all connections" : "");
        List<Plot> plots = List.of(
                new Plot("Reopens" + scope, false, List.of(new Series("reopens", Style.AREA, reopens))),
                new Plot("Noticeable RPC misses" + scope, false, List.of(new Series("misses", Style.AREA, misses))));
        return new TimeCharts(bins, analysis.match().marks(), List.of(new ChartView(ALL, "All connections", plots)));
    }

    private static PageTable table(List<ConnectionStats> connections) {
        return PageTable.of("Connections", connections)
                .note("The most saturated first. The p95 and the peak are over whole seconds, and a connection that"
                        + " lasted less than one has no mean.")
                .text("Connection", ConnectionStats::label)
                .number("Id", each -> (double) each.id(), id -> Long.toString((long) id))
                .number("Connected", ConnectionStats::seconds, Units::seconds)
                .bar("Mean", ConnectionStats::meanBytesPerSecond, Units::bytesPerSecond)
                .number("p95", each -> (double) each.p95BytesPerSecond(), Units::bytesPerSecond)
                .number("Peak", each -> (double) each.peakBytesPerSecond(), Units::bytesPerSecond)
                .number("Median limit", each -> (double) each.limitBytes().percentile(50), Units::bytesPerSecond)
                .number(
                        "Saturated ticks",
                        each -> Subjects.share(each.counts(), Counter.SATURATED_TICKS, Counter.READY_TICKS),
                        Subjects::percent)
                .number("Mean channels", ConnectionStats::meanOpenChannels, Units::number)
                .count("Reopens", each -> each.counts().get(Counter.REOPENS))
                .count("Noticeable misses", each -> each.counts().get(Counter.NOTICEABLE_MISSES))
                .build();
    }

    private static List<double[]> peaks(
            List<ConnectionStats> connections, TimeBins bins, Function<ConnectionStats, PerSecond> series) {
        return connections.stream().map(series).map(bins::peaks).toList();
    }
}
