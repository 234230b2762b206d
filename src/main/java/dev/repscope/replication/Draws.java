package dev.repscope.replication;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.OptionalDouble;

/**
 * The engine's uniform draws in [0, 1) (T5). Each is a pure function of the seed and of what it is for, so neither
 * threads nor other settings can disturb it.
 */
final class Draws {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;
    private static final long NO_CONNECTION = -1;

    private final long seed;
    private final OptionalDouble fixed;

    Draws(long seed, OptionalDouble fixed) {
        this.seed = HashCommon.murmurHash3(seed + GOLDEN_GAMMA);
        this.fixed = fixed;
    }

    /** For the delay that is added to NextUpdateTime (C5). */
    double forSchedule(long actor, long tick) {
        return draw(actor, NO_CONNECTION, tick);
    }

    /** For the lead that is added to RelevantTime (X5, X10). */
    double forRelevantTime(long actor, long connection, long tick) {
        return draw(actor, connection, tick);
    }

    private double draw(long actor, long connection, long tick) {
        if (fixed.isPresent()) {
            return fixed.getAsDouble();
        }
        long bits = mix(mix(mix(seed, tick), connection), actor);
        return (bits >>> 11) * 0x1.0p-53;
    }

    private static long mix(long state, long value) {
        return HashCommon.murmurHash3(state + (value + 1) * GOLDEN_GAMMA);
    }
}
