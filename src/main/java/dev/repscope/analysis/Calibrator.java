package dev.repscope.analysis;

import dev.repscope.traffic.Connection;
import dev.repscope.world.Client;
import java.util.Optional;

/** Lines one connection's {@code measured} events up with the model. A reading includes the tick that it is in. */
final class Calibrator {
    private final PerSecond measuredBytes = new PerSecond();
    private final PerSecond modelledBytes = new PerSecond();
    private final Calibration.Channels channels =
            new Calibration.Channels(new PerSecond(), new PerSecond(), new PerSecond());
    private boolean hasReadings;
    private long bytesSinceReading;

    // This tick's reading, if it has one.
    private boolean due;
    private long dueBytes;
    private int dueChannels;

    void measured(long bytes, int openChannels) {
        due = true;
        dueBytes += bytes;
        dueChannels = openChannels;
    }

    void tickEnded(double seconds, boolean counted, long bytes, Connection connection) {
        bytesSinceReading += bytes;
        if (!due) {
            return;
        }
        if (counted) {
            hasReadings = true;
            measuredBytes.add(seconds, dueBytes);
            modelledBytes.add(seconds, bytesSinceReading);
            if (dueChannels >= 0 && connection.isOpen()) {
                channels.readings().add(seconds, 1);
                channels.measured().add(seconds, dueChannels);
                channels.modelled().add(seconds, connection.openChannels());
            }
        }
        due = false;
        dueBytes = 0;
        bytesSinceReading = 0;
    }

    Optional<Calibration.OnConnection> result(Client client) {
        if (!hasReadings) {
            return Optional.empty();
        }
        return Optional.of(new Calibration.OnConnection(client, measuredBytes, modelledBytes, channels));
    }
}
