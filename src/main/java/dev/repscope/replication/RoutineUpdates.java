package dev.repscope.replication;

import dev.repscope.event.Condition;
import org.jspecify.annotations.Nullable;
/**
 * A short cut through {@link Replicator} for nearly all evaluations: those of a {@linkplain Channel#isRoutine routine}
 * channel that send at most one small bunch of the actor's own properties. It changes no result. A thread uses one for
 * all its turns, and reports evaluations to the observer in runs.
 */
final class RoutineUpdates {
    private final Seats seats;
    private final PropertyTable properties;
    private final Comparisons.Share comparisons;
    private final Clock clock;
    private final Evaluations run;

    RoutineUpdates(Model model, int worker) {
        this.seats = model.seats();
        this.properties = model.properties();
        this.comparisons = model.comparisons().of(worker);
        this.clock = model.clock();
        this.run = new Evaluations(seats, properties);
    }

    /** SENT or NOTHING_TO_SEND; or null, with nothing done, if this is a case for the replicator. */
    @Nullable
    Decision evaluate(Channel channel, ConnectionDriver driver) {
        int seat = channel.seat();
        int first = run.propertyCount();
        int end = first;
        long propertyBits = 0;
        int slot = 0;
        for (int row = seats.firstPropertyRow(seat); row != PropertyTable.NONE; row = properties.next(row), slot++) {
            if (properties.isOnComponent(row)) {
                return null;
            }
            Condition condition = properties.condition(row);
            if (properties.isActive(row)
                    && condition != Condition.INITIAL_ONLY
                    && comparisons.compare(row) != channel.sentVersion(slot)
                    && (condition == Condition.NONE
                            || Conditions.permitsUpdate(condition, seats, seat, driver.connection.client()))) {
                Evaluations.Sent sent = run.draftProperty(end++);
                sent.row = row;
                sent.slot = slot;
                sent.bits = properties.wireBits(row);
                propertyBits += sent.bits;
            }
        }
        if (end == first) {
            run.add(channel, end).propertyBits = 0;
            channel.setLastUpdateSeconds(clock.seconds());
            return Decision.NOTHING_TO_SEND;
        }
        int framingBits = Wire.PROPERTY_LIST + Wire.blockHeader(0, Wire.PROPERTY_LIST + propertyBits);
        if (!driver.bunches.goesAlone(channel, framingBits + propertyBits)) {
            return null;
        }
        Evaluations.Evaluation evaluation = run.add(channel, end);
        evaluation.propertyBits = (int) propertyBits;
        evaluation.framingBits = framingBits;
        evaluation.headerBits = driver.bunches.sendAlone(channel, framingBits + (int) propertyBits);
        evaluation.interpolatedBits = markSent(channel, first, end);
        channel.addProperties(driver.bunches.ackTick());
        channel.setLastUpdateSeconds(clock.seconds());
        return Decision.SENT;
    }

    /** Must come before anything else is sent or evaluated, and at the end of the turn. */
    void report(ConnectionDriver driver) {
        if (run.size() > 0) {
            workOutWaits();
            run.report(driver);
        }
    }

    /** Left to a loop of its own, in which the reads of old versions' times overlap. */
    private void workOutWaits() {
        for (int number = 0; number < run.propertyCount(); number++) {
            Evaluations.Sent sent = run.property(number);
            double staleSeconds = properties.outdatedSince(sent.row, sent.heldVersion, sent.lastUpdateSeconds);
            sent.waitedSeconds = clock.since(staleSeconds < sent.lastUpdateSeconds ? sent.lastUpdateSeconds : staleSeconds);
        }
    }

    /** Returns the bits of those properties whose values an importer made up. */
    private int markSent(Channel channel, int first, int end) {
        double lastUpdateSeconds = channel.lastUpdateSeconds();
        int interpolatedBits = 0;
        for (int number = first; number < end; number++) {
            Evaluations.Sent sent = run.property(number);
            sent.heldVersion = Math.abs(channel.sentVersion(sent.slot));
            sent.lastUpdateSeconds = lastUpdateSeconds;
            sent.evaluation = run.size() - 1;
            interpolatedBits += properties.isInterpolatedSince(sent.row, lastUpdateSeconds) ? sent.bits : 0;
            channel.setSentVersion(sent.slot, properties.version(sent.row));
        }
        return interpolatedBits;
    }
}
