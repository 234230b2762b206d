package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.channel.Replicator;
import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.PacketWriter;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Decision;
import dev.repscope.world.Actor;

/** ServerReplicateActors_ProcessPrioritizedActors: opens, updates and closes one connection's channels (X1 to X9). */
final class Processor {
    private final NetConnection connection;
    private final PacketWriter packets;
    private final ChannelTable channels;
    private final Replicator replicator;
    private final DestructionInfos destructionInfos;
    private final Prioritiser prioritiser;
    private final Deferrals deferrals;
    private final ActorTable actors;
    private final RelevantTime relevantTime;
    private final Clock clock;
    private final boolean notesSenders;

    /** A little below where the previous turn ran out of budget, or 0 if it did not. */
    private long likelyCutOff;

    Processor(
            ChannelTable channels,
            Replicator replicator,
            DestructionInfos destructionInfos,
            Prioritiser prioritiser,
            Deferrals deferrals,
            ActorTable actors,
            RelevantTime relevantTime,
            Clock clock,
            Settings settings) {
        this.connection = channels.connection();
        this.packets = connection.packets();
        this.channels = channels;
        this.replicator = replicator;
        this.destructionInfos = destructionInfos;
        this.prioritiser = prioritiser;
        this.deferrals = deferrals;
        this.actors = actors;
        this.relevantTime = relevantTime;
        this.clock = clock;
        this.notesSenders = settings.adaptiveFrequency();
    }

    boolean expectsSaturation() {
        return likelyCutOff > 0 || !packets.isNetReady();
    }

    /** Works down the list by descending priority. False if the budget ran out. */
    boolean process(PriorityList list, SharedEffects effects) {
        if (!packets.isNetReady()) {
            return false;
        }
        list.arrange(likelyCutOff);

        if (likelyCutOff > 0) {
            channels.prefetcher().fetchLikely(list);
        }
        likelyCutOff = 0;
        while (list.hasNext() && !connection.hasOverflowed()) {
            int entry = list.next();
            boolean goesOn = true;
            if (list.isDestroyed(entry)) {
                destructionInfos.send(list.destroyedOf(entry));
            } else {
                goesOn = process(channels.at(list.rowOf(entry)), effects);
            }
            if (list.hasSetAside() && (!packets.isNetReady() || connection.hasOverflowed())) {
                prioritiser.prioritiseSetAside(list);
                processSetAside(list, true);
                list.rejoin();
            }
            if (!goesOn) {
                likelyCutOff = list.cutOffPriority() - list.cutOffPriority() / 8;
                return false;
            }
        }
        processSetAside(list, false);
        return true;
    }

    /** A quiet channel needs no test and sends nothing, so X6 only counts it and resets its LastUpdateTime. */
    private void processSetAside(PriorityList list, boolean ifReached) {
        for (int number = list.rankedCount(); number < list.actorEntries(); number++) {
            int entry = list.entryAt(number);
            if (!ifReached || list.wasReached(entry)) {
                replicator.evaluateQuiet(channels.at(list.rowOf(entry)));
            }
        }
    }

    /** X3. An actor with no channel has just passed the same test at gathering. */
    private boolean isFoundRelevant(ActorChannel channel, boolean hadChannel) {
        int slot = channel.actorSlot();
        return (!hadChannel || relevantTime.isTestDue(channel))
                && actors.isLevelLoaded(slot, connection.client())
                && !actors.isTornOff(slot)
                && (!hadChannel || relevantTime.test(channel));
    }

    /** False if the actor leaves the connection saturated. */
    private boolean process(ActorChannel channel, SharedEffects effects) {
        int slot = channel.actorSlot();
        boolean hadChannel = channel.isOpen();
        // X4.
        boolean recentlyRelevant =
                isFoundRelevant(channel, hadChannel) || (hadChannel && !relevantTime.hasTimedOut(channel));
        channel.endWait(clock, recentlyRelevant);
        if (!recentlyRelevant) {
            trace(slot, hadChannel ? closeUnlessStartup(channel, true) : Decision.TORN_OFF);
            return true;
        }
        trace(slot, update(channel, effects));
        if (connection.hasOverflowed()) {
            return true;
        }
        if (!packets.isNetReady()) {
            // X7: the actor that broke the budget is retried too, though it was sent in full.
            deferrals.retry(channel, hadChannel);
            return false;
        }
        if (actors.isTornOff(slot) && channel.isOpen()) {
            closeUnlessStartup(channel, false);
        }
        return true;
    }

    /** X5, X6. */
    private Decision update(ActorChannel channel, SharedEffects effects) {
        if (!channel.isOpen()) {
            if (!channels.open(channel, false)) {
                return replicator.withhold(channel, Decision.NO_FREE_CHANNEL, 0);
            }
            relevantTime.renew(channel);
        }
        if (!replicator.isNetReady(channel)) {
            effects.notReady().add(channel.actorSlot());
            return replicator.withhold(channel, Decision.CHANNEL_NOT_READY, 0);
        }
        Decision decision = replicator.evaluate(channel);
        if (notesSenders && decision == Decision.SENT) {
            effects.senders().add(channel.actorSlot());
        }
        return decision;
    }

    /** X8, X9: the channel closes, unless the client has the actor from its map. */
    private Decision closeUnlessStartup(ActorChannel channel, boolean timedOut) {
        Actor actor = channel.actor();
        boolean levelLoaded = actors.isLevelLoaded(channel.actorSlot(), connection.client());
        if (!actor.isPlaced() || !levelLoaded) {
            CloseReason lost = levelLoaded ? CloseReason.RELEVANCY : CloseReason.LEVEL_UNLOADED;
            channels.close(channel, actor.isTornOff() ? CloseReason.TEAR_OFF : lost);
            return Decision.TIMED_OUT;
        }
        if (timedOut) {
            channel.markUpdateGap();
            if (!relevantTime.isFresh(channel) && dependsOnRelevancyAlone(actor)) {
                channel.setSkipped(true);
            }
        }
        return Decision.SILENT;
    }

    /** Neither a change of view target (G2) nor one of controller (G1) can close its channel. */
    private static boolean dependsOnRelevancyAlone(Actor actor) {
        return !actor.traits().onlyRelevantToOwner() && (actor.level() == null || actor.owningClient() == null);
    }

    private void trace(int slot, Decision decision) {
        if (actors.isTraced(slot)) {
            connection.observer().decided(actors.actor(slot), decision);
        }
    }
}
