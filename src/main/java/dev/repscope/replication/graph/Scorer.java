package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Channel;

/** Takes what the nodes offer one connection, and lists the actors that are due and in range (Y23 to Y26). */
final class Scorer {
    private final ActorTable actors;
    private final GlobalActorInfo infos;
    private final Grid grid;
    private final NetConnection connection;
    private final ChannelTable channels;
    private final PairFrames frames;
    private final ChannelTimeouts timeouts;

    Scorer(Graph graph, ChannelTable channels, PairFrames frames, ChannelTimeouts timeouts) {
        this.actors = graph.actors();
        this.infos = graph.infos();
        this.grid = graph.nodes().grid();
        this.connection = channels.connection();
        this.channels = channels;
        this.frames = frames;
        this.timeouts = timeouts;
    }

    /**
     * Offers a list of a cell, which comes in one of {@code stride} frames. Each test has a loop of its own, in which
     * its cache misses overlap. The engine tests the distance last, but the order changes nothing.
     */
    void offerInRange(SlotList offered, ListedRows known, int stride, int frame, ScoredList list) {
        // What is left of the list: at first its places, and then their slots and rows.
        int[] slots = list.scratch(0, offered.size());
        int[] rows = list.scratch(1, offered.size());
        int inRange = 0;
        for (int place = 0; place < offered.size(); place++) {
            int slot = offered.slotAt(place);
            slots[inRange] = place;
            inRange += grid.oneIfInRange(slot, grid.distanceSquared(slot, connection));
        }
        known.follow(offered);
        int due = 0;
        for (int i = 0; i < inRange; i++) {
            int slot = offered.slotAt(slots[i]);
            int row = known.rowAt(slots[i], slot);
            slots[due] = slot;
            rows[due] = row;
            due += infos.oneIfDue(slot, infos.of(slot).periodFrames(), frames.last(row), frame);
        }
        channels.prefetcher().fetch(rows, due);
        for (int i = 0; i < due; i++) {
            if (isAwakeAndLoaded(slots[i], rows[i])) {
                double distanceSquared = grid.distanceSquared(slots[i], connection);
                add(slots[i], rows[i], ScoreTerms.Role.OTHER, distanceSquared, stride, frame, list);
            }
        }
    }

    /** Y34: trickle may have lifted its cull distance. */
    void offerSleeper(int slot, int frame, ScoredList list) {
        int row = channels.rowOf(slot);
        double distanceSquared = grid.distanceSquared(slot, connection);
        if ((frames.isTrickled(row) || grid.oneIfInRange(slot, distanceSquared) != 0)
                && isDue(slot, row, infos.of(slot).periodFrames(), frame)) {
            add(slot, row, ScoreTerms.Role.OTHER, distanceSquared, 1, frame, list);
        }
    }

    /** Offers an actor that no distance culls. */
    void offer(int slot, ScoreTerms.Role role, int periodFrames, int stride, int frame, ScoredList list) {
        int row = channels.rowOf(slot);
        if (isDue(slot, row, periodFrames, frame)) {
            add(slot, row, role, connection.distanceSquaredTo(actors.actor(slot)), stride, frame, list);
        }
    }

    /** Y23. */
    boolean isDue(int slot, int row, int periodFrames, int frame) {
        return infos.isDue(slot, periodFrames, frames.last(row), frame) && isAwakeAndLoaded(slot, row);
    }

    /** Y14. */
    private boolean isAwakeAndLoaded(int slot, int row) {
        return (row == ChannelTable.NO_ROW || !channels.viewAt(row).is(Channel.DormancyStage.DORMANT))
                && actors.isLevelLoaded(slot, connection.client());
    }

    /** Of two offers in a frame, the first counts. */
    private void add(
            int slot, int known, ScoreTerms.Role role, double distanceSquared, int stride, int frame, ScoredList list) {
        int row = known != ChannelTable.NO_ROW ? known : frames.rowFor(slot);
        if (frames.isListedIn(row, frame)) {
            return;
        }
        frames.list(row, frame, stride);
        timeouts.keep(slot, row, frame, stride);
        int last = frames.last(row);
        boolean goingDormant = last > 0 && infos.wantsDormancy(slot);
        boolean forced = infos.isForcedSince(slot, last);
        list.add(slot, row, ScoreTerms.priorityOf(role, distanceSquared, frame - last, goingDormant, forced));
        if (actors.isTraced(slot)) {
            list.explain(
                    slot,
                    new ScoreTerms(actors.actor(slot), role, distanceSquared, frame - last, goingDormant, forced));
        }
    }
}
