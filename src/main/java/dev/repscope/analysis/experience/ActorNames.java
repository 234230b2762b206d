package dev.repscope.analysis.experience;

import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;

/** Names an actor with its player, whose connection id tells two of one name apart. */
public final class ActorNames {
    private ActorNames() {}

    /** Such as "Hero 12 of Raven (connection 3)", as of now. A pawn with no owner goes by whoever views from it. */
    public static String of(Actor actor, ServerView server) {
        Client owner = actor.owningClient();
        if (owner != null) {
            return actor + " of " + owner.nameAndId();
        }
        if (actor.type().engineClass().isPawn()) {
            for (Client client : server.clients()) {
                if (client.viewers().stream().anyMatch(viewer -> viewer.viewTarget() == actor)) {
                    return actor + " viewed by " + client.nameAndId();
                }
            }
        }
        return actor.toString();
    }
}
