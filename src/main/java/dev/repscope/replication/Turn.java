package dev.repscope.replication;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * One connection's turn in the replication phase: gather, prioritise, send until saturated, and mark the rest (X1 to
 * X14). It changes nothing that another turn reads, so turns can run in parallel (Z53).
 */
final class Turn {
    private static final long NO_CUT_OFF = -1;

    private final ConnectionDriver driver;
    private final Connection connection;
    private final ConnectionObserver observer;
    private final ChannelTable channels;
    private final Relevancy relevancy;
    private final Seats seats;
    private final Clock clock;
    private final UpdateSchedule schedule;

    private final RelevantTime relevantTime;
    private final Prioritiser prioritiser;
    private final Prefetcher prefetcher;
    private final boolean reportsSenders;

    // Seats, in the order processed.
    private final IntArrayList senders = new IntArrayList();
    private final IntArrayList forced = new IntArrayList();

    private int reached;
    private long cutOffPriority;
    private long likelyCutOff;

    Turn(ConnectionDriver driver, Model model) {
        this.driver = driver;
        this.connection = driver.connection;
        this.observer = driver.observer;
        this.channels = driver.channels;
        this.relevancy = model.relevancy();
        this.seats = model.seats();
        this.clock = model.clock();
        this.schedule = model.schedule();
        this.prioritiser = new Prioritiser(driver, model);
        this.prefetcher = new Prefetcher(connection.rows(), seats);
        this.relevantTime = new RelevantTime(observer, model);

        this.reportsSenders = model.settings().adaptiveFrequency();
    }

    void take(ConsiderList considered, PriorityList list, RoutineUpdates routine) {
        senders.clear();
        forced.clear();
        reached = 0;
        cutOffPriority = NO_CUT_OFF;
        driver.gatherer.gather(considered, list);
        int actorEntries = list.size();
        prefetcher.fetchActorEntries(list);
        prioritiser.prioritise(list);
        boolean finished = driver.packets.isNetReady() && sendUntilSaturated(list, routine);
        routine.report(driver);
        if (!finished) {
            markUnfinished(list, actorEntries);
        }
        if (seats.anyTraced()) {
            traceRanks(list, actorEntries);
        }
    }

    /** The actors that sent a bunch in the latest turn, if adaptive frequency needs to know (C11). */
    IntList senders() {
        return senders;
    }

    /** The actors whose channels were not ready in the latest turn, which forces their next update (X6). */
    IntList forced() {
        return forced;
    }

    /** False if the budget ran out. */
    private boolean sendUntilSaturated(PriorityList list, RoutineUpdates routine) {
        list.arrange(likelyCutOff);
        likelyCutOff = 0;
        prefetcher.fetchLikelyEntries(list);
        while (list.hasNext() && !driver.hasOverflowed()) {
            int entry = list.next();
            reached++;
            cutOffPriority = list.priorityOf(entry);
            if (list.rowOf(entry) == ChannelRows.NONE) {
                routine.report(driver);
                driver.destructionInfos.send(seats.netActor(list.seatOf(entry)));
                continue;
            }
            Channel channel = channels.at(list.rowOf(entry));
            boolean hadChannel = channel.isOpen();
            if (!process(channel, routine)) {
                // The actor that broke the budget is retried too, though it was sent in full (X7).
                markForRetry(channel, hadChannel);
                likelyCutOff = cutOffPriority - cutOffPriority / 8;
                return false;
            }
        }
        return true;
    }

    /** X3 to X9. False if the connection is saturated afterwards. */
    private boolean process(Channel channel, RoutineUpdates routine) {
        int seat = channel.seat();
        boolean levelLoaded = connection.hasLevelOf(seat);
        boolean passed = levelLoaded && !seats.isTornOff(seat) && passesTest(channel);
        boolean recentlyRelevant = passed || (channel.isOpen() && !relevantTime.hasTimedOut(channel));
        channels.endWait(channel, recentlyRelevant);
        if (recentlyRelevant) {
            Decision decision = update(channel, routine);
            trace(seat, decision);
            if (reportsSenders && decision == Decision.SENT) {
                senders.add(seat);
            }
            if (driver.hasOverflowed()) {
                return true;
            }
            if (!driver.packets.isNetReady()) {
                return false;
            }
        } else {
            boolean kept = channel.actor().isPlaced() && levelLoaded;
            trace(seat, !channel.isOpen() ? Decision.TORN_OFF : kept ? Decision.SILENT : Decision.TIMED_OUT);
        }
        if ((!recentlyRelevant || seats.isTornOff(seat)) && channel.isOpen()) {
            routine.report(driver);
            retire(channel, levelLoaded, recentlyRelevant);
        }
        return true;
    }

    /** An actor with no channel has just passed the same test at gathering. */
    private boolean passesTest(Channel channel) {
        return !channel.isOpen() || (relevantTime.isTestDue(channel) && test(channel));
    }

    private boolean test(Channel channel) {
        boolean passed = relevantTime.record(channel, relevancy.isRelevant(seats, channel.seat(), connection));
        if (passed) {
            channels.setSilent(channel, false);
        }
        return passed;
    }

    /** A trace tells of events in the order in which they happened, so it takes no short cut. */
    private Decision update(Channel channel, RoutineUpdates routine) {
        if (channel.isRoutine() && driver.packets.isNetReady() && !seats.anyTraced()) {
            Decision decision = routine.evaluate(channel, driver);
            if (decision != null) {
                return decision;
            }
        }
        routine.report(driver);
        return update(channel);
    }

    /** X5, X6. */
    private Decision update(Channel channel) {
        if (!channel.isOpen()) {
            if (!channels.open(channel, false)) {
                return Decision.NO_FREE_CHANNEL;
            }
            relevantTime.renew(channel);
        }
        if (!driver.packets.isNetReady() || driver.bunches.isBufferFull(channel)) {
            forced.add(channel.seat());
            return Decision.CHANNEL_NOT_READY;
        }
        if (driver.replicator.isPaused(channel)) {
            return Decision.PAUSED;
        }
        Decision decision = driver.replicator.evaluate(channel);
        observer.evaluated(channel, decision == Decision.SENT);
        if (decision == Decision.OVERFLOWED) {
            driver.overflow(channel, null);
        }
        return decision;
    }

    /** X8, X9: the channel closes, unless the client has the actor from its map. */
    private void retire(Channel channel, boolean levelLoaded, boolean recentlyRelevant) {
        Actor actor = channel.actor();
        if (!actor.isPlaced() || !levelLoaded) {
            CloseReason lost = levelLoaded ? CloseReason.RELEVANCY : CloseReason.LEVEL_UNLOADED;
            channels.close(channel, actor.isTornOff() ? CloseReason.TEAR_OFF : lost);
        } else if (!recentlyRelevant) {
            channel.set(Flag.CATCHING_UP, true);
            if (!relevantTime.isFresh(channel) && Routing.canRest(actor)) {
                channels.setSilent(channel, true);
            }
        }
    }

    /** X10, for every entry that was not reached. */
    private void markUnfinished(PriorityList list, int actorEntries) {
        int deferred = 0;
        for (int entry = 0; entry < actorEntries; entry++) {
            if (list.wasReached(entry)) {
                continue;
            }
            Channel channel = channels.at(list.rowOf(entry));
            if (markForRetry(channel, channel.isOpen())) {
                defer(channel, list.priorityOf(entry));
                deferred++;
            } else {
                trace(channel.seat(), Decision.UNREACHED_AND_IRRELEVANT);
            }
        }
        observer.saturated(deferred, cutOffPriority);
    }

    private boolean markForRetry(Channel channel, boolean hadChannel) {
        boolean wanted = !hadChannel || relevantTime.isFresh(channel) || test(channel);
        if (wanted) {
            schedule.retryNextTick(channel.seat());
        }
        return wanted;
    }

    private void defer(Channel channel, long priority) {
        if (!channel.wasDeferredBefore(clock.tick())) {
            channels.endWait(channel, false);
            channel.beginWait(clock.seconds());
        }
        channel.defer(clock, priority);
        trace(channel.seat(), Decision.DEFERRED);
    }

    private void traceRanks(PriorityList list, int actorEntries) {
        for (int entry = 0; entry < actorEntries; entry++) {
            if (seats.isTraced(list.seatOf(entry))) {
                observer.ranked(
                        seats.netActor(list.seatOf(entry)),
                        new Ranking(list.priorityOf(entry), list.rankOf(entry), list.size(), reached, cutOffPriority));
            }
        }
    }

    private void trace(int seat, Decision decision) {
        if (seats.isTraced(seat)) {
            observer.decided(seats.netActor(seat), decision);
        }
    }
}
