package dev.repscope.analysis.experience;

import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.HashMap;
import java.util.Map;

/** Names an actor with its player, whose connection id tells two of one name apart. */
final class ActorNames {
    private final ServerView server;

    /** A corpse has no owner any more, and people still know it by its player. */
    private final Map<Actor, Client> formerOwners = new HashMap<>();

    ActorNames(ServerView server) {
        this.server = server;
    }

    /** Now and then, between turns. */
    void noteOwners() {
        formerOwners.keySet().removeIf(Actor::isDestroyed);
        for (Client client : server.clients()) {
            for (Viewer viewer : client.viewers()) {
                Actor viewed = viewer.viewTarget();
                if (viewed != null && viewed.owningClient() == client) {
                    formerOwners.put(viewed, client);
                }
            }
        }
    }

    /** Such as "Hero 12 of Raven (connection 3)". A pawn that never had an owner goes by whoever views from it. */
    String of(Actor actor) {
        Client owner = actor.owningClient();
        if (owner != null) {
            return actor + " of " + owner.nameAndId();
        }
        Client former = formerOwners.get(actor);
        if (former != null) {
            return actor + " formerly of " + former.nameAndId();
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
