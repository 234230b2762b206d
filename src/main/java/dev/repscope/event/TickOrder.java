package dev.repscope.event;

import static dev.repscope.event.Values.show;

/** Keeps ticks in one form and going forwards, by steps of a sane size. */
final class TickOrder {
    /** A microsecond (Z2), with room for the error of subtracting two doubles. */
    private static final double SAME_TIME_SECONDS = 1.001e-6;

    private enum Form {
        UNDECIDED,
        NUMBERED,
        TIMED
    }

    private final double tickRateHz;
    private Form form = Form.UNDECIDED;
    private long number;
    private double firstSeconds;
    private double seconds;

    TickOrder(double tickRateHz) {
        this.tickRateHz = tickRateHz;
    }

    void advanceToNumber(long next) {
        if (form == Form.TIMED) {
            throw new InputException("tick gives n = " + next + "; expected t, which the earlier ticks give");
        }
        long least = form == Form.UNDECIDED ? 0 : number + 1;
        if (next < least) {
            throw new InputException(
                    "tick n is " + next + "; expected " + least + " or more, as ticks only go forwards");
        }
        Limits.require(next - number, Limits.MAX_JUMP_TICKS, "ticks in one jump");
        checkStep((double) (next - number) / tickRateHz, (double) next / tickRateHz);
        form = Form.NUMBERED;
        number = next;
    }

    /** Returns the tick's time, which is never before the previous one. */
    double advanceToTime(double next) {
        if (form == Form.NUMBERED) {
            throw new InputException("tick gives t = " + show(next) + "; expected n, which the earlier ticks give");
        }
        if (!Double.isFinite(next)) {
            throw new InputException("tick t is " + next + "; expected a finite number of seconds");
        }
        if (form == Form.UNDECIDED) {
            form = Form.TIMED;
            firstSeconds = next;
            seconds = next;
        }
        if (seconds - next > SAME_TIME_SECONDS) {
            throw new InputException("tick t is " + show(next) + "; expected " + show(seconds)
                    + " or more, as time never goes backwards");
        }
        checkStep(next - seconds, next - firstSeconds);
        seconds = Math.max(seconds, next);
        return seconds;
    }

    private static void checkStep(double jumpSeconds, double matchSeconds) {
        Limits.require((long) Math.ceil(jumpSeconds), Limits.MAX_JUMP_SECONDS, "seconds between two ticks");
        Limits.require((long) Math.ceil(matchSeconds), Limits.MAX_MATCH_SECONDS, "seconds in one match");
    }
}
