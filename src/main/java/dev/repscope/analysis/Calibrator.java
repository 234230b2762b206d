package dev.repscope.analysis;

import dev.repscope.event.EventSink;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Client;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lines one connection's {@code measured} events up with the model. A reading includes the tick that it is in. */
final class Calibrator {
    private final PerSecond measuredBytes = new PerSecond();
    private final PerSecond modelledBytes = new PerSecond();
    private final Calibration.Channels channels =
            new Calibration.Channels(new PerSecond(), new PerSecond(), new PerSecond());
    private Calibration.@Nullable PacketsLost packetsLost;
    private boolean hasReadings;
    private long bytesSinceReading;
    private long lostSinceReading;

    // This tick's reading, if it has one.
    private boolean due;
    private long dueBytes;
    private int dueChannels;
    private long dueLost = EventSink.NOT_COUNTED;

    void measured(long bytes, int openChannels, long lost) {
        due = true;
        dueBytes += bytes;
        dueChannels = openChannels;
        dueLost = lost < 0 ? dueLost : Math.max(0, dueLost) + lost;
    }

    void packetLost() {
        lostSinceReading++;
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
        if (counted && dueLost >= 0) {
            Calibration.PacketsLost span = new Calibration.PacketsLost(dueLost, lostSinceReading);
            packetsLost = packetsLost == null ? span : packetsLost.plus(span);
        }
        due = false;
        dueLost = EventSink.NOT_COUNTED;
        lostSinceReading = 0;
        dueBytes = 0;
        bytesSinceReading = 0;
    }

    Optional<Calibration.OnConnection> result(Client client) {
        if (!hasReadings) {
            return Optional.empty();
        }
        return Optional.of(new Calibration.OnConnection(client, measuredBytes, modelledBytes, channels, packetsLost));
    }
}
