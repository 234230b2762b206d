package dev.repscope.report.whatif;

import dev.repscope.report.chart.Axes;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jfree.chart.axis.NumberAxis;

/** Axes whose ticks are spelt by a function, such as a measure's unit. */
final class ValueAxes {
    private static final int PIXELS_OF_HEADING_AND_AXIS = 55;
    private static final int PIXELS_PER_STEP = 24;
    private static final int CHARACTERS_ACROSS = 110;
    private static final double HEADROOM = 1.15;

    private ValueAxes() {}

    /** For counts, up the side of a panel of this height. */
    static NumberAxis fromZero(double highest, int panelPixels, DoubleFunction<String> label) {
        double top = HEADROOM * Math.max(1, highest);
        return Axes.labelled(0, top, Math.max(1, step(top, panelPixels)), label);
    }

    /** Name i is centred on i, from the left. Of many, only some are shown. */
    static NumberAxis names(List<String> names) {
        int longest = names.stream().mapToInt(String::length).max().orElse(0);
        int every = 1 + names.size() * (longest + 2) / CHARACTERS_ACROSS;
        return Axes.labelled(-0.5, names.size() - 0.5, every, index -> names.get((int) Math.round(index)));
    }

    /** A round step that leaves room for the labels up the side of a panel of this height. */
    static double step(double span, int panelPixels) {
        return Axes.roundStep(span, (panelPixels - PIXELS_OF_HEADING_AND_AXIS) / PIXELS_PER_STEP + 1);
    }
}
