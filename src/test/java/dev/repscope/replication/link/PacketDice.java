package dev.repscope.replication.link;

import dev.repscope.settings.Settings;

/** Lends one direction's random losses and delays to the plain pipeline. {@code LinkStatisticsTest} checks them. */
public final class PacketDice {
    private final Direction direction;

    public PacketDice(long seed, long connection, boolean toClient, Settings settings) {
        direction = new Direction(seed, connection, toClient, settings);
    }

    public void adopt(double loss, double jitterMs, long oneWayTicks) {
        direction.adopt(loss, jitterMs, oneWayTicks);
    }

    public boolean loses(long tick, int place) {
        return direction.loses(tick, place);
    }

    public long tripTicks(long tick) {
        return direction.tripTicks(tick);
    }
}
