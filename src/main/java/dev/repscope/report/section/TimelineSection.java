package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Live;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Picture;
import dev.repscope.report.page.Section;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bytes, saturation, channels and misses on one time axis, which the script draws, and each connection's figures. */
final class TimelineSection {
    static final String ID = "timeline";

    private static final String TITLE = "Timeline";

    private TimelineSection() {}

    /** {@code picture} is the PNG of the bytes, which stands in for these charts where there is no script. */
    static Section of(Analysis analysis, @Nullable Picture picture) {
        List<ConnectionStats> connections = analysis.worstConnectionsFirst();
        if (connections.isEmpty()) {
            return new Section(
                    ID, TITLE, List.of(picture != null ? picture : new Paragraph("No connection was open.")));
        }
        List<Block> blocks = new ArrayList<>(List.of(new Live("timeline")));
        if (picture != null) {
            blocks.add(picture.asFallback());
        }
        blocks.add(new Live("stretches"));
        blocks.add(table(connections, analysis.system().words().channels()));
        return new Section(ID, TITLE, blocks);
    }

    private static PageTable table(List<ConnectionStats> connections, boolean channels) {
        return PageTable.of("Connections", connections)
                .note("The most saturated first. The p95 and the peak are over whole seconds, and a connection that"
                        + " lasted less than one has no mean.")
                .computedBy("connections")
                .link("Connection", each -> Spans.of(each.client()))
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
                .number(channels ? "Mean channels" : "Mean objects", ConnectionStats::meanOpenChannels, Units::number)
                .count("Reopens", each -> each.counts().get(Counter.REOPENS))
                .count("Noticeable misses", each -> each.counts().get(Counter.NOTICEABLE_MISSES))
                .build();
    }
}
