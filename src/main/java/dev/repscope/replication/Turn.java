package dev.repscope.replication;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * One connection's turn in the replication phase: gather, prioritise, send until saturated, and mark the rest (X1 to
 * X14). It changes nothing that another turn reads, so turns can run in parallel (Z53).
 */
final class Turn {
    private final ConnectionDriver driver;
    private final Connection connection;
    private final ConnectionObserver observer;
    private final ChannelTable channels;
    private final Trace trace;
    private final Seats seats;

    private final RelevantTime relevantTime;
    private final Deferrals deferrals;
    private final Prioritiser prioritiser;
    private final Prefetcher prefetcher;
    private final boolean reportsSenders;

    // Seats, in the order processed.
    private final IntArrayList senders = new IntArrayList();
    private final IntArrayList forced = new IntArrayList();

    private long likelyCutOff;

    Turn(ConnectionDriver driver, Model model) {
        this.driver = driver;
        this.connection = driver.connection;
        this.observer = driver.observer;
        this.channels = driver.channels;
        this.trace = driver.trace;
        this.seats = model.seats();
        this.prioritiser = new Prioritiser(driver, model);
        this.prefetcher = new Prefetcher(connection.rows(), seats);
        this.relevantTime = driver.relevantTime;
        this.deferrals = new Deferrals(driver, model);

        this.reportsSenders = model.settings().adaptiveFrequency();
    }

    void take(ConsiderList considered, PriorityList list, RoutineUpdates routine) {
        senders.clear();
        forced.clear();
        driver.gatherer.gather(considered, list);
        int actorEntries = list.size();
        prefetcher.fetchActorEntries(list);
        prioritiser.prioritise(list);
        if (!driver.packets.isNetReady() || !sendUntilSaturated(list, routine)) {
            observer.saturated(deferrals.markUnreached(list, actorEntries), list.cutOffPriority());
        }
        if (seats.anyTraced()) {
            trace.ranked(list, actorEntries);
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
        prefetcher.fetchLikelyEntries(list, likelyCutOff > 0);
        likelyCutOff = 0;
        while (!driver.hasOverflowed()) {
            if (!processRoutineEntries(list, routine)) {
                saturate(list, true);
                return false;
            }
            if (!list.hasNext()) {
                break;
            }
            int entry = list.next();
            if (list.rowOf(entry) == ChannelRows.NONE) {
                driver.destructionInfos.send(seats.netActor(list.seatOf(entry)));
                continue;
            }
            Channel channel = channels.at(list.rowOf(entry));
            boolean hadChannel = channel.isOpen();
            if (!process(channel)) {
                saturate(list, hadChannel);
                return false;
            }
        }
        return true;
    }

    /** The actor that broke the budget is retried too, though it was sent in full (X7). */
    private void saturate(PriorityList list, boolean hadChannel) {
        deferrals.retry(channels.at(list.rowOf(list.lastEntry())), hadChannel);
        likelyCutOff = list.cutOffPriority() - list.cutOffPriority() / 8;
    }

    /** False if one of them saturates the connection. */
    private boolean processRoutineEntries(PriorityList list, RoutineUpdates routine) {
        // A trace tells of each event as it happens, and a budget that a close or a destruction info broke needs X6.
        if (seats.anyTraced() || !driver.packets.isNetReady()) {
            return true;
        }
        boolean netReady = routine.processRun(list, driver);
        if (reportsSenders) {
            routine.addSendersTo(senders);
        }
        return netReady;
    }

    /** X3 to X9. False if the connection is saturated afterwards. */
    private boolean process(Channel channel) {
        int seat = channel.seat();
        boolean levelLoaded = connection.hasLevelOf(seat);
        boolean passed = levelLoaded && !seats.isTornOff(seat) && passesTest(channel);
        boolean recentlyRelevant = passed || (channel.isOpen() && !relevantTime.hasTimedOut(channel));
        channels.endWait(channel, recentlyRelevant);
        if (recentlyRelevant) {
            trace.decided(seat, update(channel));
            if (driver.hasOverflowed()) {
                return true;
            }
            if (!driver.packets.isNetReady()) {
                return false;
            }
        } else {
            boolean kept = channel.actor().isPlaced() && levelLoaded;
            trace.decided(seat, !channel.isOpen() ? Decision.TORN_OFF : kept ? Decision.SILENT : Decision.TIMED_OUT);
        }
        if ((!recentlyRelevant || seats.isTornOff(seat)) && channel.isOpen()) {
            retire(channel, levelLoaded, recentlyRelevant);
        }
        return true;
    }

    /** An actor with no channel has just passed the same test at gathering. */
    private boolean passesTest(Channel channel) {
        return !channel.isOpen() || (relevantTime.isTestDue(channel) && relevantTime.test(channel));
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
        } else if (reportsSenders && decision == Decision.SENT) {
            senders.add(channel.seat());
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
}
