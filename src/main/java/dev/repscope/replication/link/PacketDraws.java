package dev.repscope.replication.link;

import static dev.repscope.replication.link.Keyed.mix;

/** The {@link Keyed} draws for one direction of one link (K23). A packet that is lost at 2% is lost at 5% too. */
final class PacketDraws {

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
        return Keyed.uniform(mix(stream, tick), purpose);
    }
}
