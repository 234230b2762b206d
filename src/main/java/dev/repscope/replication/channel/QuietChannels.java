package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;

/**
 * Knows the channels of one connection on which an evaluation is sure to find nothing: the latest one found nothing, and
 * neither the channel, its actor nor anything that a condition reads has changed since. In a large world that is about
 * half of them. Since they write nothing, their order does not matter while the budget lasts.
 */
public final class QuietChannels {
    private final ActorTable actors;
    private final Clock clock;
    private long seenConditionEdits;
    private double conditionEditSeconds = Double.NEGATIVE_INFINITY;

    public QuietChannels(ActorTable actors, Clock clock) {
        this.actors = actors;
        this.clock = clock;
    }

    /** Must come before the first question of a turn. */
    public void beginTurn() {
        if (seenConditionEdits != actors.properties().conditionEdits()) {
            seenConditionEdits = actors.properties().conditionEdits();
            conditionEditSeconds = clock.seconds();
        }
    }

    /** 1 if an evaluation would find nothing, and otherwise 0. A boolean would cost a branch that cannot be predicted. */
    public int oneIfQuiet(ActorChannel channel) {
        return channel.oneIfIdle()
                & Time.oneIfExceeds(channel.lastUpdateSeconds(), actors.lastChangeSeconds(channel.actorSlot()))
                & Time.oneIfExceeds(channel.lastUpdateSeconds(), conditionEditSeconds);
    }
}
