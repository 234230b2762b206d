package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.Replicator;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Decision;

/** ReplicateActorsForConnection: works down one connection's list until its budget runs out (Y16, Y27 to Y31). */
final class ActorSender {
    private final ActorTable actors;
    private final GlobalActorInfo infos;
    private final Dependents dependents;
    private final Clock clock;
    private final double frameSeconds;
    private final NetConnection connection;
    private final ChannelTable channels;
    private final Replicator replicator;
    private final PairFrames frames;
    private final Scorer scorer;

    ActorSender(Graph graph, ChannelTable channels, Replicator replicator, PairFrames frames, Scorer scorer) {
        this.actors = graph.actors();
        this.infos = graph.infos();
        this.dependents = graph.nodes().dependents();
        this.clock = graph.clock();
        this.frameSeconds = graph.time().frameSeconds();
        this.connection = channels.connection();
        this.channels = channels;
        this.replicator = replicator;
        this.frames = frames;
        this.scorer = scorer;
    }

    /** Y27: the budget is tested after each entry, so the first goes even in debt. */
    void send(ScoredList list, int frame) {
        int reached = 0;
        boolean saturated = false;
        while (reached < list.size() && !saturated && !connection.hasOverflowed()) {
            int slot = list.slotAt(reached);
            int row = list.rowAt(reached++);
            if (frames.last(row) != frame) {
                replicateSingleActor(slot, row, frame, list);
            }
            saturated = !connection.hasOverflowed() && !connection.packets().isNetReady();
        }
        channels.report();
        if (saturated) {
            defer(list, reached, frame);
        }
        list.reportRankings(reached, connection.observer());
    }

    private void replicateSingleActor(int slot, int row, int frame, ScoredList list) {
        ActorChannel channel = waiting(row);
        channel.endWait(clock, true);
        if (channel.isClosing()) {
            trace(slot, Decision.CHANNEL_CLOSING);
            return;
        }
        frames.setLast(row, frame);
        list.evaluated().add(slot);
        trace(slot, evaluate(channel));
        for (int child = dependents.firstOf(slot); child != Dependents.NONE; child = dependents.nextAfter(child)) {
            int childRow = channels.rowOf(child);
            if (!connection.hasOverflowed()
                    && scorer.isDue(child, childRow, infos.of(child).periodFrames(), frame)) {
                replicateSingleActor(child, childRow, frame, list);
            }
        }
    }

    /** Y17, Y29, Y31. */
    private Decision evaluate(ActorChannel channel) {
        int slot = channel.actorSlot();
        if (!channel.isOpen() && !channels.open(channel, false)) {
            return replicator.withhold(channel, Decision.NO_FREE_CHANNEL, 0);
        }
        if (infos.wantsDormancy(slot)) {
            channel.startBecomingDormant();
        }
        Decision decision = replicator.evaluate(channel);
        if (actors.isTornOff(slot) && channel.isOpen() && !connection.hasOverflowed()) {
            channels.close(channel, CloseReason.TEAR_OFF);
        }
        return decision;
    }

    /** Y28: those not reached stay due, which takes no marking. This only keeps the account of their waits. */
    private void defer(ScoredList list, int reached, int frame) {
        int deferred = 0;
        for (int place = reached; place < list.size(); place++) {
            int slot = list.slotAt(place);
            int row = list.rowAt(place);
            if (frames.last(row) != frame) {
                waiting(row).defer(clock, list.priorityAt(place));
                trace(slot, Decision.DEFERRED);
                deferred++;
            }
        }
        connection.observer().saturated(deferred, list.priorityAt(reached - 1));
    }

    private ActorChannel waiting(int row) {
        ActorChannel channel = channels.at(row);
        channel.bridgeWait(clock, frames.stride(row), frameSeconds);
        return channel;
    }

    private void trace(int slot, Decision decision) {
        if (actors.isTraced(slot)) {
            connection.observer().decided(actors.actor(slot), decision);
        }
    }
}
