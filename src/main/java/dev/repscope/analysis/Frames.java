package dev.repscope.analysis;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.Time;

/**
 * A run of the server's frames, against the tick rate that the budget is shared out by (B5).
 *
 * @param earnedSeconds how many seconds' worth of a connection's rate they earned: a long frame earns no more than a
 *     tick (B4)
 */
public record Frames(double wantedHz, long count, double seconds, double earnedSeconds) {
    private static final double SLOW_SHARE = 0.9;

    public static Frames none(Settings settings) {
        double capHz = settings.maxNetTickRateHz();
        return new Frames(capHz > 0 ? Math.min(capHz, settings.tickRateHz()) : settings.tickRateHz(), 0, 0, 0);
    }

    /** These and one more. */
    public Frames plus(double frameSeconds) {
        double earned = Time.exceeds(frameSeconds, 1 / wantedHz) ? 1 / wantedHz : frameSeconds;
        return new Frames(wantedHz, count + 1, seconds + frameSeconds, earnedSeconds + earned);
    }

    /** One tick, if there is no frame to go by. */
    public double meanSeconds() {
        return seconds > 0 ? seconds / count : 1 / wantedHz;
    }

    /** The share of a connection's rate that the budget really let through, from 0 to 1. */
    public double budgetShare() {
        return seconds > 0 ? earnedSeconds / seconds : 1;
    }

    public boolean areSlow() {
        return budgetShare() < SLOW_SHARE;
    }
}
