package dev.repscope.analysis;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Many values of one quantity. The extremes are exact; other percentiles are good to 1% or one step. */
public final class Distribution {
    private static final int SIGNIFICANT_DIGITS = 2;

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

    public void add(double value) {
        histogram().recordValue(stepsOf(value));
        if (value < min) {
            min = value;
        }
        if (value > max) {
            max = value;
        }
    }

    /** Whether adding the value would leave the extremes as they are. */
    boolean spans(double value) {
        return value >= min && value <= max;
    }

    long stepsOf(double value) {
        return Math.max(0, (long) (value * stepsPerUnit + 0.5));
    }

    /** Adds a value that it {@link #spans}, many times over. */
    void addSpanned(long steps, long times) {
        histogram().recordValueWithCount(steps, times);
    }

    void addAll(Distribution other) {
        if (other.histogram != null) {
            histogram().add(other.histogram);
            min = Math.min(min, other.min);
            max = Math.max(max, other.max);
        }
    }

    private Histogram histogram() {
        if (histogram == null) {
            histogram = new Histogram(SIGNIFICANT_DIGITS);
        }
        return histogram;
    }
}
