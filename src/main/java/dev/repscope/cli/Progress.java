package dev.repscope.cli;

import java.time.Duration;
import java.util.function.Consumer;

/** One line that says how far some work has come. Quick work shows nothing, and closing takes the line away. */
final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = Duration.ofMillis(700).toNanos();
    private static final long REDRAW_NANOS = Duration.ofMillis(150).toNanos();
    private static final int BAR_WIDTH = 30;

    private final String label;
    private final Consumer<String> status;
    private long nextDrawNanos = System.nanoTime() + QUIET_NANOS;

    Progress(String label, Consumer<String> status) {
        this.label = label;
        this.status = status;
    }

    /** Shows a bar, given the share of the work that is done, from 0 to 1. Cheap enough to call in every tick. */
    void update(double share) {
        if (isDue()) {
            double done = Math.max(0, Math.min(1, share));
            int filled = (int) (done * BAR_WIDTH);
            status.accept(label + " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + (int) (done * 100)
                    + "%");
        }
    }

    /** Shows a count, for work whose size is not known. */
    void update(long count, String unit) {
        if (isDue()) {
            status.accept(label + ": " + count + " " + unit);
        }
    }

    @Override
    public void close() {
        status.accept("");
    }

    private synchronized boolean isDue() {
        long now = System.nanoTime();
        if (now - nextDrawNanos < 0) {
            return false;
        }
        nextDrawNanos = now + REDRAW_NANOS;
        return true;
    }
}
