package dev.repscope.report.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.analysis.Match;
import dev.repscope.report.chart.TimeBins;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * Zoomable charts over time. All those of a page share their cursor and their zoom. They need the script, so put a
 * {@link Picture#asFallback} or a table beside them.
 *
 * @param views the reader picks one, if there are several
 */
public record TimeCharts(TimeBins bins, List<Match.Mark> marks, List<View> views) implements Block {
    private static final int MAX_MARKS = 500;
    private static final int LONGEST_MARK = 60;

    /** Picking a view also picks those with the same {@code key} elsewhere; a connection's is its id. */
    public record View(String key, String name, List<Plot> plots) {}

    /** A tall plot is for the main quantity, and a low one for what goes with it. */
    public record Plot(String title, boolean tall, List<Series> series) {}

    /** The page's style gives each its colour in light and in dark. */
    public enum Style {
        FIRST,
        SECOND,
        THIRD,
        /** Grey, for context. */
        FAINT,
        /** Dashed. Left off the scale when far above the other series. */
        LIMIT,
        /** Filled down to 0, for counts of trouble. */
        AREA
    }

    /** A value for each bin; NaN leaves a gap. */
    public static final class Series {
        private final String name;
        private final Style style;
        private final double[] values;

        public Series(String name, Style style, double[] values) {
            this.name = name;
            this.style = style;
            this.values = values.clone();
        }
    }

    public String json() {
        return ScriptData.text(json -> {
            json.writeStartObject();
            json.writeNumberField("firstSecond", bins.firstSecond());
            json.writeNumberField("widthSeconds", bins.widthSeconds());
            json.writeNumberField("count", bins.count());
            writeMarks(json);
            json.writeArrayFieldStart("views");
            for (View view : views) {
                json.writeStartArray();
                for (Plot plot : view.plots()) {
                    write(plot, json);
                }
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private void writeMarks(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("marks");
        for (int i = 0; i < marks.size(); i += 1 + marks.size() / MAX_MARKS) {
            json.writeStartArray();
            ScriptData.writeNumber(json, marks.get(i).seconds());
            json.writeString(StringUtils.abbreviate(marks.get(i).label(), LONGEST_MARK));
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private static void write(Plot plot, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("title", plot.title());
        json.writeBooleanField("tall", plot.tall());
        json.writeArrayFieldStart("series");
        for (Series series : plot.series()) {
            json.writeStartObject();
            json.writeStringField("name", series.name);
            json.writeStringField("style", series.style.name().toLowerCase(Locale.ROOT));
            json.writeArrayFieldStart("values");
            for (double value : series.values) {
                ScriptData.writeNumber(json, value);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
