package dev.repscope.analysis;

import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Many values of one quantity. The extremes are exact; other percentiles are good to 1% or one step. */
public final class Distribution {
    private static final int SIGNIFICANT_DIGITS = 2;

    /** Never given a value: it only says where the bins of the others lie. */
    private static final Histogram BINS = new Histogram(SIGNIFICANT_DIGITS);

    private final double stepsPerUnit;
    private @Nullable Histogram histogram;
    private double min = Double.POSITIVE_INFINITY;
    private double max;

    private Distribution(double stepsPerUnit) {
        this.stepsPerUnit = stepsPerUnit;
    }

    /** In steps of a millisecond. */
    public static Distribution ofSeconds() {
        return new Distribution(1000);
    }

    /** A time in the steps of {@link #ofSeconds}. */
    static long millisOf(double seconds) {
        return Math.max(0, (long) (seconds * 1000 + 0.5));
    }

    /** What a percentile reads as, if it falls on a value of this many steps. */
    static int binOf(long steps) {
        return (int) BINS.highestEquivalentValue(Math.min(Integer.MAX_VALUE, steps));
    }

    /** In steps of a decimetre. */
    static Distribution ofCentimetres() {
        return new Distribution(0.1);
    }

    public long count() {
        return histogram == null ? 0 : histogram.getTotalCount();
    }

    /** NaN when there are no values; {@code percent} runs from 0 to 100. */
    public double percentile(double percent) {
        if (histogram == null) {
            return Double.NaN;
        }
        return Math.max(min, Math.min(max, histogram.getValueAtPercentile(percent) / stepsPerUnit));
    }

    public double min() {
        return histogram == null ? Double.NaN : min;
    }

    public double max() {
        return histogram == null ? Double.NaN : max;
    }

    /** How many values there are of each number of steps. */
    public Map<Long, Long> countsBySteps() {
        Map<Long, Long> counts = new TreeMap<>();
        if (histogram != null) {
            histogram
                    .recordedValues()
                    .forEach(each -> counts.put(each.getValueIteratedTo(), each.getCountAtValueIteratedTo()));
        }
        return counts;
    }

    public void add(double value) {
        histogram().recordValue(stepsOf(value));
        widen(value, value);
    }

    void widen(double least, double most) {
        min = Math.min(min, least);
        max = Math.max(max, most);
    }

    private long stepsOf(double value) {
        return Math.max(0, (long) (value * stepsPerUnit + 0.5));
    }

    /** Adds a value many times over. It must have been {@linkplain #widen widened} to span it. */
    void addSpanned(long steps, long times) {
        histogram().recordValueWithCount(steps, times);
    }

    void addAll(Distribution other) {
        if (other.histogram != null) {
            histogram().add(other.histogram);
            widen(other.min, other.max);
        }
    }

    private Histogram histogram() {
        if (histogram == null) {
            histogram = new Histogram(SIGNIFICANT_DIGITS);
        }
        return histogram;
    }
}
