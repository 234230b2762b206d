package dev.repscope.replication.graph;

import dev.repscope.traffic.Clock;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;

/**
 * What all connections share of an actor that some have yet to be told is gone.
 *
 * @param toldAtAnyDistance true if it was routed to everyone, or its place is unknown (Y36)
 */
record DestroyedActor(Actor actor, double x, double y, boolean toldAtAnyDistance, double seconds) {

    static DestroyedActor of(Actor actor, Node node, Clock clock) {
        Point at = actor.positionOrOrigin();
        return new DestroyedActor(
                actor, at.x(), at.y(), node.offersToAll() || actor.isPositionUnknown(), clock.seconds());
    }
}
