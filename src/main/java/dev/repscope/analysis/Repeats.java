package dev.repscope.analysis;

/**
 * Stands before a distribution that gets the same few values over and over, as it does waits that are whole ticks.
 * Counting them here costs a fraction of what the histogram asks for each.
 */
final class Repeats {
    private static final int SLOT_BITS = 4;
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final Distribution distribution;
    private final double[] values = new double[1 << SLOT_BITS];
    private final long[] counts = new long[1 << SLOT_BITS];

    Repeats(Distribution distribution) {
        this.distribution = distribution;
    }

    void add(double value) {
        int slot = (int) (Double.doubleToRawLongBits(value) * GOLDEN_GAMMA >>> -SLOT_BITS);
        if (values[slot] != value) {
            flush(slot);
            values[slot] = value;
        }
        counts[slot]++;
    }

    /** Passes on all that it holds. */
    void flush() {
        for (int slot = 0; slot < counts.length; slot++) {
            flush(slot);
        }
    }

    private void flush(int slot) {
        if (counts[slot] > 0) {
            distribution.add(values[slot], counts[slot]);
            counts[slot] = 0;
        }
    }
}
