package dev.repscope.findings;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;

/** What a client's own copy of an actor holds. */
final class Copies {
    private Copies() {}

    /** Whether the client has the actor and is meant to be kept up to date on it. */
    static boolean isWatching(Connection connection, Actor actor, Explanations rules) {
        return connection.isReady() && connection.holds(actor) && rules.isRelevant(actor, connection);
    }

    static boolean isMovement(Actor actor, PropertyState property) {
        return property.property().equals(actor.type().movement());
    }

    /** Since when a client that holds the actor, and is owed the property, has had an old value; otherwise NaN. */
    static double staleSinceSeconds(Actor actor, PropertyState property, Connection connection) {
        if (property.barrierFor(connection.client(), false) != null
                || !connection.isOpen()
                || !connection.holds(actor)) {
            return Double.NaN;
        }
        Channel channel = connection.channelOf(actor);
        return channel != null ? channel.staleSinceSeconds(property) : property.firstChangeSeconds();
    }
}
