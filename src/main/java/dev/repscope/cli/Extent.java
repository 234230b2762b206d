package dev.repscope.cli;

import dev.repscope.event.EventSink;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.Session;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Notes how far the match that passes through it has come, and whether it was whole. */
final class Extent extends ForwardingSink {
    private double tickRateHz;
    private double firstSeconds;
    private double seconds;
    private long ticks;
    private @Nullable String whyIncomplete;

    Extent(EventSink next) {
        super(next);
    }

    @Override
    public void session(Session session) {
        tickRateHz = session.tickRateHz();
        super.session(session);
    }

    @Override
    public void tickNumber(long number) {
        ticks = number + 1;
        seconds = (double) number / tickRateHz;
        super.tickNumber(number);
    }

    @Override
    public void tickAt(double time) {
        if (ticks++ == 0) {
            firstSeconds = time;
        }
        seconds = time - firstSeconds;
        super.tickAt(time);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        whyIncomplete = complete ? null : Objects.requireNonNullElse(reason, "no reason was given");
        super.end(complete, reason);
    }

    /** The ticks that were announced, empty ones included. */
    long ticks() {
        return ticks;
    }

    /** The time of the latest tick, to the microsecond within which times are equal. */
    double seconds() {
        return Math.rint(seconds * 1e6) / 1e6;
    }

    @Nullable
    String whyIncomplete() {
        return whyIncomplete;
    }

    /** Warns if the match was not whole, and gives the exit code that says so. */
    ExitCode exitCode(Terminal terminal) {
        if (whyIncomplete != null) {
            terminal.warn("the match is incomplete, and only its whole ticks count: " + whyIncomplete);
        }
        return ExitCode.done(whyIncomplete == null);
    }
}
