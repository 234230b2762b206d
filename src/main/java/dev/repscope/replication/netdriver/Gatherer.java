package dev.repscope.replication.netdriver;

import dev.repscope.event.Dormancy;
import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.index.ConsiderList;
import dev.repscope.replication.index.OpenChannels;
import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.index.RelevancyCandidates;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Decision;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Decides which considered actors enter one connection's list (G1 to G5, D3). */
final class Gatherer {
    private final NetConnection connection;
    private final ChannelTable channels;
    private final OpenChannels toVisit;
    private final ActorTable actors;
    private final Relevancy relevancy;
    private final RelevantTime relevantTime;
    private final boolean dormancyEnabled;

    /** The slots of the considered actors that have no channel to visit, and may be relevant. */
    private final IntArrayList candidates = new IntArrayList();

    Gatherer(
            ChannelTable channels,
            OpenChannels toVisit,
            ActorTable actors,
            Relevancy relevancy,
            RelevantTime relevantTime,
            Settings settings) {
        this.connection = channels.connection();
        this.channels = channels;
        this.toVisit = toVisit;
        this.actors = actors;
        this.relevancy = relevancy;
        this.relevantTime = relevantTime;
        this.dormancyEnabled = settings.dormancyEnabled();
    }

    /** G4: an owner-only actor is gathered by its owner alone (G2), whatever its dormancy. */
    static boolean looksAtDormancy(Traits traits) {
        return !traits.onlyRelevantToOwner();
    }

    static boolean isDormantFor(ActorChannel pair) {
        return pair.is(Channel.DormancyStage.DORMANT) && looksAtDormancy(pair.traits());
    }

    /** Fills the list, by ascending actor id. */
    void gather(ConsiderList considered, RelevancyCandidates index, PriorityList list) {
        toVisit.selectConsidered(considered, list);

        screenOpen(list);
        index.collect(connection, candidates);
        if (!candidates.isEmpty()) {
            candidates.removeIf((int slot) -> !admits(slot, whyCandidateIsDropped(slot, channels.find(slot))));
            list.mergeById(candidates, slot -> channels.findOrAdd(slot).row(), actors);
            candidates.clear();
        }
    }

    private void screenOpen(PriorityList list) {
        int[] dropped = list.scratch();
        int count = 0;
        for (int entry = 0; entry < list.size(); entry++) {
            int slot = list.slotOf(entry);
            if (!admits(slot, whyDropped(slot, list.rowOf(entry), true))) {
                dropped[count++] = entry;
            }
        }
        list.remove(dropped, count);
    }

    private boolean admits(int slot, @Nullable Decision dropped) {
        if (dropped != null && actors.isTraced(slot)) {
            connection.observer().decided(actors.actor(slot), dropped);
        }
        return dropped == null;
    }

    /** G1: without a channel, an actor must be relevant and its level loaded. Null if it enters the list. */
    private @Nullable Decision whyCandidateIsDropped(int slot, @Nullable ActorChannel pair) {
        boolean open = pair != null && pair.isOpen();
        if (!open && !actors.isLevelLoaded(slot, connection.client())) {
            return Decision.LEVEL_NOT_LOADED;
        }
        if (!open && !relevancy.isRelevant(slot, connection)) {
            return Decision.NOT_RELEVANT;
        }
        if (pair != null && isDormantFor(pair)) {
            return Decision.DORMANT;
        }
        return whyDropped(slot, pair == null ? ChannelTable.NO_ROW : pair.row(), open);
    }

    /** G2, G3, G5, D3: what applies with or without a channel. The row is read only if one of them does. */
    private @Nullable Decision whyDropped(int slot, int row, boolean open) {
        if (actors.isOwnerOnly(slot) && !Relevancy.isNetOwner(actors.actor(slot), connection)) {
            if (open) {
                closeIfTimedOut(row);
            }
            return Decision.NOT_NET_OWNER;
        }
        if (actors.hasDormantState(slot) && open) {
            startDormancyIfWanted(row);
        }
        return actors.isTemporary(slot) && isTemporarySent(row) ? Decision.TEMPORARY_ALREADY_SENT : null;
    }

    private boolean isTemporarySent(int row) {
        return row != ChannelTable.NO_ROW && channels.at(row).isTemporarySent();
    }

    /** G3: this close spares no startup actor and does not wait for budget. */
    private void closeIfTimedOut(int row) {
        ActorChannel channel = channels.at(row);
        channel.setAbsent(true);
        channel.markUpdateGap();
        if (relevantTime.hasTimedOut(channel)) {
            channels.close(channel, CloseReason.RELEVANCY);
        }
    }

    /** ShouldActorGoDormant. */
    private void startDormancyIfWanted(int row) {
        ActorChannel channel = channels.at(row);
        Actor actor = channel.actor();
        boolean wanted = actor.dormancy() != Dormancy.DORMANT_PARTIAL
                || Boolean.TRUE.equals(actor.answersFor(connection.client()).dormant());
        if (dormancyEnabled && looksAtDormancy(actor.traits()) && wanted) {
            channel.startBecomingDormant();
        }
    }
}
