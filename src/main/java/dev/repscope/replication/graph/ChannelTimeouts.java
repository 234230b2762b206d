package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;

/** One connection's close frames: what puts them off, what happens at them, and the absences between (Y25, Y30). */
final class ChannelTimeouts {

    private final Graph graph;
    private final Clock clock;
    private final NetConnection connection;
    private final ChannelTable channels;
    private final PairFrames frames;
    private final GraphRelevancy relevancy;
    private final Dependents dependents;

    /** The rows of the open channels, less the absent ones that will never close. Some have closed since. */
    private final IntArrayList watched = new IntArrayList();

    /** For each of those, its overdue frame when it was last read. Reading it again costs a cache miss. */
    private final IntArrayList knownOverdue = new IntArrayList();

    private final BitSet isWatched = new BitSet();
    private final IntArrayList expiredSlots = new IntArrayList();

    ChannelTimeouts(Graph graph, ChannelTable channels, PairFrames frames, GraphRelevancy relevancy) {
        this.graph = graph;
        this.clock = graph.clock();
        this.connection = channels.connection();
        this.channels = channels;
        this.frames = frames;
        this.relevancy = relevancy;
        this.dependents = graph.nodes().dependents();
    }

    /** The channel is opening. */
    void start(ActorChannel channel) {
        channel.reportIfRespawned(clock.since(channel.relevantSeconds()));
        channel.setRelevantSeconds(clock.seconds());
        channel.setLastUpdateSeconds(clock.seconds());
        watch(channel.row());
    }

    /** The actor is wanted as of {@code frame}, and is offered in one of {@code stride} frames. */
    void keep(int slot, int row, int frame, int stride) {
        ClassReplicationInfo info = graph.infos().of(slot);
        keep(slot, row, frame, info.closeFrame(frame), frame + info.periodFrames() + stride - 1);
    }

    /** Y30. Returns the slots of the actors whose channels it closed. */
    IntList closeStale(int frame) {
        expiredSlots.clear();
        int[] rows = watched.elements();
        int[] overdue = knownOverdue.elements();
        if (frames.takeAnyBroughtForward()) {
            Arrays.fill(overdue, 0);
        }
        int kept = 0;
        for (int i = 0; i < watched.size(); i++) {
            int known = overdue[i] > frame ? overdue[i] : frames.overdue(rows[i]);
            if (known > frame || review(rows[i], frame)) {
                overdue[kept] = known;
                rows[kept++] = rows[i];
            } else {
                isWatched.clear(rows[i]);
            }
        }
        watched.size(kept);
        knownOverdue.size(kept);
        expiredSlots.sort(graph.actors()::compareIds);
        expiredSlots.forEach((int slot) -> channels.close(channels.at(channels.rowOf(slot)), CloseReason.RELEVANCY));
        return expiredSlots;
    }

    /** Y16: a dependent's close is never earlier than its parent's. */
    private void keep(int slot, int row, int frame, int closeFrame, int overdueFrame) {
        frames.keep(row, closeFrame, overdueFrame);
        ActorChannel channel = channels.viewAt(row);
        if (channel.isOpen()) {
            if (channel.isAbsent()) {
                endAbsence(channels.at(row));
            }
            channel.setRelevantSeconds(clock.seconds());
        }
        for (int child = dependents.firstOf(slot); child != Dependents.NONE; child = dependents.nextAfter(child)) {
            int ownClose = graph.infos().of(child).closeFrame(frame);
            keep(child, frames.rowFor(child), frame, Math.max(closeFrame, ownClose), overdueFrame);
        }
    }

    private void endAbsence(ActorChannel channel) {
        double seconds = clock.since(channel.relevantSeconds());
        int graceFrames = graph.infos().of(channel.actorSlot()).graceFrames();
        if (frames.close(channel.row()) != ClassReplicationInfo.NEVER) {
            channel.reportIfNearMiss(seconds, graceFrames * graph.time().frameSeconds());
        }
        connection.observer().absenceEnded(channel, seconds, false);
        channel.setAbsent(false);
        watch(channel.row());
    }

    /** Looks at a pair that has not been wanted when it might have been. False if it needs no more watching. */
    private boolean review(int row, int frame) {
        if (!channels.isOpenAt(row)) {
            return false;
        }
        ActorChannel channel = channels.viewAt(row);
        Actor actor = channel.actor();
        if (!channel.isAbsent() && !relevancy.isRelevant(actor)) {
            channel.setAbsent(true);
            channel.markUpdateGap();
        }
        if (actor.isPlaced() || frames.close(row) == ClassReplicationInfo.NEVER) {
            return !channel.isAbsent();
        }
        if (frames.close(row) > frame) {
            return true;
        }
        expiredSlots.add(actor.slot());
        return false;
    }

    private void watch(int row) {
        if (!isWatched.get(row)) {
            isWatched.set(row);
            watched.add(row);
            knownOverdue.add(0);
        }
    }
}
