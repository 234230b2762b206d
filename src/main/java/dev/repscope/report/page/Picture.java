package dev.repscope.report.page;

import dev.repscope.report.chart.Figure;
import java.util.Base64;

/** A PNG chart, held in the page itself. */
public record Picture(String description, String base64, boolean onlyWithoutScript) implements Block {
    /** Draws the figure. */
    public static Picture of(Figure figure) {
        String description = figure.title() + ". " + figure.summary();
        return new Picture(description, Base64.getEncoder().encodeToString(figure.png()), false);
    }

    /** The same picture as the stand-in for a zoomable chart. */
    public Picture asFallback() {
        return new Picture(description, base64, true);
    }

    public byte[] png() {
        return Base64.getDecoder().decode(base64);
    }
}
