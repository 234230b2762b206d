package dev.repscope.report.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** Axes in the charts' style, with round steps and numbers that ignore the locale. */
public final class Axes {
    private static final int TIME_STEPS = 12;
    private static final int COUNT_STEPS = 6;
    private static final double HEADROOM = 1.15;

    private Axes() {}

    /** Seconds from the start of the match, as {@code why --at} takes them. */
    public static NumberAxis time(TimeBins bins) {
        double step = Math.max(1, roundStep((double) bins.endSecond() - bins.firstSecond(), TIME_STEPS));
        return numbers(bins.firstSecond(), bins.endSecond(), step, " s");
    }

    /** Whole numbers from 0, with room above {@code highest} for labels. */
    public static NumberAxis counts(double highest) {
        double top = (highest >= 1 ? highest : 1) * HEADROOM;
        return numbers(0, top, Math.max(1, roundStep(top, COUNT_STEPS)), "");
    }

    public static NumberAxis numbers(double from, double to, double step, String suffix) {
        DecimalFormat format = new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT));
        format.setPositiveSuffix(suffix);
        format.setNegativeSuffix(suffix);
        NumberAxis axis = styled(new NumberAxis());
        axis.setRange(from, to);
        axis.setTickUnit(new NumberTickUnit(step));
        axis.setNumberFormatOverride(format);
        return axis;
    }

    /** Its ticks are spelt by a function, such as a measure's unit. */
    public static NumberAxis labelled(double from, double to, double step, DoubleFunction<String> label) {
        NumberAxis axis = numbers(from, to, step, "");
        axis.setNumberFormatOverride(new NumberFormat() {
            @Override
            public StringBuffer format(double number, StringBuffer text, FieldPosition position) {
                return text.append(label.apply(number));
            }

            @Override
            public StringBuffer format(long number, StringBuffer text, FieldPosition position) {
                return format((double) number, text, position);
            }

            @Override
            public Number parse(String text, ParsePosition position) {
                throw new UnsupportedOperationException("an axis only writes its labels");
            }
        });
        return axis;
    }

    /** Row i is centred on i, from the top down. Where rows are lower than a line of text, only some are named. */
    public static NumberAxis rows(List<String> names) {
        NumberAxis axis = styled(new NumberAxis() {
            @Override
            public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
                double linePixels = 1.25 * getTickLabelFont().getSize();
                int every = (int) Math.ceil(linePixels * names.size() / Math.max(1, area.getHeight()));
                List<NumberTick> ticks = new ArrayList<>();
                for (int row = 0; row < names.size(); row += every) {
                    String name = Fonts.shortened(names.get(row));
                    ticks.add(new NumberTick(row, name, TextAnchor.CENTER_RIGHT, TextAnchor.CENTER_RIGHT, 0));
                }
                return ticks;
            }
        });
        axis.setRange(-0.5, names.size() - 0.5);
        axis.setInverted(true);
        return axis;
    }

    /** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that cuts a span into at most so many steps. */
    public static double roundStep(double span, int steps) {
        double least = span / steps;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    private static NumberAxis styled(NumberAxis axis) {
        axis.setTickLabelFont(Fonts.label());
        axis.setTickLabelPaint(Palette.MUTED);
        axis.setLabelFont(Fonts.label());
        axis.setLabelPaint(Palette.MUTED);
        axis.setAxisLinePaint(Palette.OTHER);
        axis.setAxisLineStroke(new BasicStroke(1));
        axis.setTickMarksVisible(false);
        return axis;
    }
}
