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
        int[] others = list.scratch();
        int unreached = list.listUnreached(others);
        int otherCount = actors.anyTraced() ? unreached : prolongWaits(list, others, unreached);
        int deferred = unreached - otherCount;
        for (int number = 0; number < otherCount; number++) {
            deferred += defer(list, others[number]) ? 1 : 0;
        }
        connection.observer().saturated(deferred, list.cutOffPriority());
    }

    /** Sets bPendingNetUpdate, and returns true, unless the actor is no longer wanted. */
    boolean retry(ActorChannel channel, boolean hadChannel) {
        boolean wanted = needsNoTest(channel, hadChannel) || relevantTime.test(channel);
        if (wanted) {
            schedule.retryNextTick(channel.actorSlot());
        }
        return wanted;
    }

    /**
     * A crowd defers thousands in every turn, and most only go on waiting. They get a loop that calls nothing, which keeps
     * the others at the front of {@code entries} and returns their number.
     */
    private int prolongWaits(PriorityList list, int[] entries, int count) {
        ActorChannel channel = channels.newView();
        int others = 0;
        for (int number = 0; number < count; number++) {
            int entry = entries[number];
            channel.moveTo(list.rowOf(entry));
            if (needsNoTest(channel, channel.isOpen()) && channel.wasDeferredIn(clock.tick() - 1)) {
                channel.prolongWait(clock, list.priorityOf(entry));
                schedule.retryNextTick(channel.actorSlot());
            } else {
                entries[others++] = entry;
            }
        }
        return others;
    }

    private boolean defer(PriorityList list, int entry) {
        ActorChannel channel = channels.at(list.rowOf(entry));
        boolean wanted = retry(channel, channel.isOpen());
        if (wanted) {
            channel.defer(clock, list.priorityOf(entry));
        }
        if (actors.isTraced(channel.actorSlot())) {
            connection
                    .observer()
                    .decided(channel.actor(), wanted ? Decision.DEFERRED : Decision.UNREACHED_AND_IRRELEVANT);
        }
        return wanted;
    }

    private boolean needsNoTest(ActorChannel channel, boolean hadChannel) {
        return !hadChannel || relevantTime.isFresh(channel);
    }
}
