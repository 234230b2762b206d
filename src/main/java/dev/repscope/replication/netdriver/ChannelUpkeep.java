package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelListener;
import dev.repscope.replication.index.OpenChannels;
import dev.repscope.replication.state.ActorTable;

/** Keeps the driver's clocks and indexes in step with one connection's channels. */
record ChannelUpkeep(OpenChannels toVisit, ActorTable actors, NetworkObjectList objects, RelevantTime relevantTime)
        implements ChannelListener {
    /** Whether each turn must look at it. */
    static boolean isToVisit(ActorChannel channel) {
        return channel.isOpen() && !channel.isSkipped();
    }

    @Override
    public void opening(ActorChannel channel) {
        relevantTime.start(channel);
    }

    @Override
    public void changed(ActorChannel channel) {
        int slot = channel.actorSlot();
        boolean listed = isToVisit(channel);
        toVisit.set(slot, channel.row(), listed);
        // A traced actor stays a candidate, so that its trace hears DORMANT.
        boolean dormant = Gatherer.isDormantFor(channel) && !actors.isTraced(slot);
        objects.candidates().setExcluded(slot, channel.connection(), listed || dormant);
        objects.review(channel.actor());
    }
}
