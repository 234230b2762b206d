package dev.repscope.replication.iris;

import dev.repscope.replication.index.Audience;
import dev.repscope.replication.index.FilterCrossings;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import org.jspecify.annotations.Nullable;

/** FReplicationFiltering: whether a connection may have an object at this moment (I11 to I15). */
final class Filtering implements FilterCrossings.Filter {
    private final ActorTable actors;
    private final ObjectRoutes routes;

    // What a test would otherwise ask the actor, which is seldom in the cache.
    private final SlotSet replicating = new SlotSet();
    private final SlotSet atOwnPlace = new SlotSet();

    Filtering(ActorTable actors, ObjectRoutes routes) {
        this.actors = actors;
        this.routes = routes;
    }

    /** Must follow every change to an actor but a move, and its end. */
    void refresh(Actor actor) {
        replicating.set(actor.slot(), ActorStatus.isRouted(actor));
        atOwnPlace.set(actor.slot(), actor.parent() == null && actor.position() == actor);
        // The end of its parent may have given it a place of its own, of which the table has not heard.
        actors.refresh(actor);
    }

    @Override
    public boolean passes(int slot, NetConnection connection) {
        return isEligible(slot, connection)
                && switch (routes.of(slot).filter()) {
                    case NONE -> true;
                    case OWNER -> actors.actor(slot).owningClient() == connection.client();
                    case SPATIAL -> isInRange(distanceSquared(slot, connection), routes.of(slot));
                    case NOT_ROUTED -> false;
                };
    }

    /** Whether nothing but the grid can be against it, which is the one refusal that hysteresis delays (I16). */
    boolean isLeftToGrid(int slot, NetConnection connection) {
        return isEligible(slot, connection) && routes.of(slot).filter() == ObjectRoute.Filter.SPATIAL;
    }

    /** Whether the engine's grid filter looks at it for every connection, however far away and however dormant. */
    boolean isInGrid(int slot) {
        return replicating.contains(slot) && routes.of(slot).filter() == ObjectRoute.Filter.SPATIAL;
    }

    /** The filter's answer for one camera, in words that observers know. Levels are not its concern. */
    RelevancyRule ruleFor(Actor actor, Viewer viewer) {
        ObjectRoute route = routes.of(actor);
        if (route.filter() == ObjectRoute.Filter.OWNER && actor.owningClient() == viewer.client()) {
            return RelevancyRule.OWNING_CONNECTION;
        }
        RelevancyRule rule = ruleWithoutTie(actor);
        if (rule != null) {
            return rule;
        }
        return isInRange(viewer.distanceSquaredTo(actor.positionOrOrigin()), route)
                ? RelevancyRule.WITHIN_CULL_DISTANCE
                : RelevancyRule.BEYOND_CULL_DISTANCE;
    }

    /** The answer for a connection that does not own it, or null if the distance decides. */
    @Nullable
    RelevancyRule ruleWithoutTie(Actor actor) {
        return switch (routes.of(actor).filter()) {
            case NONE -> actor.traits().alwaysRelevant() ? RelevancyRule.ALWAYS_RELEVANT : RelevancyRule.UNFILTERED;
            case OWNER -> RelevancyRule.ONLY_RELEVANT_TO_OWNER;
            case SPATIAL -> actor.isPositionUnknown() ? RelevancyRule.POSITION_UNKNOWN : null;
            case NOT_ROUTED -> RelevancyRule.NOT_ROUTED;
        };
    }

    /** From the nearest camera. */
    double distanceSquared(int slot, NetConnection connection) {
        return atOwnPlace.contains(slot)
                ? connection.distanceSquaredTo(actors.x(slot), actors.y(slot), actors.z(slot))
                : connection.distanceSquaredTo(actors.actor(slot));
    }

    /** Another actor can change its owning connection, a place that is not its own, and whether it needs its level. */
    @Override
    public boolean isSteady(int slot) {
        boolean steadyFilter = switch (routes.of(slot).filter()) {
            case NONE, NOT_ROUTED -> true;
            case OWNER -> !actors.hasTies(slot);
            case SPATIAL -> atOwnPlace.contains(slot);
        };
        return steadyFilter && (!actors.hasTies(slot) || actors.actor(slot).level() == null);
    }

    @Override
    public double edgeCm(int slot) {
        ObjectRoute route = routes.of(slot);
        return route.filter() == ObjectRoute.Filter.SPATIAL ? route.cullDistanceCm() : Double.POSITIVE_INFINITY;
    }

    @Override
    public void addPossiblyPassing(int slot, double nearerCm, Audience audience) {
        ObjectRoute route = routes.of(slot);
        Actor actor = actors.actor(slot);
        if (route.filter() == ObjectRoute.Filter.OWNER) {
            for (Actor link = actor; link != null; link = link.owner()) {
                audience.addViewersOf(link);
            }
        } else if (route.filter() == ObjectRoute.Filter.SPATIAL && atOwnPlace.contains(slot)) {
            audience.addWithin(actors.x(slot), actors.y(slot), route.cullDistanceCm() + nearerCm);
        } else if (route.filter() == ObjectRoute.Filter.SPATIAL && !actor.isPositionUnknown()) {
            Point at = actor.positionOrOrigin();
            audience.addWithin(at.x(), at.y(), route.cullDistanceCm() + nearerCm);
        } else {
            audience.addEveryone();
        }
    }

    /** I11, I14. */
    private boolean isEligible(int slot, NetConnection connection) {
        return replicating.contains(slot) && actors.isLevelLoaded(slot, connection.client());
    }

    /** I15. */
    private static boolean isInRange(double distanceSquared, ObjectRoute route) {
        return distanceSquared <= route.cullDistanceSquared();
    }
}
