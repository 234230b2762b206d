package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The properties that one connection has been sent since they were last drained. */
final class SentProperties implements SendLog.Reader {
    private static final class Share {
        final ActorType type;
        final ArrivalDelays delays = new ArrivalDelays();

        @Nullable
        PropertyStats[] properties = {};

        Share(ActorType type) {
            this.type = type;
        }

        PropertyStats of(int index) {
            if (index >= properties.length) {
                properties = Arrays.copyOf(properties, index + 1);
            }
            PropertyStats stats = properties[index];
            if (stats == null) {
                stats = new PropertyStats(type.properties().get(index));
                properties[index] = stats;
            }
            return stats;
        }
    }

    private final ByClass<Share> classes = new ByClass<>(Share::new);
    private final SendLog log = new SendLog();
    private final Connection connection;

    /** That of the first batch since the last drain. */
    private double usualTripSeconds = Double.NaN;

    // Of the batch that is being read back.
    private double tripSeconds;
    private double batchSeconds;

    SentProperties(Connection connection) {
        this.connection = connection;
    }

    void add(Batch batch, double nowSeconds) {
        if (Double.isNaN(usualTripSeconds)) {
            usualTripSeconds = connection.transitSeconds();
        }
        if (batch.propertyCount() > 0) {
            log.add(batch, nowSeconds, connection.transitSeconds(), connection.isImpaired());
        }
        if (log.isFull()) {
            log.drainTo(this);
        }
    }

    @Override
    public void beginBatch(double seconds, double trip) {
        batchSeconds = seconds;
        tripSeconds = trip;
    }

    @Override
    public void sent(int property, Actor actor, int bits, double waitedSeconds, boolean delayedByLoss) {
        Share known = classes.find(SendLog.typeIndexOf(property));
        Share share = known != null ? known : classes.of(actor.type());
        PropertyStats stats = share.of(SendLog.propertyIndexOf(property));
        stats.addSend(bits);
        if (tripSeconds == usualTripSeconds && !delayedByLoss) {
            share.delays.addUsual(waitedSeconds);
        } else {
            share.delays.addWait(waitedSeconds);
            share.delays.addArrival(delayedByLoss ? Double.NaN : waitedSeconds + tripSeconds);
        }
        if (stats.longestWaitSeconds().mayYieldTo(waitedSeconds, batchSeconds)) {
            stats.longestWaitSeconds().offer(waitedSeconds, new Sighting(actor, connection.client(), batchSeconds));
        }
    }

    /** For a value that was lost, and has been made good. */
    void addLateArrival(ActorType type, double delaySeconds) {
        classes.of(type).delays.addArrival(delaySeconds);
    }

    /** Moves all that it holds to the match's totals, by way of the recorder if there is one. Only between turns. */
    void drainTo(ByClass<ClassStats> totals, @Nullable StepRecorder recorder) {
        log.drainTo(this);
        for (Share share : classes.all()) {
            ClassStats total = totals.of(share.type);
            share.delays.drainTo(total, usualTripSeconds, (millis, count) -> {
                if (recorder != null) {
                    recorder.addWaits(share.type, millis, count);
                }
            });
            for (PropertyStats sent : share.properties) {
                if (sent != null && sent.sends() > 0) {
                    total.of(sent.property()).addAll(sent);
                    if (recorder != null) {
                        recorder.addProperty(share.type, sent);
                    }
                    sent.clear();
                }
            }
        }
        usualTripSeconds = Double.NaN;
    }
}
