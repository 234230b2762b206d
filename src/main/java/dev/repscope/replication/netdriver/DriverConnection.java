package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ChannelListener;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.channel.OutBatch;
import dev.repscope.replication.channel.Replicator;
import dev.repscope.replication.channel.RpcSender;
import dev.repscope.replication.index.OpenChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;

/** The steps of one connection's turn, and the channels that they work on. */
record DriverConnection(
        NetConnection connection,
        ChannelTable channels,
        DestructionInfos destructionInfos,
        RpcSender rpcSender,
        Gatherer gatherer,
        Prioritiser prioritiser,
        Processor processor,
        Deferrals deferrals) {

    static DriverConnection of(
            NetConnection link,
            ActorTable actors,
            NetworkObjectList objects,
            Relevancy relevancy,
            RelevantTime relevantTime,
            UpdateSchedule schedule,
            OutBatch batch,
            Clock clock,
            Settings settings) {
        OpenChannels toVisit = new OpenChannels(actors);
        ChannelListener upkeep = new ChannelUpkeep(toVisit, actors, objects, relevantTime);
        ChannelTable channels = new ChannelTable(link, actors, objects.directory(), upkeep, batch, clock, settings);
        Replicator replicator = new Replicator(channels, actors, clock);
        DestructionInfos infos = new DestructionInfos(channels);
        Deferrals deferrals = new Deferrals(channels, actors, relevantTime, schedule, clock);
        Prioritiser prioritiser = new Prioritiser(channels, infos, actors, relevantTime, clock, settings);
        return new DriverConnection(
                link,
                channels,
                infos,
                new RpcSender(channels, replicator, clock, settings),
                new Gatherer(channels, toVisit, actors, relevancy, relevantTime, settings),
                prioritiser,
                new Processor(
                        channels, replicator, infos, prioritiser, deferrals, actors, relevantTime, clock, settings),
                deferrals);
    }
}
