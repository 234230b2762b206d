package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Decision;

/** ServerReplicateActors_MarkRelevantActors: those that a saturated turn did not reach are retried if wanted (X10). */
final class Deferrals {
    private final NetConnection connection;
    private final ChannelTable channels;
    private final ActorTable actors;
    private final RelevantTime relevantTime;
    private final UpdateSchedule schedule;
    private final Clock clock;

    Deferrals(
            ChannelTable channels, ActorTable actors, RelevantTime relevantTime, UpdateSchedule schedule, Clock clock) {
        this.connection = channels.connection();
        this.channels = channels;
        this.actors = actors;
        this.relevantTime = relevantTime;
        this.schedule = schedule;
        this.clock = clock;
    }

    void markUnreached(PriorityList list) {
        int deferred = 0;
        for (int entry = 0; entry < list.actorEntries(); entry++) {
            if (!list.wasReached(entry) && mark(channels.at(list.rowOf(entry)), list.priorityOf(entry))) {
                deferred++;
            }
        }
        connection.observer().saturated(deferred, list.cutOffPriority());
    }

    /** Sets bPendingNetUpdate. False if the actor is no longer wanted. */
    boolean retry(ActorChannel channel, boolean hadChannel) {
        boolean wanted = !hadChannel || relevantTime.isFresh(channel) || relevantTime.test(channel);
        if (wanted) {
            schedule.retryNextTick(channel.actorSlot());
        }
        return wanted;
    }

    private boolean mark(ActorChannel channel, long priority) {
        boolean wanted = retry(channel, channel.isOpen());
        if (wanted) {
            channel.defer(clock, priority);
        }
        if (actors.isTraced(channel.actorSlot())) {
            connection
                    .observer()
                    .decided(channel.actor(), wanted ? Decision.DEFERRED : Decision.UNREACHED_AND_IRRELEVANT);
        }
        return wanted;
    }
}
