package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelDirectory;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;

/** What all connections share. A turn reads it and never changes what another turn reads. */
record Graph(
        ActorTable actors,
        GlobalActorInfo infos,
        Nodes nodes,
        ChannelDirectory directory,
        FrameClock time,
        Settings settings) {

    Clock clock() {
        return time.clock();
    }
}
