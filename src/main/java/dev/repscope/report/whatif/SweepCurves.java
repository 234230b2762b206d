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
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;

/** A sweep of one setting: a curve for each measure, one above the other. */
final class SweepCurves {
    private static final int PANEL_PIXELS = 190;
    private static final int X_STEPS = 12;
    private static final BasicStroke DASHED =
            new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 4}, 0);

    /** Of the axis, and about the width of a value's label. */
    private static final double LABEL_SHARE = 0.075;

    /** A smaller move is not stretched over the whole panel, where noise would pass for a trend. */
    private static final double LEAST_SPAN_SHARE = 0.1;

    private final Sweep sweep;
    private final Axis axis;
    private final List<Sweep.GridPoint> points;
    private final double[] xs;

    SweepCurves(Sweep sweep) {
        this.sweep = sweep;
        axis = sweep.axes().get(0);
        points = sweep.points().stream()
                .sorted(Comparator.comparingDouble(this::xOf))
                .toList();
        xs = points.stream().mapToDouble(this::xOf).toArray();
    }

    Figure figure() {
        return new Figure(
                "Sweep of " + axis.key() + sweep.titleNote(),
                "Each point replays the match as it was played. Costs are blue and side effects orange. Dashes bound an estimate. Not every scale starts at 0."
                        + (Double.isNaN(todayX())
                                ? " Today's value is "
                                        + ControlEscapes.spellOut(
                                                sweep.today().values().get(0)) + "."
                                : " The grey line is today's value."),
                sweep.measures().stream().map(this::panel).toList());
    }

    private Panel panel(Measure measure) {
        double[] ys = valuesOf(measure);
        Panel panel = new Panel(ControlEscapes.spellOut(sweep.labelOf(measure)), PANEL_PIXELS, xAxis(), yAxis(measure));
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", new double[][] {xs, ys});
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(axis.isNumeric(), true);
        renderer.setSeriesPaint(0, measure.isSideEffect() ? Palette.VERMILION : Palette.BLUE);
        renderer.setSeriesStroke(0, new BasicStroke(2));
        renderer.setSeriesShape(0, new Ellipse2D.Double(-3.5, -3.5, 7, 7));
        for (double[] end : endsOf(measure)) {
            int series = data.getSeriesCount();
            data.addSeries(series, new double[][] {xs, end});
            renderer.setSeriesPaint(series, Palette.BLUE);
            renderer.setSeriesStroke(series, DASHED);
            renderer.setSeriesShape(series, new Rectangle2D.Double(-4, -0.5, 8, 1));
        }
        panel.layer(data, renderer);

        if (!Double.isNaN(todayX())) {
            panel.plot()
                    .addDomainMarker(new ValueMarker(todayX(), Palette.OTHER, new BasicStroke(3)), Layer.BACKGROUND);
        }
        Range range = panel.plot().getRangeAxis().getRange();
        double freeFromX = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < xs.length; i++) {
            if (xs[i] >= freeFromX) {
                boolean known = !Double.isNaN(ys[i]);
                double y = (known ? ys[i] : range.getLowerBound()) + 0.05 * range.getLength();
                panel.text(known ? measure.format(ys[i]) : "no sample", xs[i], y, TextAnchor.BOTTOM_CENTER);
                freeFromX = xs[i] + LABEL_SHARE * span();
            }
        }
        return panel;
    }

    /** The low and the high ends of an estimate; none for what is exact. */
    private List<double[]> endsOf(Measure measure) {
        if (measure == Measure.BYTES_PER_CONNECTION_SECOND && sweep.isEstimate()) {
            return List.of(
                    points.stream().mapToDouble(point -> point.mean().low()).toArray(),
                    points.stream().mapToDouble(point -> point.mean().high()).toArray());
        }
        return measure.ends().stream().map(this::valuesOf).toList();
    }

    private double[] valuesOf(Measure measure) {
        return points.stream()
                .mapToDouble(point -> point.figures().get(measure))
                .toArray();
    }

    private NumberAxis xAxis() {
        if (!axis.isNumeric()) {
            return ValueAxes.names(sweep.labelsOf(0));
        }
        double margin = LABEL_SHARE * span() / 1.5;
        return Axes.numbers(xs[0] - margin, xs[xs.length - 1] + margin, Axes.roundStep(span(), X_STEPS), "");
    }

    private NumberAxis yAxis(Measure measure) {
        DoubleSummaryStatistics known = sweep.rangeOf(measure);
        endsOf(measure)
                .forEach(end -> Arrays.stream(end).filter(Double::isFinite).forEach(known));
        double highest = known.getMax() > 0 ? known.getMax() : 1;
        double span = Math.max(highest - known.getMin(), LEAST_SPAN_SHARE * highest);
        double middle = (known.getMin() + highest) / 2;
        double from = Math.max(0, middle - 0.7 * span);
        double to = middle + 0.85 * span;
        double step = ValueAxes.step(to - from, PANEL_PIXELS);
        // A point at 0 would be cut in half by the lower edge.
        return Axes.labelled(
                from - 0.04 * span, to, measure.growsWithTheMatch() ? Math.max(1, step) : step, measure::format);
    }

    /** NaN if today's value is no number, or lies off the axis. */
    private double todayX() {
        double today = Axis.numberOf(sweep.today().values().get(0));
        return axis.isNumeric() && xAxis().getRange().contains(today) ? today : Double.NaN;
    }

    private double span() {
        double span = xs[xs.length - 1] - xs[0];
        return span > 0 ? span : 1;
    }

    private double xOf(Sweep.GridPoint point) {
        String value = point.values().get(0);
        return axis.isNumeric() ? Axis.numberOf(value) : axis.values().indexOf(value);
    }
}
