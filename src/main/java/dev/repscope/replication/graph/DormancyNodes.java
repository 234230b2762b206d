package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.ClassCounts;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sleepers of a viewer's cell that are not yet dormant on one connection, and their trickle (Y33, Y34). */
final class DormancyNodes {
    private static final int GATHERS_BEFORE_TRICKLE = 10;
    private static final int NONE = -1;

    /** The list of one viewer's cell. It is made again whenever a pair that it has dropped may have woken. */
    private static final class Awake {
        final IntArrayList slots = new IntArrayList();
        final ClassCounts byClass = new ClassCounts();

        @Nullable
        GridCell cell;

        int version;
    }

    private final ActorTable actors;
    private final ChannelTable channels;
    private final PairFrames frames;
    private final Scorer scorer;
    private final boolean trickles;
    private final List<Awake> byViewer = new ArrayList<>();
    private final Long2IntOpenHashMap gathersByCell = new Long2IntOpenHashMap();

    DormancyNodes(Graph graph, ChannelTable channels, PairFrames frames, Scorer scorer) {
        this.actors = graph.actors();
        this.channels = channels;
        this.frames = frames;
        this.scorer = scorer;
        this.trickles = graph.settings().graph().trickleDormantActors();
    }

    /** A pair has woken on this connection alone, or a level has come or gone. */
    void invalidate() {
        byViewer.forEach(awake -> awake.cell = null);
    }

    void gather(int viewerNumber, GridCell cell, int frame, ScoredList list) {
        IntArrayList awake = awakeIn(viewerNumber, cell);
        list.gathered().addAll(byViewer.get(viewerNumber).byClass);
        if (trickles && !awake.isEmpty() && gathersByCell.addTo(cell.key(), 1) >= GATHERS_BEFORE_TRICKLE) {
            trickle(awake);
        }
        for (int i = 0; i < awake.size(); i++) {
            scorer.offerSleeper(awake.getInt(i), frame, list);
        }
    }

    private IntArrayList awakeIn(int viewerNumber, GridCell cell) {
        while (byViewer.size() <= viewerNumber) {
            byViewer.add(new Awake());
        }
        Awake awake = byViewer.get(viewerNumber);
        boolean stale = awake.cell != cell || awake.version != cell.sleepersVersion();
        if (stale) {
            awake.cell = cell;
            awake.version = cell.sleepersVersion();
            awake.slots.clear();
            SlotList sleepers = cell.list(GridCell.SLEEPERS);
            for (int i = 0; i < sleepers.size(); i++) {
                awake.slots.add(sleepers.slotAt(i));
            }
        }
        if (awake.slots.removeIf((int slot) -> isDropped(slot)) || stale) {
            awake.byClass.clear();
            awake.slots.forEach((int slot) -> awake.byClass.add(actors.type(slot), 1));
        }
        return awake.slots;
    }

    private boolean isDropped(int slot) {
        int row = channels.rowOf(slot);
        return (row != ChannelTable.NO_ROW && channels.viewAt(row).is(Channel.DormancyStage.DORMANT))
                || !actors.isLevelLoaded(slot, channels.connection().client());
    }

    /** The engine goes by list order, for which the highest id stands in. */
    private void trickle(IntArrayList awake) {
        int chosen = NONE;
        for (int i = 0; i < awake.size(); i++) {
            int slot = awake.getInt(i);
            if ((chosen == NONE || actors.compareIds(slot, chosen) > 0) && !frames.isTrickled(channels.rowOf(slot))) {
                chosen = slot;
            }
        }
        if (chosen != NONE) {
            frames.setTrickled(frames.rowFor(chosen), true);
        }
    }
}
