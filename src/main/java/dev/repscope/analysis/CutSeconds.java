package dev.repscope.analysis;

import dev.repscope.traffic.Time;

/**
 * Keeps a window that cuts a second in two from halving that second's rate. The whole second at that end of the window
 * stands in for it: with a window from 1.5 s to 4.2 s, 1.5 to 2.5 for second 1, and 3.2 to 4.2 for second 4.
 */
final class CutSeconds {
    private final Window window;
    private final double tickSeconds;
    private long firstBytes;
    private long lastBytes;

    CutSeconds(Window window, double tickSeconds) {
        this.window = window;
        this.tickSeconds = tickSeconds;
    }

    void addTick(double seconds, long bytes) {
        firstBytes += Time.reaches(seconds, window.fromSeconds() + 1) ? 0 : bytes;
        lastBytes += Time.reaches(seconds, window.toSeconds() - 1) ? bytes : 0;
    }

    /**
     * One connection's bytes a second. One with no whole second in the window has only its mean.
     *
     * @param openSeconds for how long the connection was open within the window
     * @param endSeconds where that time ends
     */
    PerSecond rates(PerSecond bytes, double openSeconds, double endSeconds) {
        if (isWhole(window.fromSeconds()) && isWhole(window.toSeconds())) {
            return bytes;
        }
        int first = PerSecond.secondOf(window.fromSeconds());
        int last = PerSecond.secondOf(window.toSeconds());
        double length = endSeconds - window.fromSeconds();
        if (!Time.reaches(length, 1)) {
            // The ticks of a connection that was open throughout may cover a little more or less than the window.
            long mean = (long) Math.ceil(bytes.sum() / (openSeconds > length - tickSeconds ? openSeconds : length));
            return bytes.with(first, mean).with(first + 1, mean);
        }
        PerSecond rates = bytes.with(first, firstBytes).with(last, lastBytes);
        // Bursts at both ends can lift the mean above every whole second, and no peak may lie below it.
        long mean = (long) Math.ceil(bytes.sum() / Math.max(1, openSeconds));
        return rates.peak() >= mean ? rates : rates.with(rates.firstSecond(), mean);
    }

    private static boolean isWhole(double seconds) {
        return seconds == Math.rint(seconds);
    }
}
