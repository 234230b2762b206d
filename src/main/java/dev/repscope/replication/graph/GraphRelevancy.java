package dev.repscope.replication.graph;

import dev.repscope.event.Vector;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The graph's answer to "is it relevant?": whether one connection's nodes offer an actor in some frame, and it is not
 * culled. The graph itself never asks, but observers do.
 */
record GraphRelevancy(Graph graph, Client client, IntPredicate isTrickledSlot) {

    boolean isRelevant(Actor actor) {
        for (Viewer viewer : client.viewers()) {
            if (decide(actor, viewer, null).isRelevant()) {
                return true;
            }
        }
        return false;
    }

    List<RelevancyRule.Step> steps(Actor actor, Viewer viewer) {
        List<RelevancyRule.Step> steps = new ArrayList<>();
        decide(actor, viewer, steps);
        return steps;
    }

    /** The rule for a viewer whose own node does not offer the actor, or null if its place decides. */
    static @Nullable RelevancyRule ruleOfNode(Actor actor, Node node) {
        Actor owner = actor.owner();
        return switch (node) {
            case ALWAYS_RELEVANT, PLAYER_STATE_LIMITER -> RelevancyRule.ROUTED_TO_ALL;
            case FIRST_OWNER, OWNER ->
                actor.traits().onlyRelevantToOwner() ? RelevancyRule.ONLY_RELEVANT_TO_OWNER : RelevancyRule.NOT_ROUTED;
            case DEPENDENT ->
                owner != null && owner.isReplicated() ? RelevancyRule.USES_OWNER_RELEVANCY : RelevancyRule.NOT_ROUTED;
            case GRID_STATIC, GRID_DYNAMIC, GRID_DORMANCY ->
                actor.isPositionUnknown() ? RelevancyRule.POSITION_UNKNOWN : null;
        };
    }

    private RelevancyRule decide(Actor actor, Viewer viewer, @Nullable List<RelevancyRule.Step> steps) {
        RelevancyRule rule = ruleFor(actor, viewer);
        if (steps != null) {
            steps.add(new RelevancyRule.Step(actor, rule));
        }
        Actor owner = actor.owner();
        return rule == RelevancyRule.USES_OWNER_RELEVANCY && owner != null ? decide(owner, viewer, steps) : rule;
    }

    private RelevancyRule ruleFor(Actor actor, Viewer viewer) {
        if (viewer.views(actor) || graph.nodes().connectionNodes().lists(actor, viewer.client())) {
            return RelevancyRule.ON_CONNECTION_LIST;
        }
        ClassReplicationInfo info = graph.infos().of(actor);
        Vector fixed = graph.nodes().grid().fixedPlaceOf(actor);
        RelevancyRule rule = fixed != null ? null : ruleOfNode(actor, info.node());
        if (rule != null) {
            return rule;
        }
        Point position = actor.positionOrOrigin();
        Vector place = fixed != null ? fixed : new Vector(position.x(), position.y(), position.z());
        boolean culled = info.culls(viewer.distanceSquaredTo(place.x(), place.y(), place.z()));
        if (info.cullCm() == 0 || (culled && isTrickled(actor))) {
            GridGeometry geometry = graph.nodes().grid().geometry();
            return geometry.around(place.x(), place.y(), info.cullCm())
                            .contains(geometry.column(viewer.x()), geometry.row(viewer.y()))
                    ? RelevancyRule.IN_VIEWERS_CELL
                    : RelevancyRule.OUTSIDE_VIEWERS_CELL;
        }
        if (culled != info.culls(viewer.distanceSquaredTo(position))) {
            return culled ? RelevancyRule.OLD_PLACE_OUT_OF_RANGE : RelevancyRule.OLD_PLACE_IN_RANGE;
        }
        return culled ? RelevancyRule.BEYOND_CULL_DISTANCE : RelevancyRule.WITHIN_CULL_DISTANCE;
    }

    private boolean isTrickled(Actor actor) {
        return !actor.isDestroyed() && graph.infos().wantsDormancy(actor.slot()) && isTrickledSlot.test(actor.slot());
    }
}
