package dev.repscope.report.page;

import dev.repscope.report.chart.Figure;
import java.util.Base64;

/** A PNG chart, held in the page itself. */
public record Picture(String description, String base64, Use use) implements Block {
    /** When and how it is shown. */
    public enum Use {
        PLAIN(""),
        /** The stand-in for a zoomable chart. */
        FALLBACK(" without-script"),
        /** Its lightness carries the values, so the dark theme must not turn it over. */
        SHADED(" shaded");

        private final String css;

        Use(String css) {
            this.css = css;
        }

        public String css() {
            return css;
        }
    }

    /** Draws the figure. */
    public static Picture of(Figure figure) {
        String description = figure.title() + ". " + figure.summary();
        return new Picture(description, Base64.getEncoder().encodeToString(figure.png()), Use.PLAIN);
    }

    public Picture asFallback() {
        return new Picture(description, base64, Use.FALLBACK);
    }

    public Picture asShaded() {
        return new Picture(description, base64, Use.SHADED);
    }

    public byte[] png() {
        return Base64.getDecoder().decode(base64);
    }
}
