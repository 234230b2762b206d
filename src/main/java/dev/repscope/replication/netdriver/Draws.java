package dev.repscope.replication.netdriver;

import static dev.repscope.replication.link.Keyed.mix;

import dev.repscope.replication.link.Keyed;
import java.util.OptionalDouble;

/** The engine's uniform draws (T5), each {@linkplain Keyed keyed} by what it is for. */
final class Draws {

    private static final long NO_CONNECTION = -1;
    private static final long RESUMING = -2;

    private final long seed;
    private final OptionalDouble fixed;

    Draws(long seed, OptionalDouble fixed) {
        this.seed = mix(seed, 0);
        this.fixed = fixed;
    }

    /** The stream of draws for the delay that is added to NextUpdateTime (C5). */
    long forSchedule(long tick) {
        return mix(mix(seed, tick), NO_CONNECTION);
    }

    /** The stream of draws for the lead that is added to RelevantTime (X5, X10). */
    long forRelevantTime(long connection, long tick) {
        return mix(mix(seed, tick), connection);
    }

    /** The stream of draws for the place in its period at which a distant actor comes back. */
    long forResuming(long tick) {
        return mix(mix(seed, tick), RESUMING);
    }

    boolean areFixed() {
        return fixed.isPresent();
    }

    double draw(long stream, long actor) {
        return fixed.isPresent() ? fixed.getAsDouble() : Keyed.uniform(stream, actor);
    }
}
