package dev.repscope.analysis;

/**
 * Stands before a distribution that gets the same few values over and over, as it does waits that are whole ticks.
 * Counting them here costs a fraction of what the histogram asks for each.
 */
final class Repeats {
    private static final int SLOTS = 32;

    private final Distribution distribution;
    private final long[] steps = new long[SLOTS];
    private final long[] counts = new long[SLOTS];

    Repeats(Distribution distribution) {
        this.distribution = distribution;
    }

    /** Passes over NaN. */
    void add(double value) {
        if (distribution.spans(value)) {
            count(distribution.stepsOf(value));
        } else if (!Double.isNaN(value)) {
            distribution.add(value);
        }
    }

    /** Passes on all that it holds. */
    void flush() {
        for (int slot = 0; slot < SLOTS; slot++) {
            flush(slot);
        }
    }

    private void count(long valueSteps) {
        int slot = (int) valueSteps & (SLOTS - 1);
        if (steps[slot] != valueSteps) {
            flush(slot);
            steps[slot] = valueSteps;
        }
        counts[slot]++;
    }

    private void flush(int slot) {
        if (counts[slot] > 0) {
            distribution.addSpanned(steps[slot], counts[slot]);
            counts[slot] = 0;
        }
    }
}
