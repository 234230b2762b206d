package dev.repscope.analysis;

import dev.repscope.replication.Connection;

/** One connection's packets over time. */
final class Traffic {
    private final Connection connection;
    private final double tickSeconds;
    private final Counts counts = new Counts();
    private final PerSecond bytes = new PerSecond();
    private final PerSecond limitBytes = new PerSecond();
    private final PerSecond saturatedTicks = new PerSecond();
    private final PerSecond openChannels = new PerSecond();
    private double firstSeconds = Double.NaN;
    private double lastSeconds;
    private long openTicks;
    private long channelTicks;

    Traffic(Connection connection, double tickSeconds) {
        this.connection = connection;
        this.tickSeconds = tickSeconds;
    }

    Counts counts() {
        return counts;
    }

    PerSecond bytes() {
        return bytes;
    }

    void addTick(double seconds, long tickBytes, int tickPackets, boolean saturated) {
        if (!connection.isOpen() && tickPackets == 0) {
            return;
        }
        counts.add(Counter.BYTES, tickBytes);
        counts.add(Counter.PACKETS, tickPackets);
        counts.add(Counter.READY_TICKS, connection.isReady() || saturated ? 1 : 0);
        bytes.add(seconds, tickBytes);
        limitBytes.raiseTo(seconds, connection.netSpeedBytesPerSecond());
        openChannels.raiseTo(seconds, connection.openChannels());
        if (saturated) {
            counts.add(Counter.SATURATED_TICKS, 1);
            saturatedTicks.add(seconds, 1);
        }
        firstSeconds = openTicks++ == 0 ? seconds : firstSeconds;
        lastSeconds = seconds;
        channelTicks += connection.openChannels();
    }

    ConnectionStats result() {
        double seconds = openTicks == 0 ? 0 : lastSeconds - firstSeconds + tickSeconds;
        double meanChannels = openTicks == 0 ? 0 : (double) channelTicks / openTicks;
        return new ConnectionStats(
                connection.client(), counts, seconds, meanChannels, bytes, limitBytes, saturatedTicks, openChannels);
    }
}
