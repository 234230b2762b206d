package dev.repscope.analysis;

import dev.repscope.analysis.series.Gauge;
import dev.repscope.traffic.Connection;
import org.jspecify.annotations.Nullable;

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
    private long channelTicks;

    // Since the last flush.
    private long newBytes;
    private long newPackets;
    private long newReadyTicks;
    private long newOpenTicks;
    private long newChannelTicks;
    private double firstNewSeconds;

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
        newBytes += tickBytes;
        newPackets += tickPackets;
        newReadyTicks += connection.isReady() || saturated ? 1 : 0;
        if (saturated) {
            counts.add(Counter.SATURATED_TICKS, 1);
            saturatedTicks.add(seconds, 1);
        }
        firstSeconds = openTicks++ == 0 ? seconds : firstSeconds;
        lastSeconds = seconds;
        firstNewSeconds = newOpenTicks++ == 0 ? seconds : firstNewSeconds;
        newChannelTicks += connection.openChannels();
    }

    /** Brings the counts up to date, and tells the recorder, if there is one, what they do not hold. */
    void flush(@Nullable StepRecorder recorder) {
        if (recorder != null && newOpenTicks > 0) {
            recorder.addToLink(Gauge.OPEN_TICKS, newOpenTicks);
            recorder.addToLink(Gauge.CHANNEL_TICKS, newChannelTicks);
            recorder.addToLink(Gauge.FIRST_TICK_MICROS, Math.round(1e6 * firstNewSeconds));
            recorder.addToLink(Gauge.LAST_TICK_MICROS, Math.round(1e6 * lastSeconds));
        }
        counts.add(Counter.BYTES, newBytes);
        counts.add(Counter.PACKETS, newPackets);
        counts.add(Counter.READY_TICKS, newReadyTicks);
        channelTicks += newChannelTicks;
        newBytes = 0;
        newPackets = 0;
        newReadyTicks = 0;
        newOpenTicks = 0;
        newChannelTicks = 0;
    }

    /** Completes the counts. Nothing more may be added. */
    ConnectionStats finish() {
        flush(null);
        storeLatest();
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
