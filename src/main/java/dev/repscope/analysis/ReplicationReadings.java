package dev.repscope.analysis;

/**
 * Adds up a capture's {@code replicationMs}. A reading covers the ticks since the one before, its own tick included, and
 * is used if the window holds them all.
 */
final class ReplicationReadings {
    private boolean heard;

    // The readings that are used.
    private double totalMs;
    private long totalTicks;
    private int firstSecond;
    private int lastSecond = -1;

    // The span that the next reading will end.
    private boolean due;
    private double spanMs;
    private long spanTicks;
    private int spanSecond;
    private boolean spanCounted = true;

    void measured(double milliseconds) {
        heard = true;
        due = true;
        spanMs += milliseconds;
    }

    void tickServed(double seconds, boolean counted) {
        if (spanTicks++ == 0) {
            spanSecond = PerSecond.secondOf(seconds);
        }
        spanCounted &= counted;
        if (!due) {
            return;
        }
        if (spanCounted) {
            firstSecond = totalTicks == 0 ? spanSecond : firstSecond;
            lastSecond = PerSecond.secondOf(seconds);
            totalMs += spanMs;
            totalTicks += spanTicks;
        }
        due = false;
        spanMs = 0;
        spanTicks = 0;
        spanCounted = true;
    }

    /** Whether the capture has any, in the window or not. */
    boolean exist() {
        return heard;
    }

    /** NaN if no reading is used. */
    double msPerTick() {
        return totalMs / totalTicks;
    }

    boolean cover(int second) {
        return second >= firstSecond && second <= lastSecond;
    }
}
