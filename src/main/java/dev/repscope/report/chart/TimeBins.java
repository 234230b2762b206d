package dev.repscope.report.chart;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.PerSecond;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.math.NumberUtils;

/** Equal spans of whole seconds, into which series are downsampled. A bin in which a series has no value is NaN. */
public record TimeBins(int firstSecond, int widthSeconds, int count) {
    private static final int[] ROUND_WIDTHS = {1, 2, 3, 5, 10, 15, 20, 30};

    /** Covers the counted part of the match. */
    public static TimeBins of(Analysis analysis, int maxBins) {
        int afterLastTick = PerSecond.secondOf(analysis.match().seconds()) + 1;
        int end =
                (int) Math.min(afterLastTick, Math.ceil(analysis.run().window().toSeconds()));
        return covering(PerSecond.secondOf(analysis.fromSeconds()), end, maxBins);
    }

    /** {@code endSecond} is one past the last. */
    public static TimeBins covering(int firstSecond, int endSecond, int maxBins) {
        int seconds = Math.max(1, endSecond - firstSecond);
        int least = divideUp(seconds, maxBins);
        int width = Arrays.stream(ROUND_WIDTHS)
                .filter(round -> round >= least)
                .findFirst()
                .orElse(60 * divideUp(least, 60));
        return new TimeBins(firstSecond, width, divideUp(seconds, width));
    }

    public int startOf(int bin) {
        return firstSecond + bin * widthSeconds;
    }

    public int endSecond() {
        return startOf(count);
    }

    /** "a second", or "per 10 s". */
    public String per() {
        return widthSeconds == 1 ? "a second" : "per " + widthSeconds + " s";
    }

    /** What a heading must add about {@link #peaks}; empty while a bin is one second. */
    public String peakNote() {
        return widthSeconds == 1 ? "" : " (the highest second of each " + widthSeconds + " s)";
    }

    /** The highest second of each bin, so that no spike is lost. */
    public double[] peaks(PerSecond series) {
        return peaks(series, firstOf(series), endOf(series));
    }

    /** A connection's {@link #peaks}, less a last second that the match's end cuts short and that would look like a fall. */
    public double[] rates(ConnectionStats connection, Analysis analysis) {
        PerSecond series = connection.bytesPerSecond();
        int last = PerSecond.secondOf(
                analysis.match().seconds() + 1 / analysis.settings().tickRateHz());
        boolean endsLow = series.at(last) < series.at(last - 1);
        return peaks(series, firstOf(series), Math.min(endOf(series), endsLow ? last : last + 1));
    }

    /** Where a line over the counted part of the match ends. */
    static double endOfLastTick(Analysis analysis) {
        return analysis.toSeconds() + 1 / analysis.settings().tickRateHz();
    }

    private double[] peaks(PerSecond series, int fromSecond, int endSecond) {
        double[] peaks = new double[count];
        Arrays.fill(peaks, Double.NaN);
        if (fromSecond < endSecond) {
            Arrays.fill(peaks, binOf(fromSecond), binOf(endSecond - 1) + 1, 0);
        }
        series.forEach(
                fromSecond,
                endSecond,
                (second, value) -> peaks[binOf(second)] = Math.max(peaks[binOf(second)], (double) value));
        return peaks;
    }

    /** The total of all the series in each bin; never NaN. */
    public double[] sums(List<PerSecond> all) {
        double[] sums = new double[count];
        for (PerSecond series : all) {
            series.forEach(firstSecond, endSecond(), (second, value) -> sums[binOf(second)] += (double) value);
        }
        return sums;
    }

    public double[] lowest(List<double[]> binned) {
        return across(binned, NumberUtils::min);
    }

    public double[] median(List<double[]> binned) {
        return across(binned, TimeBins::medianOf);
    }

    public double[] highest(List<double[]> binned) {
        return across(binned, NumberUtils::max);
    }

    private double[] across(List<double[]> binned, ToDoubleFunction<double[]> pick) {
        double[] picked = new double[count];
        double[] known = new double[binned.size()];
        for (int bin = 0; bin < count; bin++) {
            int size = 0;
            for (double[] values : binned) {
                if (Double.isFinite(values[bin])) {
                    known[size++] = values[bin];
                }
            }
            picked[bin] = size == 0 ? Double.NaN : pick.applyAsDouble(Arrays.copyOf(known, size));
        }
        return picked;
    }

    private static double medianOf(double[] values) {
        Arrays.sort(values);
        return values[(values.length - 1) / 2];
    }

    private int binOf(int second) {
        return (second - firstSecond) / widthSeconds;
    }

    private int firstOf(PerSecond series) {
        return Math.max(firstSecond, series.firstSecond());
    }

    private int endOf(PerSecond series) {
        return Math.min(endSecond(), series.endSecond());
    }

    private static int divideUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
