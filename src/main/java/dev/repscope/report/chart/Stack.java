package dev.repscope.report.chart;

import java.util.ArrayList;
import java.util.List;

/** Piles series of bars on one another. */
final class Stack {
    private static final double GAP_SHARE = 0.06;
    private static final double ROW_HALF_HEIGHT = 0.35;

    private final double[] tops;

    Stack(int bars) {
        tops = new double[bars];
    }

    /** The next layer of upright bars, the first of which starts at {@code left}. */
    List<Panel.Box> columns(double[] values, double left, double width) {
        List<Panel.Box> boxes = new ArrayList<>();
        for (int i = 0; i < tops.length; i++) {
            if (values[i] > 0) {
                double from = left + (i + GAP_SHARE) * width;
                boxes.add(new Panel.Box(from, from + (1 - 2 * GAP_SHARE) * width, tops[i], tops[i] + values[i]));
                tops[i] += values[i];
            }
        }
        return boxes;
    }

    List<Panel.Box> columns(double[] values, TimeBins bins) {
        return columns(values, bins.firstSecond(), bins.widthSeconds());
    }

    /** The next layer of lying bars, on {@link Axes#rows}. */
    List<Panel.Box> rows(double[] values) {
        List<Panel.Box> boxes = new ArrayList<>();
        for (int i = 0; i < tops.length; i++) {
            if (values[i] > 0) {
                boxes.add(new Panel.Box(tops[i], tops[i] + values[i], i - ROW_HALF_HEIGHT, i + ROW_HALF_HEIGHT));
                tops[i] += values[i];
            }
        }
        return boxes;
    }

    /** The greatest value that is known, or 0. */
    static double highest(double[] values) {
        double highest = 0;
        for (double value : values) {
            highest = value > highest ? value : highest;
        }
        return highest;
    }
}
