package dev.repscope.report.chart;

import dev.repscope.analysis.Match;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;

/** One plot of a {@link Figure}. What is added later is drawn on top. */
public final class Panel {
    /** A bar, by its edges in the units of the axes. */
    public record Box(double left, double right, double bottom, double top) {}

    /** How a line is drawn. */
    public record Pen(Color colour, float pixels, boolean dashed) {
        public static Pen solid(Color colour) {
            return new Pen(colour, 2, false);
        }

        public static Pen dashed(Color colour) {
            return new Pen(colour, 1.5f, true);
        }

        Stroke stroke() {
            float[] dashes = dashed ? new float[] {6, 4} : null;
            return new BasicStroke(pixels, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0);
        }
    }

    private static final int EMPTY_HEIGHT = 90;

    private final String heading;
    private final int heightPixels;
    private final XYPlot plot;
    private final LegendItemCollection keys = new LegendItemCollection();
    private int layers;

    /** {@code heightPixels} includes the heading, the legend and the lower axis. */
    public Panel(String heading, int heightPixels, NumberAxis x, NumberAxis y) {
        this.heading = heading;
        this.heightPixels = heightPixels;
        plot = new XYPlot(null, x, y, null);
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        plot.setInsets(new RectangleInsets(6, 0, 4, Figure.HALF_A_TICK_LABEL));
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(!y.isInverted());
        plot.setRangeGridlinePaint(Palette.GRID);
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        plot.setFixedLegendItems(keys);
        y.setAxisLineVisible(false);
    }

    /** Says that there is nothing to show over this stretch of time. */
    public static Panel empty(String message, TimeBins bins) {
        NumberAxis y = Axes.counts(0);
        y.setVisible(false);
        Panel panel = new Panel("", EMPTY_HEIGHT, Axes.time(bins), y);
        panel.plot.setRangeGridlinesVisible(false);
        panel.plot.setNoDataMessage(message);
        panel.plot.setNoDataMessageFont(Fonts.text());
        panel.plot.setNoDataMessagePaint(Palette.MUTED);
        return panel;
    }

    /** A NaN leaves a gap. */
    public Panel line(double[] xs, double[] ys, Pen pen) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", new double[][] {xs, ys});
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        // Dashes only show along one path; a solid line is drawn faster in pieces.
        renderer.setDrawSeriesLineAsPath(pen.dashed());
        renderer.setSeriesPaint(0, pen.colour());
        renderer.setSeriesStroke(0, pen.stroke());
        return layer(data, renderer);
    }

    /** A level for each bin, up to {@code endSeconds} in the last. */
    public Panel steps(TimeBins bins, double[] values, double endSeconds, Pen pen) {
        double[] xs = new double[2 * bins.count()];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = Math.min(endSeconds, bins.startOf((i + 1) / 2));
            ys[i] = values[i / 2];
        }
        return line(xs, ys, pen);
    }

    public Panel boxes(List<Box> boxes, Color colour) {
        double[] lefts = boxes.stream().mapToDouble(Box::left).toArray();
        double[] rights = boxes.stream().mapToDouble(Box::right).toArray();
        double[] bottoms = boxes.stream().mapToDouble(Box::bottom).toArray();
        double[] tops = boxes.stream().mapToDouble(Box::top).toArray();
        DefaultIntervalXYDataset data = new DefaultIntervalXYDataset();
        data.addSeries("", new double[][] {lefts, lefts, rights, tops, bottoms, tops});
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setUseYInterval(true);
        renderer.setBarPainter(new StandardXYBarPainter());
        renderer.setShadowVisible(false);
        renderer.setSeriesPaint(0, colour);
        return layer(data, renderer);
    }

    /** Names a colour of bars in the legend. */
    public Panel key(String label, Color colour) {
        keys.add(new LegendItem(label, null, null, null, new Rectangle2D.Double(-5, -5, 10, 10), colour));
        return this;
    }

    /** Names a line in the legend. */
    public Panel key(String label, Pen pen) {
        keys.add(new LegendItem(label, null, null, null, new Line2D.Double(-9, 0, 9, 0), pen.stroke(), pen.colour()));
        return this;
    }

    /** {@code anchor} is the point of the text that lies at (x, y). */
    public Panel text(String text, double x, double y, TextAnchor anchor) {
        XYTextAnnotation annotation = new XYTextAnnotation(text, x, y);
        annotation.setFont(Fonts.label());
        annotation.setPaint(Palette.INK);
        annotation.setTextAnchor(anchor);
        plot.addAnnotation(annotation);
        return this;
    }

    /** An upright line, named at its top. */
    public Panel rule(double x, String label, Pen pen) {
        boolean fitsRight = pixelOf(x) + Fonts.widthOf(label, Fonts.label()) < Figure.NARROWEST_PLOT;
        ValueMarker marker = new ValueMarker(x, pen.colour(), pen.stroke());
        marker.setAlpha(1);
        marker.setLabel(label);
        marker.setLabelFont(Fonts.label());
        marker.setLabelPaint(pen.colour());
        marker.setLabelBackgroundColor(new Color(255, 255, 255, 220));
        marker.setLabelAnchor(fitsRight ? RectangleAnchor.TOP_RIGHT : RectangleAnchor.TOP_LEFT);
        marker.setLabelTextAnchor(fitsRight ? TextAnchor.TOP_LEFT : TextAnchor.TOP_RIGHT);
        plot.addDomainMarker(marker, Layer.FOREGROUND);
        return this;
    }

    /** The match's bookmarks, but for those whose labels would overlap. */
    public Panel marks(List<Match.Mark> marks) {
        double freeFromPixel = 0;
        for (Match.Mark mark : marks) {
            String label = Fonts.shortened(mark.label());
            double pixel = pixelOf(mark.seconds());
            double width = Fonts.widthOf(label, Fonts.label());
            double left = pixel + width < Figure.NARROWEST_PLOT ? pixel : pixel - width;
            if (left >= freeFromPixel && pixel <= Figure.NARROWEST_PLOT) {
                rule(mark.seconds(), label, new Pen(Palette.MUTED, 0.7f, true));
                freeFromPixel = pixel + width + 8;
            }
        }
        return this;
    }

    /** For whatever the methods here do not draw. */
    public XYPlot plot() {
        return plot;
    }

    /** Any other kind of data, such as the blocks of a heat map. */
    public Panel layer(XYDataset data, XYItemRenderer renderer) {
        plot.setDataset(layers, data);
        plot.setRenderer(layers++, renderer);
        return this;
    }

    int heightPixels() {
        return heightPixels;
    }

    JFreeChart chart() {
        JFreeChart chart = new JFreeChart(null, null, plot, false);
        chart.setBackgroundPaint(null);
        if (!heading.isEmpty()) {
            chart.setTitle(Figure.text(heading, Fonts.heading(), Palette.INK));
        }
        if (keys.getItemCount() > 0) {
            LegendTitle legend = new LegendTitle(plot);
            legend.setPosition(RectangleEdge.TOP);
            legend.setHorizontalAlignment(HorizontalAlignment.LEFT);
            legend.setItemFont(Fonts.label());
            legend.setItemPaint(Palette.INK);
            legend.setItemLabelPadding(new RectangleInsets(2, 3, 2, 14));
            chart.addSubtitle(legend);
        }
        return chart;
    }

    private double pixelOf(double x) {
        return (x - plot.getDomainAxis().getLowerBound())
                / plot.getDomainAxis().getRange().getLength()
                * Figure.NARROWEST_PLOT;
    }
}
