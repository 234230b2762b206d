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
        // The most favourable viewer counts (V3).
        for (Viewer viewer : viewers) {
            boolean first = viewer == viewers[0];
            scoreByPlace(list, viewer, first);
            scoreByTies(list, viewer, first);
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

    /** Most actors. They have a loop of their own, which calls nothing and reads only the actor table. */
    private void scoreByPlace(PriorityList list, Viewer viewer, boolean first) {
        ActorChannel channel = channels.newView();
        for (int entry = 0; entry < list.size(); entry++) {
            int slot = list.slotOf(entry);
            if (!actors.hasTies(slot)) {
                double weight =
                        Priority.weightAt(actors.traits(slot), actors.x(slot), actors.y(slot), actors.z(slot), viewer);
                score(list, entry, weight, channel, first);
            }
        }
    }

    private void scoreByTies(PriorityList list, Viewer viewer, boolean first) {
        ActorChannel channel = channels.newView();
        for (int entry = 0; entry < list.size(); entry++) {
            if (actors.hasTies(list.slotOf(entry))) {
                score(list, entry, Priority.weight(actors.actor(list.slotOf(entry)), viewer), channel, first);
            }
        }
    }

    private void score(PriorityList list, int entry, double weight, ActorChannel view, boolean first) {
        long priority = Priority.of(weight, ageSeconds(view.moveTo(list.rowOf(entry))));
        list.setPriority(entry, first ? priority : Math.max(priority, list.priorityOf(entry)));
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
