package dev.repscope.report.page;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.repscope.text.Decimals;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/**
 * What a click changes in the page's selection, spelled as in the address. What it does not name stays as it is.
 * selection.js reads it.
 */
public record SelectionLink(@JsonValue String query) {
    /** The least time that a link selects, as much as {@code why --at} covers. */
    private static final double LEAST_SECONDS = 10;

    public static SelectionLink toConnection(long id) {
        return new SelectionLink("connection=" + id);
    }

    public static SelectionLink toClass(String name) {
        return new SelectionLink("class=" + URLEncoder.encode(name, StandardCharsets.UTF_8));
    }

    public static SelectionLink toActor(long id, String className) {
        return toClass(className).and(new SelectionLink("actor=" + id));
    }

    public static SelectionLink toStretch(double fromSeconds, double toSeconds) {
        double margin = Math.max(0, LEAST_SECONDS - (toSeconds - fromSeconds)) / 2;
        return new SelectionLink("from=%s&to=%s&at=%s"
                .formatted(
                        Decimals.spell(Math.max(0, fromSeconds - margin)),
                        Decimals.spell(toSeconds + margin),
                        Decimals.spell(fromSeconds)));
    }

    public SelectionLink and(SelectionLink other) {
        return new SelectionLink(query + "&" + other.query);
    }

    public String href() {
        return "#" + query;
    }
}
