package dev.repscope.replication.link;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * Uniform draws in [0, 1) for one direction of one link (K23). Each is a pure function of the seed, the tick and what it
 * is for, so threads and other settings cannot disturb it, and a packet lost at 2% is lost at 5% too.
 */
final class PacketDraws {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    // Keys of the other draws. A packet's own key is its place in its tick, which is never negative.
    private static final int BURST = -1;
    private static final int LAG = -2;
    private static final int JITTER = -3;

    private final long stream;

    PacketDraws(long seed, long connection, boolean toClient) {
        stream = mix(mix(mix(0, seed), connection), toClient ? 1 : 2);
    }

    double forLoss(long tick, int place) {
        return draw(tick, place);
    }

    double forBurst(long tick) {
        return draw(tick, BURST);
    }

    double forLag(long tick) {
        return draw(tick, LAG);
    }

    double forJitter(long tick) {
        return draw(tick, JITTER);
    }

    private double draw(long tick, int purpose) {
        return (mix(mix(stream, tick), purpose) >>> 11) * 0x1.0p-53;
    }

    private static long mix(long state, long value) {
        return HashCommon.murmurHash3(state + (value + 1) * GOLDEN_GAMMA);
    }
}
