package dev.repscope.replication.link;

import it.unimi.dsi.fastutil.HashCommon;

/** Random draws that are a pure function of a seed and some keys, so that neither threads nor settings can disturb them. */
public final class Keyed {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Keyed() {}

    /** Narrows a stream of draws by one more key. */
    public static long mix(long stream, long key) {
        return HashCommon.murmurHash3(stream + (key + 1) * GOLDEN_GAMMA);
    }

    /** Uniform in [0, 1). */
    public static double uniform(long stream, long key) {
        return (mix(stream, key) >>> 11) * 0x1.0p-53;
    }
}
