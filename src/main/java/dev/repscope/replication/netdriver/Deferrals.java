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

    /**
     * A crowd defers thousands in every turn, and for most of them this only prolongs a wait. Whatever an
     * observer may see gets the table's view, so that the loop's own can stay in registers.
     */
    void markUnreached(PriorityList list) {
        ActorChannel channel = channels.newView();
        int deferred = 0;
        for (int entry = 0, entries = list.actorEntries(); entry < entries; entry++) {
            if (list.wasReached(entry)) {
                continue;
            }
            int slot = list.slotOf(entry);
            channel.moveTo(list.rowOf(entry));
            boolean wanted = isWanted(channel, channel.isOpen());
            if (wanted) {
                if (channel.wasDeferredIn(clock.tick() - 1)) {
                    channel.prolongWait(clock, list.priorityOf(entry));
                } else {
                    channels.at(channel.row()).defer(clock, list.priorityOf(entry));
                }
                schedule.retryNextTick(slot);
                deferred++;
            }
            if (actors.isTraced(slot)) {
                connection
                        .observer()
                        .decided(actors.actor(slot), wanted ? Decision.DEFERRED : Decision.UNREACHED_AND_IRRELEVANT);
            }
        }
        connection.observer().saturated(deferred, list.cutOffPriority());
    }

    /** Sets bPendingNetUpdate, unless the actor is no longer wanted. */
    void retry(ActorChannel channel, boolean hadChannel) {
        if (isWanted(channel, hadChannel)) {
            schedule.retryNextTick(channel.actorSlot());
        }
    }

    private boolean isWanted(ActorChannel channel, boolean hadChannel) {
        return !hadChannel || relevantTime.isFresh(channel) || relevantTime.test(channels.at(channel.row()));
    }
}
