package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Time;
import org.jspecify.annotations.Nullable;

/** The highest value that something reached, and where it first did. The order of the offers makes no difference. */
public final class Peak {
    private double value;
    private long steps;
    private double seconds;
    private @Nullable Sighting where;

    Peak() {}

    public double value() {
        return value;
    }

    /** Null while nothing has risen above 0. */
    public @Nullable Sighting where() {
        return where;
    }

    void offer(double candidate, Channel channel, double atSeconds) {
        if (mayYieldTo(candidate, atSeconds)) {
            offer(candidate, Sighting.of(channel, atSeconds));
        }
    }

    /** False for nearly every candidate, and always for NaN. */
    boolean mayYieldTo(double candidate, double atSeconds) {
        long candidateSteps = stepsOf(candidate);
        return candidateSteps > steps || (atSeconds <= seconds && candidateSteps == steps && steps > 0);
    }

    void addAll(Peak other) {
        if (other.where != null) {
            offer(other.value, other.where);
        }
    }

    void offer(double candidate, Sighting sighting) {
        long candidateSteps = stepsOf(candidate);
        if (where == null
                || candidateSteps > steps
                || (candidateSteps == steps && Sighting.EARLIEST_FIRST.compare(sighting, where) < 0)) {
            value = candidate;
            steps = candidateSteps;
            seconds = sighting.seconds();
            where = sighting;
        }
    }

    /** Rounding makes ties of times that differ only in their last bits. */
    private static long stepsOf(double value) {
        return (long) (value * (1 / Time.TOLERANCE_SECONDS) + 0.5);
    }
}
