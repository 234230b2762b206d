package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;

/** Gives each entry of one connection's list its priority, and adds the destruction infos (P1, P5, X2). */
final class Prioritiser {
    private final NetConnection connection;
    private final ChannelTable channels;
    private final DestructionInfos destructionInfos;
    private final ActorTable actors;
    private final Clock clock;
    private final double spawnPrioritySeconds;
    private final Int2ObjectMap<Ranking.Terms> tracedTermsByEntry = new Int2ObjectLinkedOpenHashMap<>();

    Prioritiser(
            ChannelTable channels,
            DestructionInfos destructionInfos,
            ActorTable actors,
            Clock clock,
            Settings settings) {
        this.connection = channels.connection();
        this.channels = channels;
        this.destructionInfos = destructionInfos;
        this.actors = actors;
        this.clock = clock;
        this.spawnPrioritySeconds = settings.spawnPrioritySeconds();
    }

    void prioritise(PriorityList list) {
        channels.prefetcher().fetchForRanking(list);
        Viewer[] viewers = connection.viewers();
        for (int entry = 0; entry < list.size(); entry++) {
            double weight = Priority.bestWeight(actors, list.slotOf(entry), viewers);
            list.setPriority(entry, Priority.of(weight, ageSeconds(channels.viewAt(list.rowOf(entry)))));
        }
        if (actors.anyTraced()) {
            noteTracedTerms(list);
        }
        for (Actor destroyed : destructionInfos.waiting()) {
            list.addDestroyed(destroyed, Priority.ofDestruction(destroyed, viewers, spawnPrioritySeconds));
        }
    }

    /** Tells the observer where the traced actors stood, now that the turn is over. */
    void reportRankings(PriorityList list) {
        if (!tracedTermsByEntry.isEmpty()) {
            tracedTermsByEntry.forEach((entry, terms) ->
                    connection.observer().ranked(actors.actor(list.slotOf(entry)), list.rankingOf(entry, terms)));
            tracedTermsByEntry.clear();
        }
    }

    private double ageSeconds(ActorChannel channel) {
        return channel.isOpen() ? clock.since(channel.lastUpdateSeconds()) : spawnPrioritySeconds;
    }

    private void noteTracedTerms(PriorityList list) {
        for (int entry = 0; entry < list.size(); entry++) {
            if (actors.isTraced(list.slotOf(entry))) {
                ActorChannel channel = channels.at(list.rowOf(entry));
                tracedTermsByEntry.put(entry, PriorityTerms.of(channel, ageSeconds(channel)));
            }
        }
    }
}
