package dev.repscope.analysis.experience;

import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names an actor with its player, whose connection id tells two of one name apart. */
final class ActorNames {
    /** Such as "Hero 12 of Raven (connection 3)". Most are never spelled out. */
    record Name(Actor actor, String relation, @Nullable Client player) {
        @Override
        public String toString() {
            return player == null ? actor.toString() : actor + relation + player.nameAndId();
        }
    }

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

    /** A pawn that never had an owner goes by whoever views from it. */
    Name of(Actor actor) {
        Client owner = actor.owningClient();
        if (owner != null || !actor.hasBeenViewed()) {
            return new Name(actor, " of ", owner);
        }
        Client former = formerOwners.get(actor);
        if (former != null || !actor.type().engineClass().isPawn()) {
            return new Name(actor, " formerly of ", former);
        }
        Client viewing = server.clients().stream()
                .filter(client -> client.viewers().stream().anyMatch(viewer -> viewer.viewTarget() == actor))
                .findFirst()
                .orElse(null);
        return new Name(actor, " viewed by ", viewing);
    }
}
