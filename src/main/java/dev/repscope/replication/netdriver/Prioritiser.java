package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.channel.QuietChannels;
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
    private final RelevantTime relevantTime;
    private final QuietChannels quiet;
    private final Clock clock;
    private final double spawnPrioritySeconds;
    private final Int2ObjectMap<Ranking.Terms> tracedTermsByEntry = new Int2ObjectLinkedOpenHashMap<>();

    Prioritiser(
            ChannelTable channels,
            DestructionInfos destructionInfos,
            ActorTable actors,
            RelevantTime relevantTime,
            Clock clock,
            Settings settings) {
        this.connection = channels.connection();
        this.channels = channels;
        this.destructionInfos = destructionInfos;
        this.actors = actors;
        this.relevantTime = relevantTime;
        this.quiet = new QuietChannels(actors, clock);
        this.clock = clock;
        this.spawnPrioritySeconds = settings.spawnPrioritySeconds();
    }

    /** Unless the budget is {@code likelyToRunOut}, the channels that will write nothing are set aside unranked. */
    void prioritise(PriorityList list, boolean likelyToRunOut) {
        if (actors.anyTraced() && connection.isObserved()) {
            noteTracedTerms(list);
        }

        if (likelyToRunOut || !tracedTermsByEntry.isEmpty()) {
            list.rankAll();
        } else {
            channels.prefetcher().fetchListed(list);
            setAsideQuiet(list);
            channels.prefetcher().fetchRanked(list);
        }
        score(list, 0, list.rankedCount());
        for (Actor destroyed : destructionInfos.waiting()) {
            list.addDestroyed(destroyed, Priority.ofDestruction(destroyed, connection.viewers(), spawnPrioritySeconds));
        }
    }

    /** The budget has run out after all, so it matters where they stand. */
    void prioritiseSetAside(PriorityList list) {
        score(list, list.rankedCount(), list.actorEntries());
    }

    /** Tells the observer where the traced actors stood, now that the turn is over. */
    void reportRankings(PriorityList list) {
        if (!tracedTermsByEntry.isEmpty()) {
            tracedTermsByEntry.forEach((entry, terms) ->
                    connection.observer().ranked(actors.actor(list.slotOf(entry)), list.rankingOf(entry, terms)));
            tracedTermsByEntry.clear();
        }
    }

    /** One that is due a relevancy test may have a close to write. */
    private void setAsideQuiet(PriorityList list) {
        ActorChannel channel = channels.newView();
        quiet.beginTurn();
        list.setAside(row -> quiet.oneIfQuiet(channel.moveTo(row)) & relevantTime.oneIfNoTestDue(channel));
    }

    /** The most favourable viewer counts (V3). */
    private void score(PriorityList list, int from, int to) {
        Viewer[] viewers = connection.viewers();
        for (int number = 0; number < viewers.length; number++) {
            int tied = scoreByPosition(list, from, to, viewers[number], number == 0);
            scoreByTies(list, tied, viewers[number], number == 0);
        }
    }

    /** Most actors, in a loop that calls nothing. It leaves the others in the list's scratch, and returns their number. */
    private int scoreByPosition(PriorityList list, int from, int to, Viewer viewer, boolean first) {
        ActorChannel channel = channels.newView();
        int tied = 0;
        for (int number = from; number < to; number++) {
            int entry = list.entryAt(number);
            int slot = list.slotOf(entry);
            if (actors.hasTies(slot)) {
                list.scratch()[tied++] = entry;
            } else {
                double weight =
                        Priority.weightAt(actors.traits(slot), actors.x(slot), actors.y(slot), actors.z(slot), viewer);
                score(list, entry, weight, channel, first);
            }
        }
        return tied;
    }

    private void scoreByTies(PriorityList list, int tied, Viewer viewer, boolean first) {
        ActorChannel channel = channels.newView();
        for (int number = 0; number < tied; number++) {
            int entry = list.scratch()[number];
            score(list, entry, Priority.weight(actors.actor(list.slotOf(entry)), viewer), channel, first);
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
