package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Role;
import dev.repscope.event.Vector;
import dev.repscope.settings.ClassSettings;
import dev.repscope.settings.GraphNode;
import dev.repscope.settings.GraphRouting;
import dev.repscope.settings.GraphSettings;

/** One actor in the plain graph: its node, its class's numbers and its cells (Y5 to Y7, Y11 to Y13, Y19 to Y21). */
final class Routed {
    /** The three ways of listing an actor that {@link GraphNode} has no name for. */
    enum Special {
        NONE,
        LIMITER,
        FIRST_OWNER
    }

    record Cell(int x, int y) {}

    final Actor actor;
    final GraphNode node;
    final Special special;
    final long period;
    final double cull;
    final int timeout;

    long forcedFrame;
    Connection firstOwner;
    private Vector firstPlace;
    private final Run run;
    private final GraphSettings graph;

    Routed(Run run, Actor actor) {
        this.run = run;
        this.actor = actor;
        graph = run.settings.graph();
        boolean lyra = graph.routing() == GraphRouting.LYRA;
        ClassSettings given = actor.classSettings;
        GraphNode chosen = given.graphNode().orElse(lyra ? lyraNode() : basicNode());
        if (lyra && isPlayerState() && chosen == GraphNode.NOT_ROUTED) {
            special = Special.LIMITER;
            node = chosen;
        } else {
            special = given.graphNode().isEmpty() && chosen == GraphNode.OWNER ? Special.FIRST_OWNER : Special.NONE;
            GraphNode assumed = actor.is(ActorField.ONLY_RELEVANT_TO_OWNER) ? GraphNode.OWNER : GraphNode.DEPENDENT;
            node = chosen == GraphNode.NOT_ROUTED ? assumed : chosen;
        }
        long byFrequency =
                Math.round(run.settings.tickRateHz() / given.defaults().number(ActorField.NET_UPDATE_FREQUENCY));
        boolean everyFrame = lyra && given.engineClass() == EngineClass.CHARACTER;
        period = given.replicationPeriodFrame()
                .orElse(everyFrame ? 1 : (int) Math.max(1, Math.min(65_535, byFrequency)));
        cull = isInGrid() || node == GraphNode.DEPENDENT
                ? Math.sqrt(given.defaults().number(ActorField.NET_CULL_DISTANCE_SQUARED))
                : 0;
        timeout = given.actorChannelFrameTimeout().orElse(special == Special.LIMITER ? 0 : 4);
    }

    private GraphNode basicNode() {
        if (isPlayerState() || actor.is(ActorField.ALWAYS_RELEVANT)) {
            return GraphNode.RELEVANT_ALL_CONNECTIONS;
        }
        return actor.is(ActorField.ONLY_RELEVANT_TO_OWNER) ? GraphNode.OWNER : GraphNode.SPATIALIZE_DORMANCY;
    }

    private GraphNode lyraNode() {
        if (isPlayerState() || actor.is(ActorField.ONLY_RELEVANT_TO_OWNER)) {
            return GraphNode.NOT_ROUTED;
        }
        if (actor.is(ActorField.ALWAYS_RELEVANT)) {
            return GraphNode.RELEVANT_ALL_CONNECTIONS;
        }
        return actor.is(ActorField.USE_OWNER_RELEVANCY) ? GraphNode.NOT_ROUTED : GraphNode.SPATIALIZE_DYNAMIC;
    }

    boolean isPlayerState() {
        return actor.classSettings.engineClass() == EngineClass.PLAYER_STATE;
    }

    boolean isInitiallyDormant() {
        return actor.placed && actor.dormancy == Dormancy.INITIAL;
    }

    boolean isInANode() {
        return !actor.destroyed && !actor.tornOff && actor.remoteRole() != Role.NONE && !isInitiallyDormant();
    }

    boolean isInGrid() {
        return node.engineName().startsWith("Spatialize");
    }

    boolean wantsToSleep() {
        return run.settings.dormancyEnabled() && actor.dormancy.isDormantState();
    }

    boolean isStatic() {
        return node == GraphNode.SPATIALIZE_STATIC || (node == GraphNode.SPATIALIZE_DORMANCY && wantsToSleep());
    }

    long closeAfter(long frame) {
        return timeout == 0 ? Long.MAX_VALUE : frame + period + timeout + 2;
    }

    void configured() {
        firstPlace = isInANode() && isStatic() ? firstPlace : null;
    }

    void beginFrame() {
        if (isInANode() && firstOwner == null) {
            firstOwner = run.owningConnection(actor);
        }
        if (isInANode() && isStatic() && firstPlace == null && !actor.place().unknown()) {
            firstPlace = actor.place().seenFrom(Place.ORIGIN);
        }
    }

    Place placeInGrid() {
        return firstPlace != null ? Place.at(firstPlace) : actor.place();
    }

    boolean isOfferedIn(long frame) {
        int buckets = graph.frequencyBuckets();
        return isStatic() || actor.level != null || Math.floorMod(actor.id - frame, buckets) == 0;
    }

    boolean isIn(Cell cell) {
        Vector at = placeInGrid().seenFrom(Place.ORIGIN);
        Cell low = cellAt(graph, at.x() - cull, at.y() - cull);
        Cell high = cellAt(graph, at.x() + cull, at.y() + cull);
        return placeInGrid().unknown()
                || (low.x() <= cell.x() && cell.x() <= high.x() && low.y() <= cell.y() && cell.y() <= high.y());
    }

    boolean isCulledAt(double distanceSquared) {
        return cull > 0 && distanceSquared > cull * cull;
    }

    static Cell cellAt(GraphSettings graph, double x, double y) {
        return new Cell((int) Math.max(0, (x - graph.spatialBiasXCm()) / graph.cellSizeCm()), (int)
                Math.max(0, (y - graph.spatialBiasYCm()) / graph.cellSizeCm()));
    }
}
