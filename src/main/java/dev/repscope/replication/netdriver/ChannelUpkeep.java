package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelListener;
import dev.repscope.replication.index.OpenChannels;
import dev.repscope.replication.state.ActorTable;

/** Keeps the driver's clocks and indexes in step with one connection's channels. */
record ChannelUpkeep(OpenChannels inScope, ActorTable actors, NetworkObjectList objects, RelevantTime relevantTime)
        implements ChannelListener {
    /** Whether each turn must look at it. */
    static boolean isInScope(ActorChannel channel) {
        return channel.isOpen() && !channel.isOutOfScope();
    }

    @Override
    public void opening(ActorChannel channel) {
        relevantTime.start(channel);
    }

    @Override
    public void changed(ActorChannel channel) {
        int slot = channel.actorSlot();
        boolean listed = isInScope(channel);
        inScope.set(slot, channel.row(), listed);
        // A trace wants to hear it said that the actor is dormant.
        boolean skipped = Gatherer.isDormantFor(channel) && !actors.isTraced(slot);
        objects.candidates().setExcluded(slot, channel.connection(), listed || skipped);
        objects.review(channel.actor());
    }
}
