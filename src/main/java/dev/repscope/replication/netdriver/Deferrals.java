package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Decision;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** ServerReplicateActors_MarkRelevantActors: those that a saturated turn did not reach are retried if wanted (X10). */
final class Deferrals {
    private final NetConnection connection;
    private final ChannelTable channels;
    private final ActorTable actors;
    private final RelevantTime relevantTime;
    private final UpdateSchedule schedule;
    private final Clock clock;
    private final IntArrayList unwanted = new IntArrayList();

    Deferrals(
            ChannelTable channels, ActorTable actors, RelevantTime relevantTime, UpdateSchedule schedule, Clock clock) {
        this.connection = channels.connection();
        this.channels = channels;
        this.actors = actors;
        this.relevantTime = relevantTime;
        this.schedule = schedule;
        this.clock = clock;
    }

    /** A crowd defers thousands in every turn, so the steps that most of them need are loops that call nothing. */
    void markUnreached(PriorityList list) {
        int unreached = list.listUnreached();
        int[] eventful = list.scratch();
        int eventfulCount = findEventful(list, unreached, eventful);
        unwanted.clear();
        for (int i = 0; i < eventfulCount; i++) {
            if (!beginWait(channels.at(list.rowOf(list.entryAt(eventful[i]))))) {
                unwanted.add(eventful[i]);
            }
        }
        int from = 0;
        for (int i = 0; i < unwanted.size(); from = unwanted.getInt(i++) + 1) {
            prolongWaits(list, from, unwanted.getInt(i));
        }
        prolongWaits(list, from, unreached);
        connection.observer().saturated(unreached - unwanted.size(), list.cutOffPriority());
    }

    /** Sets bPendingNetUpdate, unless the actor is no longer wanted. */
    void retry(ActorChannel channel, boolean hadChannel) {
        if (isWanted(channel, hadChannel)) {
            schedule.retryNextTick(channel.actorSlot());
        }
    }

    private boolean isWanted(ActorChannel channel, boolean hadChannel) {
        return !needsTest(channel, hadChannel) || relevantTime.test(channel);
    }

    private boolean needsTest(ActorChannel channel, boolean hadChannel) {
        return hadChannel && !relevantTime.isFresh(channel);
    }

    /** Those for which {@link #beginWait} may have something to do. */
    private int findEventful(PriorityList list, int unreached, int[] eventful) {
        ActorChannel channel = channels.newView();
        int count = 0;
        for (int number = 0; number < unreached; number++) {
            channel.moveTo(list.rowOf(list.entryAt(number)));
            if (!channel.wasDeferredBefore(clock.tick())
                    || needsTest(channel, channel.isOpen())
                    || actors.isTraced(channel.actorSlot())) {
                eventful[count++] = number;
            }
        }
        return count;
    }

    /** False if the actor is no longer wanted. */
    private boolean beginWait(ActorChannel channel) {
        boolean wanted = isWanted(channel, channel.isOpen());
        if (wanted) {
            channel.beginWait(clock);
        }
        if (actors.isTraced(channel.actorSlot())) {
            connection
                    .observer()
                    .decided(channel.actor(), wanted ? Decision.DEFERRED : Decision.UNREACHED_AND_IRRELEVANT);
        }
        return wanted;
    }

    private void prolongWaits(PriorityList list, int from, int to) {
        ActorChannel channel = channels.newView();
        for (int number = from; number < to; number++) {
            int entry = list.entryAt(number);
            channel.moveTo(list.rowOf(entry)).prolongWait(clock, list.priorityOf(entry));
            schedule.retryNextTick(list.slotOf(entry));
        }
    }
}
