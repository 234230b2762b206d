package dev.repscope.replication.graph;

import dev.repscope.settings.GraphNode;
import dev.repscope.text.Units;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import java.util.ArrayList;
import java.util.List;

/** Puts into words where the graph holds a class or an actor. */
record Placement(Graph graph) {
    private static final String KEY = "GraphNode";

    static Explanations.Route routeOf(ClassReplicationInfo info) {
        GraphNode node = switch (info.node()) {
            case ALWAYS_RELEVANT -> GraphNode.RELEVANT_ALL_CONNECTIONS;
            case PLAYER_STATE_LIMITER -> GraphNode.NOT_ROUTED;
            case FIRST_OWNER, OWNER -> GraphNode.OWNER;
            case DEPENDENT -> GraphNode.DEPENDENT;
            case GRID_STATIC -> GraphNode.SPATIALIZE_STATIC;
            case GRID_DYNAMIC -> GraphNode.SPATIALIZE_DYNAMIC;
            case GRID_DORMANCY -> GraphNode.SPATIALIZE_DORMANCY;
        };
        return new Explanations.Route(KEY, node.engineName(), remarkOn(info));
    }

    List<String> of(Actor actor, Connection connection) {
        if (actor.isDestroyed()) {
            return List.of();
        }
        ClassReplicationInfo info = graph.infos().of(actor);
        List<String> sentences = new ArrayList<>();
        if (!graph.nodes().holds(actor)) {
            sentences.add("No node holds it: it is "
                    + (actor.isTornOff()
                            ? "torn off."
                            : actor.isReplicated() ? "in DORM_Initial." : "not replicated."));
            return sentences;
        }
        sentences.add(nodeOf(actor, info));
        if (info.node().isGrid()) {
            sentences.add(cellsOf(actor, connection.primaryViewer()));
        }
        if (connection.client().views(actor)) {
            sentences.add("This connection's own node offers it in every frame too, at any distance.");
        } else if (graph.nodes().connectionNodes().isOwnPlayerState(actor, connection.client())) {
            sentences.add(
                    "It is this player's own state, which its own node offers in every second frame with a period of 1.");
        } else if (info.node().isGrid() && graph.nodes().connectionNodes().lists(actor, connection.client())) {
            sentences.add("It is this player's pawn, which its own node offers in every frame, at any distance.");
        }
        sentences.add("Its class has a period of " + Units.count(info.periodFrames(), "frame") + ", and its channel "
                + (actor.isPlaced() || info.timeoutFrames() == 0
                        ? "never times out."
                        : "closes " + Units.count(info.graceFrames(), "frame")
                                + " after it was last due and in range."));
        if (info.assumed()) {
            sentences.add(remarkOn(info));
        }
        return sentences;
    }

    /** Y21. */
    private static String remarkOn(ClassReplicationInfo info) {
        if (info.node() == Node.PLAYER_STATE_LIMITER) {
            return "The player-state limiter sends it."
                    + (info.timeoutFrames() == 0
                            ? " The game must set its ActorChannelFrameTimeout to 0, or large matches close and reopen it."
                            : "");
        }
        if (!info.assumed()) {
            return "";
        }
        return "No node routes it. The game must "
                + (info.node() == Node.OWNER
                        ? "list it in its owner's connection node"
                        : "make it a dependent actor of its owner, with its class's cull distance")
                + ", or it is never sent.";
    }

    private String nodeOf(Actor actor, ClassReplicationInfo info) {
        Grid grid = graph.nodes().grid();
        PlayerStateLimiter limiter = graph.nodes().limiter();
        Actor owner = actor.owner();
        int bucket = grid.bucketOf(actor.slot());
        return switch (info.node()) {
            case ALWAYS_RELEVANT -> "The always-relevant node offers it to every connection in every frame.";
            case PLAYER_STATE_LIMITER ->
                "The player-state limiter holds it in group " + limiter.groupOf(actor) + " of " + limiter.groups()
                        + ", and offers one group in each frame.";
            case FIRST_OWNER -> "It is in the list of the first connection that owned it, if any has.";
            case OWNER -> "It is in the list of its owning connection, if it has one.";
            case DEPENDENT ->
                owner == null
                        ? "It would be sent as a dependent of its owner, and has none."
                        : "It is sent as a dependent of its owner " + owner + ", straight after it.";
            case GRID_STATIC, GRID_DYNAMIC, GRID_DORMANCY ->
                "The grid holds it as a " + (grid.isStatic(actor.slot()) ? "static" : "dynamic") + " actor"
                        + (bucket < 0 || grid.buckets() == 1
                                ? ", offered in every frame."
                                : " in frequency bucket " + bucket + ", offered in one frame of " + grid.buckets()
                                        + ".");
        };
    }

    private String cellsOf(Actor actor, Viewer viewer) {
        GridGeometry geometry = graph.nodes().grid().geometry();
        CellRange range = graph.nodes().grid().rangeOf(actor.slot());
        String viewers =
                "the viewer is in cell (" + geometry.column(viewer.x()) + ", " + geometry.row(viewer.y()) + ").";
        if (range.equals(CellRange.ALL) || range.isEmpty()) {
            return "It has no known place yet, so it counts as in every cell; " + viewers;
        }
        return "It is in cells (" + range.west() + ", " + range.south() + ") to (" + range.east() + ", " + range.north()
                + ") of " + Units.metres(geometry.cellSizeCm()) + "; " + viewers;
    }
}
