package dev.repscope.report.whatif;

import dev.repscope.report.chart.Axes;
import dev.repscope.report.chart.Figure;
import dev.repscope.report.chart.Palette;
import dev.repscope.report.chart.Panel;
import dev.repscope.text.ControlEscapes;
import dev.repscope.whatif.Axis;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Sweep;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.ui.TextAnchor;

/** A sweep of two settings: a heat map for each measure, with the first setting down the side. */
final class SweepHeatMap {
    private static final int ROW_PIXELS = 26;
    private static final int MAX_ROWS_PIXELS = 520;
    private static final int FRAME_PIXELS = 78;
    private static final int MAX_LABELLED_COLUMNS = 12;

    /** How much of its hue the best and the worst cell take. Dark text stays legible on both. */
    private static final double PALEST = 0.06;

    private static final double DEEPEST = 0.62;

    /** A smaller move does not use the whole scale, where noise would pass for a trend. */
    private static final double LEAST_SPAN_SHARE = 0.1;

    private final Sweep sweep;
    private final Axis down;
    private final Axis across;

    SweepHeatMap(Sweep sweep) {
        this.sweep = sweep;
        down = sweep.axes().get(0);
        across = sweep.axes().get(1);
    }

    Figure figure() {
        return new Figure(
                "Sweep of " + sweep.keys() + sweep.titleNote(),
                "Rows are " + down.key()
                        + ". Each cell replays the match as it was played. Costs are blue and side effects orange; deeper is worse, and grey has no sample.",
                sweep.measures().stream().map(this::panel).toList());
    }

    private Panel panel(Measure measure) {
        int rows = down.values().size();
        int columns = across.values().size();
        double[] values = sweep.points().stream()
                .mapToDouble(point -> point.figures().get(measure))
                .toArray();
        DoubleSummaryStatistics known = sweep.rangeOf(measure);
        NumberAxis x = ValueAxes.names(sweep.labelsOf(1));
        x.setLabel(across.key());
        String heading = ControlEscapes.spellOut(sweep.labelOf(measure)) + ": " + sweep.spellRangeOf(measure);
        Panel panel = new Panel(
                heading, FRAME_PIXELS + Math.min(MAX_ROWS_PIXELS, rows * ROW_PIXELS), x, Axes.rows(sweep.labelsOf(0)));
        panel.plot().setRangeGridlinesVisible(false);
        boolean labelled = columns <= MAX_LABELLED_COLUMNS && rows * ROW_PIXELS <= MAX_ROWS_PIXELS;
        for (int i = 0; i < values.length; i++) {
            int row = i / columns;
            int column = i % columns;
            panel.plot()
                    .addAnnotation(new XYBoxAnnotation(
                            column - 0.5,
                            row + 0.5,
                            column + 0.5,
                            row - 0.5,
                            new BasicStroke(1),
                            Color.WHITE,
                            colourOf(measure, values[i], known)));
            if (labelled) {
                panel.text(measure.format(values[i]), column, row, TextAnchor.CENTER);
            }
        }
        return panel;
    }

    private static Color colourOf(Measure measure, double value, DoubleSummaryStatistics all) {
        if (Double.isNaN(value)) {
            return Palette.OTHER;
        }
        double span = Math.max(all.getMax() - all.getMin(), LEAST_SPAN_SHARE * all.getMax());
        double fromBest = measure.isBetterHigher() ? all.getMax() - value : value - all.getMin();
        double depth = PALEST + (span == 0 ? 0 : (DEEPEST - PALEST) * fromBest / span);
        Color hue = measure.isSideEffect() ? Palette.VERMILION : Palette.BLUE;
        return new Color(hue.getRed(), hue.getGreen(), hue.getBlue(), (int) Math.round(255 * depth));
    }
}
