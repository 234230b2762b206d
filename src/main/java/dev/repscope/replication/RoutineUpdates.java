package dev.repscope.replication;

import dev.repscope.event.Condition;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * A short cut through {@link Turn} and {@link Replicator} for nearly all entries: those whose channel is
 * {@linkplain Channel#isRoutine routine} and has not timed out, and which send at most one small bunch of the actor's
 * own properties. It changes no result. A thread uses one for all its turns.
 */
final class RoutineUpdates {
    private static final int NOT_ROUTINE = -1;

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

    /**
     * Processes the list's next entries for as long as they are routine, and tells the observer. The connection must be
     * net-ready. False if the last of them saturated it (X7).
     */
    boolean processRun(PriorityList list, ConnectionDriver driver) {
        run.begin(driver.connection, list.size());
        boolean netReady = true;
        while (netReady && list.hasNext() && list.rowOf(list.peek()) != ChannelRows.NONE) {
            Channel channel = driver.channels.at(list.rowOf(list.peek()));
            if (!channel.isRoutine() || !seats.isOrdinary(channel.seat()) || driver.relevantTime.hasTimedOut(channel)) {
                break;
            }
            boolean untouched = seats.firstPropertyRow(channel.seat()) == PropertyTable.NONE;
            int propertyBits = untouched ? 0 : chooseProperties(channel, driver);
            if (propertyBits == NOT_ROUTINE) {
                break;
            }
            list.next();
            if (driver.relevantTime.isTestDue(channel)) {
                driver.relevantTime.test(channel);
            }
            driver.channels.endWait(channel, true);
            if (propertyBits == 0) {
                run.addEmpty(channel);
            } else {
                send(channel, propertyBits, driver);
                netReady = driver.packets.isNetReady();
            }
            channel.setLastUpdateSeconds(clock.seconds());
        }
        if (!run.isEmpty()) {
            workOutWaits();
            driver.observer.evaluated(run);
        }
        return netReady;
    }

    /** Adds the seats of the actors that sent a bunch in the latest run. */
    void addSendersTo(IntList senders) {
        for (int number = 0; number < run.updateCount(); number++) {
            senders.add(run.update(number).seat);
        }
    }

    /** Drafts the properties to send, and returns their bits. */
    private int chooseProperties(Channel channel, ConnectionDriver driver) {
        int seat = channel.seat();
        long bits = 0;
        run.dropDrafts();
        for (int row = seats.firstPropertyRow(seat), slot = 0;
                row != PropertyTable.NONE;
                row = properties.next(row), slot++) {
            if (properties.isOnComponent(row)) {
                return NOT_ROUTINE;
            }
            Condition condition = properties.condition(row);
            if (properties.isActive(row)
                    && condition != Condition.INITIAL_ONLY
                    && comparisons.compare(row) != channel.sentVersion(slot)
                    && Conditions.permitsUpdate(condition, seats, seat, driver.connection.client())) {
                bits += run.draft(row, slot).bits;
            }
        }
        return bits == 0 || driver.bunches.goesAlone(channel, framingBitsFor(bits) + bits) ? (int) bits : NOT_ROUTINE;
    }

    private void send(Channel channel, int propertyBits, ConnectionDriver driver) {
        int firstProperty = run.propertyCount();
        Evaluations.Update update = run.addUpdate(channel);
        update.propertyBits = propertyBits;
        update.framingBits = framingBitsFor(propertyBits);
        update.headerBits = driver.bunches.sendAlone(channel, update.framingBits + propertyBits);
        update.interpolatedBits = 0;
        for (int number = firstProperty; number < run.propertyCount(); number++) {
            Evaluations.Sent sent = run.property(number);
            sent.heldVersion = Math.abs(channel.sentVersion(sent.slot));
            sent.lastUpdateSeconds = channel.lastUpdateSeconds();
            update.interpolatedBits += properties.isInterpolatedSince(sent.row, sent.lastUpdateSeconds) ? sent.bits : 0;
            channel.setSentVersion(sent.slot, properties.version(sent.row));
        }
        channel.addProperties(driver.bunches.ackTick());
    }

    /** Left to a loop of its own, in which the reads of old versions' times overlap. */
    private void workOutWaits() {
        for (int number = 0; number < run.propertyCount(); number++) {
            Evaluations.Sent sent = run.property(number);
            double staleSeconds = properties.outdatedSince(sent.row, sent.heldVersion, sent.lastUpdateSeconds);
            sent.waitedSeconds =
                    clock.since(staleSeconds < sent.lastUpdateSeconds ? sent.lastUpdateSeconds : staleSeconds);
        }
    }

    private static int framingBitsFor(long propertyBits) {
        return Wire.PROPERTY_LIST + Wire.blockHeader(0, Wire.PROPERTY_LIST + propertyBits);
    }
}
