package dev.repscope.replication.netdriver;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.OptionalDouble;

/**
 * The engine's uniform draws in [0, 1) (T5). Each is a pure function of the seed and of what it is for, so neither
 * threads nor other settings can disturb it.
 */
final class Draws {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;
    private static final long NO_CONNECTION = -1;
    private static final long RESUMING = -2;

    private final long seed;
    private final OptionalDouble fixed;

    Draws(long seed, OptionalDouble fixed) {
        this.seed = HashCommon.murmurHash3(seed + GOLDEN_GAMMA);
        this.fixed = fixed;
    }

    /** The purpose of the delay that is added to NextUpdateTime (C5). */
    long forSchedule(long tick) {
        return mix(mix(seed, tick), NO_CONNECTION);
    }

    /** The purpose of the lead that is added to RelevantTime (X5, X10). */
    long forRelevantTime(long connection, long tick) {
        return mix(mix(seed, tick), connection);
    }

    /** The purpose of the place in its period at which a distant actor comes back. */
    long forResuming(long tick) {
        return mix(mix(seed, tick), RESUMING);
    }

    boolean areFixed() {
        return fixed.isPresent();
    }

    double draw(long purpose, long actor) {
        return fixed.isPresent() ? fixed.getAsDouble() : (mix(purpose, actor) >>> 11) * 0x1.0p-53;
    }

    private static long mix(long state, long value) {
        return HashCommon.murmurHash3(state + (value + 1) * GOLDEN_GAMMA);
    }
}
