package dev.repscope.analysis;

import dev.repscope.world.Client;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The model against the engine's own counters, over the spans that those cover.
 *
 * @param applies false under what-if settings, which the engine did not run
 */
public record Calibration(boolean applies, List<OnConnection> connections) {

    /** The open channels of each second's readings, added up, and how many readings there were. */
    public record Channels(PerSecond readings, PerSecond measured, PerSecond modelled) {}

    /** Over the spans whose readings count them. */
    public record PacketsLost(long measured, long modelled) {
        PacketsLost plus(PacketsLost other) {
            return new PacketsLost(measured + other.measured, modelled + other.modelled);
        }
    }

    /**
     * Both series hold each span's bytes in the second in which the engine reported it.
     *
     * @param packetsLost null if the engine did not count them
     */
    public record OnConnection(
            Client client,
            PerSecond measuredBytes,
            PerSecond modelledBytes,
            Channels channels,
            @Nullable PacketsLost packetsLost) {

        /** The mean, or NaN if the engine reported none. */
        public double measuredChannels() {
            return (double) channels.measured().sum() / channels.readings().sum();
        }

        public double modelledChannels() {
            return (double) channels.modelled().sum() / channels.readings().sum();
        }

        public double bytesError() {
            return error((double) modelledBytes.sum(), (double) measuredBytes.sum());
        }

        public double channelsError() {
            return error(modelledChannels(), measuredChannels());
        }
    }

    public long measuredBytes() {
        return connections.stream()
                .mapToLong(each -> each.measuredBytes().sum())
                .sum();
    }

    public long modelledBytes() {
        return connections.stream()
                .mapToLong(each -> each.modelledBytes().sum())
                .sum();
    }

    /** Null if the engine counted them on no connection. */
    public @Nullable PacketsLost packetsLost() {
        return connections.stream()
                .map(OnConnection::packetsLost)
                .filter(Objects::nonNull)
                .reduce(PacketsLost::plus)
                .orElse(null);
    }

    /** A share of the measured figure: -0.1 means that the model is 10% low. NaN if the engine measured nothing. */
    public double bytesError() {
        return error((double) modelledBytes(), (double) measuredBytes());
    }

    public double channelsError() {
        return error(sumOfChannels(OnConnection::modelledChannels), sumOfChannels(OnConnection::measuredChannels));
    }

    private double sumOfChannels(ToDoubleFunction<OnConnection> channels) {
        return connections.stream()
                .mapToDouble(channels)
                .filter(Double::isFinite)
                .sum();
    }

    private static double error(double modelled, double measured) {
        return measured > 0 ? modelled / measured - 1 : Double.NaN;
    }
}
