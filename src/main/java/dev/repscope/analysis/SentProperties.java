package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.ActorType;
import org.jspecify.annotations.Nullable;

/** The properties that one connection has been sent since they were last drained. */
final class SentProperties {
    private record Share(
            ActorType type, ArrivalDelays delays, ByMember<ActorType.Property, PropertyStats> properties) {}

    private final ByClass<Share> classes =
            new ByClass<>(type -> new Share(type, new ArrivalDelays(), new ByMember<>(PropertyStats::new)));
    private final Connection connection;

    /** That of the first batch since the last drain. */
    private double usualTripSeconds = Double.NaN;

    private double tripSeconds;

    SentProperties(Connection connection) {
        this.connection = connection;
    }

    void add(Batch batch, double nowSeconds) {
        tripSeconds = connection.transitSeconds();
        usualTripSeconds = Double.isNaN(usualTripSeconds) ? tripSeconds : usualTripSeconds;
        int number = 0;
        while (number < batch.propertyCount()) {
            number = addStreak(batch, number, nowSeconds);
        }
    }

    /** For a value that was lost, and has been made good. */
    void addLateArrival(ActorType type, double delaySeconds) {
        classes.of(type).delays.addArrival(delaySeconds);
    }

    /** Moves all that it holds to the match's totals, by way of the recorder if there is one. Only between turns. */
    void drainTo(ByClass<ClassStats> totals, @Nullable StepRecorder recorder) {
        for (Share share : classes.all()) {
            ClassStats total = totals.of(share.type);
            share.delays.drainTo(total, usualTripSeconds, (millis, count) -> {
                if (recorder != null) {
                    recorder.addWaits(share.type, millis, count);
                }
            });
            for (PropertyStats sent : share.properties.all()) {
                if (sent.sends() > 0) {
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

    /** The same property tends to come many times in a row, and is looked up once for them all. Returns their end. */
    @SuppressWarnings("ReferenceEquality") // Equal properties of two classes are not the same.
    private int addStreak(Batch batch, int first, double nowSeconds) {
        ActorType.Property property = batch.property(first).property();
        Share share = classes.of(batch.property(first).bunch().type());
        PropertyStats stats = share.properties.of(property.index(), property);
        boolean impaired = connection.isImpaired();
        boolean usualTrip = tripSeconds == usualTripSeconds;
        int number = first;
        while (number < batch.propertyCount() && batch.property(number).property() == property) {
            boolean delayed = impaired && batch.isDelayedByLoss(number);
            SentProperty sent = batch.property(number++);
            stats.addSend(sent.bits());
            if (usualTrip && !delayed) {
                share.delays.addUsual(sent.waitedSeconds());
            } else {
                share.delays.addWait(sent.waitedSeconds());
                share.delays.addArrival(delayed ? Double.NaN : sent.waitedSeconds() + tripSeconds);
            }
            if (stats.longestWaitSeconds().mayYieldTo(sent.waitedSeconds(), nowSeconds)) {
                stats.longestWaitSeconds()
                        .offer(sent.waitedSeconds(), sent.bunch().channel(), nowSeconds);
            }
        }
        return number;
    }
}
