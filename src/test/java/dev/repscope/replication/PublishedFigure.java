package dev.repscope.replication;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** A published figure beside the model's, with the range in which the model counts as right. */
record PublishedFigure(String name, double published, double modelled, Allowed allowed) {
    /** A range, and how the manual words it. */
    record Allowed(double least, double most, String text) {
        static final Allowed ANYTHING = new Allowed(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "");
    }

    static PublishedFigure within(int percent, String name, double published, double modelled) {
        double margin = published * percent / 100;
        return new PublishedFigure(
                name, published, modelled, new Allowed(published - margin, published + margin, "± " + percent + "%"));
    }

    static PublishedFigure between(int least, int most, String name, double published, double modelled) {
        return new PublishedFigure(name, published, modelled, new Allowed(least, most, least + " to " + most));
    }

    static PublishedFigure unchecked(String name, double published, double modelled) {
        return new PublishedFigure(name, published, modelled, Allowed.ANYTHING);
    }

    boolean isMissed() {
        return !(modelled >= allowed.least() && modelled <= allowed.most());
    }

    /** Its row in docs/accuracy.md. */
    String row() {
        String check = allowed.equals(Allowed.ANYTHING) ? "no check" : isMissed() ? "**miss**" : "holds";
        return "| %s | %s | %s | %s | %s |".formatted(name, number(published), number(modelled), allowed.text(), check);
    }

    static String number(double value) {
        if (Math.abs(value) < 0.05) {
            return "0";
        }
        String pattern = Math.abs(value) < 1000 ? "0.#" : "#,##0";
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }
}
