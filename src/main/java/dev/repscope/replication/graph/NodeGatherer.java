package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** GatherActorListsForConnection: has each node offer its actors to one connection (Y9 to Y17). */
final class NodeGatherer {
    private final Graph graph;
    private final Nodes nodes;
    private final NetConnection connection;
    private final ChannelTable channels;
    private final Scorer scorer;
    private final DormancyNodes dormancyNodes;

    /** For each viewer, one for each list of its cell. */
    private final List<ListedRows> listedRows = new ArrayList<>();
    /** The slots of the torn-off actors that still have a channel here (Y17). */
    private final IntSet tornOff;

    NodeGatherer(Graph graph, ChannelTable channels, Scorer scorer, DormancyNodes dormancyNodes, IntSet tornOff) {
        this.graph = graph;
        this.nodes = graph.nodes();
        this.connection = channels.connection();
        this.channels = channels;
        this.scorer = scorer;
        this.dormancyNodes = dormancyNodes;
        this.tornOff = tornOff;
    }

    /** The connection's own node comes first, since it lifts cull distances and shortens periods. */
    void gather(int frame, ScoredList list) {
        list.clear();
        gatherOwn(frame, list);
        SlotList alwaysRelevant = nodes.alwaysRelevant();
        list.gathered().addAll(alwaysRelevant.byClass());
        for (int i = 0; i < alwaysRelevant.size(); i++) {
            int slot = alwaysRelevant.slotAt(i);
            scorer.offer(slot, ScoreTerms.Role.OTHER, graph.infos().of(slot).periodFrames(), 1, frame, list);
        }
        PlayerStateLimiter limiter = nodes.limiter();
        limiter.offered(frame).forEach((int slot) -> offer(slot, ScoreTerms.Role.OTHER, limiter.groups(), frame, list));
        gatherCells(frame, list);
        if (!tornOff.isEmpty()) {
            tornOff.forEach((int slot) -> offer(slot, ScoreTerms.Role.OTHER, 1, frame, list));
        }
    }

    /** Y10, Y19, Y20. */
    private void gatherOwn(int frame, ScoredList list) {
        for (Viewer viewer : connection.viewers()) {
            offerViewed(viewer.controller(), ScoreTerms.Role.CONTROLLER, frame, list);
        }
        for (Viewer viewer : connection.viewers()) {
            offerViewed(viewer.viewTarget(), ScoreTerms.Role.VIEW_TARGET, frame, list);
        }
        IntList listed = nodes.connectionNodes().offeredTo(connection);
        for (int i = 0; i < listed.size(); i++) {
            int slot = listed.getInt(i);
            if (!nodes.connectionNodes().isOwnPlayerState(graph.actors().actor(slot), connection.client())) {
                offer(slot, ScoreTerms.Role.OTHER, 1, frame, list);
            } else if (frame % ConnectionNodes.OWN_STATE_STRIDE == 0) {
                list.gathered().add(graph.actors().type(slot), 1);
                scorer.offer(slot, ScoreTerms.Role.OTHER, 1, ConnectionNodes.OWN_STATE_STRIDE, frame, list);
            }
        }
    }

    /** Y11 to Y14, Y33. */
    private void gatherCells(int frame, ScoredList list) {
        Grid grid = nodes.grid();
        Viewer[] viewers = connection.viewers();
        for (int number = 0; number < viewers.length; number++) {
            GridCell cell = grid.cellOf(viewers[number]);
            if (!isCellOfEarlierViewer(cell, number)) {

                offerInRange(number, cell, GridCell.EVERY_FRAME, 1, frame, list);
                offerInRange(number, cell, cell.bucketOf(frame), grid.buckets(), frame, list);
                dormancyNodes.gather(number, cell, frame, list);
            }
        }
    }

    private void offerInRange(int viewerNumber, GridCell cell, int listNumber, int stride, int frame, ScoredList list) {
        int index = viewerNumber * (GridCell.BUCKETS + nodes.grid().buckets()) + listNumber;
        while (listedRows.size() <= index) {
            listedRows.add(new ListedRows(channels));
        }
        list.gathered().addAll(cell.list(listNumber).byClass());
        scorer.offerInRange(cell.list(listNumber), listedRows.get(index), stride, frame, list);
    }

    private boolean isCellOfEarlierViewer(GridCell cell, int number) {
        for (int earlier = 0; earlier < number; earlier++) {
            if (nodes.grid().cellOf(connection.viewers()[earlier]) == cell) {
                return true;
            }
        }
        return false;
    }

    private void offerViewed(@Nullable Actor actor, ScoreTerms.Role role, int frame, ScoredList list) {
        if (actor != null && nodes.holds(actor)) {
            offer(actor.slot(), role, 1, frame, list);
        }
    }

    private void offer(int slot, ScoreTerms.Role role, int stride, int frame, ScoredList list) {
        list.gathered().add(graph.actors().type(slot), 1);
        scorer.offer(slot, role, graph.infos().of(slot).periodFrames(), stride, frame, list);
    }
}
