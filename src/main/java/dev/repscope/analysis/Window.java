package dev.repscope.analysis;

import dev.repscope.event.InputException;
import dev.repscope.traffic.Time;

/** The part of a match that is counted: from its start, inclusive, to its end, exclusive. */
public record Window(double fromSeconds, double toSeconds) {
    public static final Window WHOLE = new Window(0, Double.POSITIVE_INFINITY);

    public Window {
        if (!(fromSeconds >= 0 && fromSeconds < toSeconds)) {
            throw new InputException(
                    "--from " + fromSeconds + " and --to " + toSeconds + " make no window; expected 0 <= from < to");
        }
    }

    public boolean contains(double seconds) {
        return Time.reaches(seconds, fromSeconds) && !Time.reaches(seconds, toSeconds);
    }

    /** The length of the part of a match that it holds, with the match's last tick. */
    public double secondsOf(double lastTickSeconds, double tickRateHz) {
        return Math.min(lastTickSeconds + 1 / tickRateHz, toSeconds) - fromSeconds;
    }

    public boolean isWhole() {
        return equals(WHOLE);
    }
}
