package dev.repscope.replication;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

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
    private final Clock clock;
    private final Gatherer gatherer;
    private final RelevantTime relevantTime;
    private final double spawnPrioritySeconds;
    private final boolean reportsSenders;

    private final SendOrder order = new SendOrder();
    private final IntArrayList tracedEntries = new IntArrayList();
    private final List<NetActor> senders = new ArrayList<>();

    /** By entry: actors by ascending id, then destruction infos. */
    private final List<Channel> list = new ArrayList<>();

    private final BitSet finished = new BitSet();
    private int actorEntries;
    private int reached;
    private long cutOffPriority;

    Turn(ConnectionDriver driver, Model model) {
        this.driver = driver;
        this.connection = driver.connection;
        this.observer = driver.observer;
        this.channels = driver.channels;
        this.relevancy = model.relevancy();
        this.clock = model.clock();
        this.gatherer = new Gatherer(connection, channels, relevancy, clock, model.settings());
        this.relevantTime = new RelevantTime(observer, clock, model.draws(), model.settings());
        this.spawnPrioritySeconds = model.settings().spawnPrioritySeconds();
        this.reportsSenders = model.settings().adaptiveFrequency();
    }

    /** {@code candidates} are places in the consider list, in ascending order. */
    void take(NetActor[] considerList, IntArrayList candidates) {
        prioritise(considerList, candidates);
        reached = 0;
        cutOffPriority = NO_CUT_OFF;
        if (!driver.packets.isNetReady()) {
            markUnfinished();
        } else {
            sendUntilSaturated();
        }
        for (int i = 0; i < tracedEntries.size(); i++) {
            int entry = tracedEntries.getInt(i);
            Ranking ranking =
                    new Ranking(order.priorityOf(entry), order.rankOf(entry), order.entries(), reached, cutOffPriority);
            observer.ranked(list.get(entry).netActor(), ranking);
        }
    }

    /** The actors that sent a bunch in the latest turn, if adaptive frequency needs to know (C11). */
    List<NetActor> senders() {
        return senders;
    }

    private void prioritise(NetActor[] considerList, IntArrayList candidates) {
        list.clear();
        order.clear();
        finished.clear();
        tracedEntries.clear();
        senders.clear();
        for (int i = 0; i < candidates.size(); i++) {
            gather(considerList[candidates.getInt(i)]);
        }
        actorEntries = list.size();
        if (!driver.destructionInfos.isEmpty()) {
            for (Channel info : driver.destructionInfos.all()) {
                list.add(info);
                order.add(Priority.ofDestruction(info.actor(), connection, spawnPrioritySeconds));
            }
        }
    }

    private void gather(NetActor netActor) {
        Actor actor = netActor.actor();
        Channel known = netActor.channelOn(connection);
        Decision dropped = gatherer.gather(actor, known);
        if (dropped != null) {
            trace(netActor, dropped);
            return;
        }
        Channel channel = known != null ? known : channels.pair(netActor);
        double ageSeconds = channel.isOpen() ? clock.since(channel.lastUpdateSeconds) : spawnPrioritySeconds;
        int entry = order.add(Priority.of(actor, connection, ageSeconds));
        list.add(channel);
        if (netActor.isTraced()) {
            tracedEntries.add(entry);
        }
    }

    private void sendUntilSaturated() {
        order.arrange();
        while (order.hasNext() && !driver.hasOverflowed()) {
            int entry = order.next();
            Channel channel = list.get(entry);
            reached++;
            cutOffPriority = order.priorityOf(entry);
            finished.set(entry);
            if (entry >= actorEntries) {
                driver.destructionInfos.send(channel);
                continue;
            }
            boolean hadChannel = channel.isOpen();
            if (!process(channel)) {
                // The actor that broke the budget is retried too, though it was sent in full (X7).
                markForRetry(channel, hadChannel);
                markUnfinished();
                return;
            }
        }
    }

    /** X3 to X9. False if the connection is saturated afterwards. */
    private boolean process(Channel channel) {
        Actor actor = channel.actor();
        boolean levelLoaded = connection.client().hasLevelOf(actor);
        boolean passed = levelLoaded && !actor.isTornOff() && passesTest(channel);
        boolean recentlyRelevant = passed || (channel.isOpen() && !relevantTime.hasTimedOut(channel));
        channels.endWait(channel, recentlyRelevant);
        if (recentlyRelevant) {
            trace(channel.netActor(), update(channel));
            if (driver.hasOverflowed()) {
                return true;
            }
            if (!driver.packets.isNetReady()) {
                return false;
            }
        } else {
            boolean kept = actor.isPlaced() && levelLoaded;
            trace(
                    channel.netActor(),
                    !channel.isOpen() ? Decision.TORN_OFF : kept ? Decision.SILENT : Decision.TIMED_OUT);
        }
        if (channel.isOpen() && (!recentlyRelevant || actor.isTornOff())) {
            retire(channel, levelLoaded, recentlyRelevant);
        }
        return true;
    }

    /** An actor with no channel has just passed the same test at gathering. */
    private boolean passesTest(Channel channel) {
        return !channel.isOpen() || (relevantTime.isTestDue(channel) && test(channel));
    }

    private boolean test(Channel channel) {
        boolean passed = relevantTime.record(channel, relevancy.isRelevant(channel.actor(), connection));
        if (passed) {
            channels.unsilence(channel);
        }
        return passed;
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
            channel.netActor().wantForcedUpdate();
            return Decision.CHANNEL_NOT_READY;
        }
        if (driver.replicator.isPaused(channel)) {
            return Decision.PAUSED;
        }
        Decision decision = driver.replicator.evaluate(channel);
        observer.evaluated(channel, decision == Decision.SENT);
        if (decision == Decision.OVERFLOWED) {
            driver.overflow(channel, null);
        } else if (decision == Decision.SENT && reportsSenders) {
            senders.add(channel.netActor());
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
            channel.catchingUp = true;
            if (!relevantTime.isFresh(channel) && Routing.canRest(actor)) {
                channels.silence(channel);
            }
        }
    }

    /** X10, for every entry that was not reached. */
    private void markUnfinished() {
        int deferred = 0;
        for (int entry = finished.nextClearBit(0); entry < actorEntries; entry = finished.nextClearBit(entry + 1)) {
            Channel channel = list.get(entry);
            if (markForRetry(channel, channel.isOpen())) {
                defer(channel, order.priorityOf(entry));
                deferred++;
            } else {
                trace(channel.netActor(), Decision.UNREACHED_AND_IRRELEVANT);
            }
        }
        observer.saturated(deferred, cutOffPriority);
    }

    private boolean markForRetry(Channel channel, boolean hadChannel) {
        boolean wanted = !hadChannel || relevantTime.isFresh(channel) || test(channel);
        if (wanted) {
            channel.netActor().wantRetry();
        }
        return wanted;
    }

    private void defer(Channel channel, long priority) {
        if (channel.lastDeferredTick != clock.tick() - 1 || Double.isNaN(channel.deferredSinceSeconds)) {
            channels.endWait(channel, false);
            channel.deferredSinceSeconds = clock.seconds();
        }
        channel.lastDeferredTick = clock.tick();
        channel.lastDeferredSeconds = clock.seconds();
        channel.deferredPriority = priority;
        trace(channel.netActor(), Decision.DEFERRED);
    }

    private void trace(NetActor actor, Decision decision) {
        if (actor.isTraced()) {
            observer.decided(actor, decision);
        }
    }
}
