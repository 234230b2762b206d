package dev.repscope.analysis;

import dev.repscope.world.Client;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The model against the engine's own counters, over the spans that those cover.
 *
 * @param applies false under what-if settings, which the engine did not run
 */
public record Calibration(boolean applies, List<OnConnection> connections) {

    /** Both series hold each span's bytes in the second in which the engine reported it. Channels are means, or NaN. */
    public record OnConnection(
            Client client,
            PerSecond measuredBytes,
            PerSecond modelledBytes,
            double measuredChannels,
            double modelledChannels) {

        public double bytesError() {
            return error((double) modelledBytes.sum(), (double) measuredBytes.sum());
        }

        public double channelsError() {
            return error(modelledChannels, measuredChannels);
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
