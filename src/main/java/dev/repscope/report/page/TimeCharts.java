package dev.repscope.report.page;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.repscope.analysis.Match;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.text.Enums;
import dev.repscope.text.Json;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Zoomable charts over time. All those of a page share their cursor and their zoom. They need the script, so put a
 * {@link Picture#asFallback} or a table beside them.
 *
 * @param views the one of the selected connection is shown, or else the first
 */
public record TimeCharts(TimeBins bins, List<Match.Mark> marks, List<ChartView> views) implements Block {
    private static final int MAX_MARKS = 500;
    private static final int LONGEST_MARK = 60;

    /** A connection's {@code key} is its id. */
    public record ChartView(String key, String name, List<Plot> plots) {}

    /** A tall plot is for the main quantity, and a low one for what goes with it. */
    public record Plot(String title, boolean tall, List<Series> series) {}

    /** The page's style gives each its colour in light and in dark. */
    public enum Style {
        FIRST,
        SECOND,
        /** Dashed. Left off the scale when far above the other series. */
        LIMIT,
        /** Filled down to 0, for counts of trouble. */
        AREA;

        @JsonValue
        String id() {
            return Enums.idOf(this);
        }
    }

    /** A value for each bin; NaN leaves a gap. */
    public record Series(String name, Style style, List<Double> values) {
        public Series(String name, Style style, double[] values) {
            this(name, style, DoubleArrayList.wrap(values));
        }
    }

    /** It travels in an attribute, where the template escapes it like any other text. */
    record ScriptData(int firstSecond, int widthSeconds, int count, List<List<Object>> marks, List<ChartView> views) {}

    public String json() {
        return Json.compact(new ScriptData(bins.firstSecond(), bins.widthSeconds(), bins.count(), fewOf(marks), views));
    }

    /** As many as a chart has room for, each as [seconds, label]. */
    public static List<List<Object>> fewOf(List<Match.Mark> marks) {
        int every = 1 + marks.size() / MAX_MARKS;
        return IntStream.range(0, marks.size())
                .filter(index -> index % every == 0)
                .mapToObj(marks::get)
                .map(mark -> List.<Object>of(mark.seconds(), StringUtils.abbreviate(mark.label(), LONGEST_MARK)))
                .toList();
    }
}
