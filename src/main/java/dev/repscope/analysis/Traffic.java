package dev.repscope.analysis;

import dev.repscope.traffic.Connection;

/** One connection's packets over time. */
final class Traffic {
    private final Connection connection;
    private final double tickSeconds;
    private final CutSeconds cutSeconds;
    private final Counts counts = new Counts();
    private final PerSecond bytes = new PerSecond();
    private final PerSecond limitBytes = new PerSecond();
    private final PerSecond saturatedTicks = new PerSecond();
    private final PerSecond openChannels = new PerSecond();
    private double firstSeconds = Double.NaN;
    private double lastSeconds;
    private long openTicks;
    private long readyTicks;
    private long channelTicks;
    private long packets;

    // The latest second's figures, which would cost a cache miss each if they joined their series in every tick.
    private long latestBytes;
    private int latestLimitBytes;
    private int latestChannels;

    Traffic(Connection connection, double tickSeconds, Window window) {
        this.connection = connection;
        this.tickSeconds = tickSeconds;
        this.cutSeconds = new CutSeconds(window, tickSeconds);
    }

    Counts counts() {
        return counts;
    }

    PerSecond bytes() {
        storeLatest();
        return bytes;
    }

    void addTick(double seconds, long tickBytes, int tickPackets, boolean saturated) {
        if (!connection.isOpen() && tickPackets == 0) {
            return;
        }
        if (PerSecond.secondOf(seconds) != PerSecond.secondOf(lastSeconds)) {
            storeLatest();
        }
        latestBytes += tickBytes;
        cutSeconds.addTick(seconds, tickBytes);
        latestLimitBytes = Math.max(latestLimitBytes, connection.netSpeedBytesPerSecond());
        latestChannels = Math.max(latestChannels, connection.openChannels());
        packets += tickPackets;
        readyTicks += connection.isReady() || saturated ? 1 : 0;
        if (saturated) {
            counts.add(Counter.SATURATED_TICKS, 1);
            saturatedTicks.add(seconds, 1);
        }
        firstSeconds = openTicks++ == 0 ? seconds : firstSeconds;
        lastSeconds = seconds;
        channelTicks += connection.openChannels();
    }

    /** Completes the counts. Nothing more may be added. */
    ConnectionStats finish() {
        counts.add(Counter.BYTES, bytes().sum());
        counts.add(Counter.PACKETS, packets);
        counts.add(Counter.READY_TICKS, readyTicks);
        double seconds = openTicks == 0 ? 0 : lastSeconds - firstSeconds + tickSeconds;
        double meanChannels = openTicks == 0 ? 0 : (double) channelTicks / openTicks;

        PerSecond rates = cutSeconds.rates(bytes, seconds, lastSeconds + tickSeconds);
        return new ConnectionStats(
                connection.client(),
                counts,
                seconds,
                meanChannels,
                bytes,
                rates,
                limitBytes,
                saturatedTicks,
                openChannels);
    }

    private void storeLatest() {
        if (openTicks > 0) {
            bytes.add(lastSeconds, latestBytes);
            limitBytes.raiseTo(lastSeconds, latestLimitBytes);
            openChannels.raiseTo(lastSeconds, latestChannels);
        }
        latestBytes = 0;
        latestLimitBytes = 0;
        latestChannels = 0;
    }
}
