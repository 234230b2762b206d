package dev.repscope.report;

import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.PerSecond;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The summary's {@code calibration}: the model against the engine's own counters. */
sealed interface CalibrationJson {
    static CalibrationJson of(Calibration calibration) {
        if (!calibration.applies()) {
            return new Inapplicable(false, "The engine's counters were measured under other settings.");
        }
        return new Applied(
                true,
                calibration.measuredBytes(),
                calibration.modelledBytes(),
                calibration.bytesError(),
                calibration.channelsError(),
                calibration.packetsLost(),
                calibration.connections().stream().map(OfConnection::of).toList());
    }

    record Inapplicable(boolean applies, String reason) implements CalibrationJson {}

    record Applied(
            boolean applies,
            long measuredBytes,
            long modelledBytes,
            double bytesError,
            double channelsError,
            Calibration.@Nullable PacketsLost packetsLost,
            List<OfConnection> connections)
            implements CalibrationJson {}

    record OfConnection(
            long id,
            long measuredBytes,
            long modelledBytes,
            double bytesError,
            double measuredChannels,
            double modelledChannels,
            double channelsError,
            Calibration.@Nullable PacketsLost packetsLost,
            List<OfSecond> seconds) {
        static OfConnection of(Calibration.OnConnection connection) {
            PerSecond measured = connection.measuredBytes();
            PerSecond modelled = connection.modelledBytes();
            return new OfConnection(
                    connection.client().id(),
                    measured.sum(),
                    modelled.sum(),
                    connection.bytesError(),
                    connection.measuredChannels(),
                    connection.modelledChannels(),
                    connection.channelsError(),
                    connection.packetsLost(),
                    IntStream.range(measured.firstSecond(), measured.endSecond())
                            .filter(second -> measured.at(second) > 0 || modelled.at(second) > 0)
                            .mapToObj(second -> OfSecond.of(connection, second))
                            .toList());
        }
    }

    record OfSecond(
            int second, long measuredBytes, long modelledBytes, double measuredChannels, double modelledChannels) {
        static OfSecond of(Calibration.OnConnection connection, int second) {
            Calibration.Channels channels = connection.channels();
            double readings = (double) channels.readings().at(second);
            return new OfSecond(
                    second,
                    connection.measuredBytes().at(second),
                    connection.modelledBytes().at(second),
                    channels.measured().at(second) / readings,
                    channels.modelled().at(second) / readings);
        }
    }
}
