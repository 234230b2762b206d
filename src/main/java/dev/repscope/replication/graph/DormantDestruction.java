package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.traffic.Hazard;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;

/** Net.RepGraph.DormantDynamicActorsDestruction: a client loses the spawned sleepers of cells that it has left (Y35). */
final class DormantDestruction {
    private final Graph graph;
    private final Grid grid;
    private final ChannelTable channels;
    private final DestructionInfos infos;
    private final MigrationHazards hazards;
    private final boolean enabled;
    private final int ttlFrames;

    private record Visit(int x, int y, int frame) {}

    /** The latest visit to each cell that has been seen within the time to live, oldest first. */
    private final Long2ObjectLinkedOpenHashMap<Visit> visitsByCell = new Long2ObjectLinkedOpenHashMap<>();

    DormantDestruction(Graph graph, ChannelTable channels, DestructionInfos infos, MigrationHazards hazards) {
        this.graph = graph;
        this.grid = graph.nodes().grid();
        this.channels = channels;
        this.infos = infos;
        this.hazards = hazards;
        this.enabled = graph.settings().graph().destroyDormantDynamicActors();
        this.ttlFrames = Math.max(1, graph.settings().graph().dormantCellsTtlFrames());
    }

    /** False if no cell's time ran out. */
    boolean run(int frame) {
        if (!enabled) {
            return false;
        }
        for (Viewer viewer : channels.connection().viewers()) {
            GridCell cell = grid.cellOf(viewer);
            visitsByCell.putAndMoveToLast(cell.key(), new Visit(cell.x(), cell.y(), frame));
        }
        int before = visitsByCell.size();
        while (frame - visitsByCell.get(visitsByCell.firstLongKey()).frame() >= ttlFrames) {
            visitsByCell.removeFirst();
        }
        if (visitsByCell.size() < before) {
            destroyUnseen();
        }
        return visitsByCell.size() < before;
    }

    private void destroyUnseen() {
        IntArrayList unseen = new IntArrayList();
        channels.forEachPair(channel -> {
            if (channel.hasBeenDormant() && channel.clientHasCopy() && isUnseen(channel.actor())) {
                unseen.add(channel.actorSlot());
            }
        });
        unseen.sort(graph.actors()::compareIds);
        unseen.forEach((int slot) -> {
            Actor actor = graph.actors().actor(slot);
            if (infos.write(actor, DestructionInfos.Owed.INFO)) {
                channels.forgetDormant(channels.at(channels.rowOf(slot)));
                hazards.add(Hazard.DORMANT_DESTROYED, actor);
            }
        });
    }

    private boolean isUnseen(Actor actor) {
        CellRange range = grid.rangeOf(actor.slot());
        return !actor.isPlaced()
                && !range.isEmpty()
                && visitsByCell.values().stream().noneMatch(visit -> range.contains(visit.x(), visit.y()));
    }
}
