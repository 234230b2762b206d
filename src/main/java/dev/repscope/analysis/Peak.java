package dev.repscope.analysis;

import dev.repscope.replication.Channel;
import dev.repscope.replication.Time;
import org.jspecify.annotations.Nullable;

/** The highest value that something reached, and where it first did. */
public final class Peak {
    private double value;
    private @Nullable Sighting where;

    Peak() {}

    public double value() {
        return value;
    }

    /** Null while nothing has risen above 0. */
    public @Nullable Sighting where() {
        return where;
    }

    void offer(double candidate, Channel channel, double seconds) {
        if (Time.exceeds(candidate, value)) {
            value = candidate;
            where = Sighting.of(channel, seconds);
        }
    }

    void addAll(Peak other) {
        if (Time.exceeds(other.value, value)) {
            value = other.value;
            where = other.where;
        }
    }
}
