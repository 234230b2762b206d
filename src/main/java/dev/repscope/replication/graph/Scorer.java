package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Channel;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** Takes what the nodes offer one connection, and lists the actors that are due and in range (Y23 to Y26). */
final class Scorer {
    private final ActorTable actors;
    private final GlobalActorInfo infos;
    private final Grid grid;
    private final NetConnection connection;
    private final ChannelTable channels;
    private final PairFrames frames;
    private final ChannelTimeouts timeouts;

    // What is left of the list that is being offered.
    private int[] slots = {};
    private int[] rows = {};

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
    void offerInRange(SlotList offered, int stride, int frame, ScoredList list) {
        slots = IntArrays.grow(slots, offered.size(), 0);
        rows = IntArrays.grow(rows, offered.size(), 0);
        int inRange = 0;
        for (int i = 0; i < offered.size(); i++) {
            int slot = offered.slotAt(i);
            slots[inRange] = slot;
            inRange += grid.culls(slot, grid.distanceSquared(slot, connection)) ? 0 : 1;
        }
        for (int i = 0; i < inRange; i++) {
            rows[i] = channels.rowOf(slots[i]);
        }
        int due = 0;
        for (int i = 0; i < inRange; i++) {
            slots[due] = slots[i];
            rows[due] = rows[i];
            due += isDue(slots[i], rows[i], infos.of(slots[i]).periodFrames(), frame) ? 1 : 0;
        }
        for (int i = 0; i < due; i++) {
            add(
                    slots[i],
                    rows[i],
                    ScoreTerms.Role.OTHER,
                    grid.distanceSquared(slots[i], connection),
                    stride,
                    frame,
                    list);
        }
    }

    /** Y34: trickle may have lifted its cull distance. */
    void offerSleeper(int slot, int frame, ScoredList list) {
        int row = channels.rowOf(slot);
        double distanceSquared = grid.distanceSquared(slot, connection);
        if ((frames.isTrickled(row) || !grid.culls(slot, distanceSquared))
                && isDue(slot, row, infos.of(slot).periodFrames(), frame)) {
            add(slot, row, ScoreTerms.Role.OTHER, distanceSquared, 1, frame, list);
        }
    }

    /** Offers an actor that no distance culls. */
    void offer(int slot, ScoreTerms.Role role, int periodFrames, int stride, int frame, ScoredList list) {
        int row = channels.rowOf(slot);
        if (isDue(slot, row, periodFrames, frame)) {
            Actor actor = actors.actor(slot);
            Point at = actor.positionOrOrigin();
            double distanceSquared =
                    actor.isPositionUnknown() ? 0 : connection.distanceSquaredTo(at.x(), at.y(), at.z());
            add(slot, row, role, distanceSquared, stride, frame, list);
        }
    }

    /** Y14, Y23. */
    boolean isDue(int slot, int row, int periodFrames, int frame) {
        return infos.isDue(slot, periodFrames, frames.last(row), frame)
                && (row == ChannelTable.NO_ROW || !channels.viewAt(row).is(Channel.DormancyStage.DORMANT))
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
        list.add(slot, ScoreTerms.priorityOf(role, distanceSquared, frame - last, goingDormant, forced));
        if (actors.isTraced(slot)) {
            list.explain(
                    slot,
                    new ScoreTerms(actors.actor(slot), role, distanceSquared, frame - last, goingDormant, forced));
        }
    }
}
