package dev.repscope.findings;

import dev.repscope.replication.Channel;
import dev.repscope.replication.Conditions;
import dev.repscope.replication.Connection;
import dev.repscope.replication.NetActor;
import dev.repscope.replication.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;

/** What a client's own copy of an actor holds. */
final class Copies {
    private Copies() {}

    /** Since when a client that holds the actor, and is owed the property, has had an old value; otherwise NaN. */
    static double staleSinceSeconds(NetActor netActor, PropertyState property, Connection connection) {
        Actor actor = netActor.actor();
        Client client = connection.client();
        boolean owed = property.isActive()
                && Conditions.permits(property.condition(), actor, client, false)
                && Conditions.permits(property.property().component(), actor, client, false);
        if (!owed || !connection.isOpen() || !connection.holds(netActor)) {
            return Double.NaN;
        }
        Channel channel = netActor.channelOn(connection);
        return channel != null ? channel.staleSinceSeconds(property) : property.firstChangeSeconds();
    }
}
