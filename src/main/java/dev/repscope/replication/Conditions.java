package dev.repscope.replication;

import dev.repscope.event.Condition;
import dev.repscope.event.Role;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** Whether a property or component may go to a connection (L1 to L3, L8). */
public final class Conditions {
    private Conditions() {}

    /** {@code initial} is true for a channel's first bunch. The custom active switch is the caller's to test. */
    public static boolean permits(Condition condition, Actor actor, Client client, boolean initial) {
        return switch (condition) {
            case NONE, CUSTOM, DYNAMIC -> true;
            case INITIAL_ONLY -> initial;
            case OWNER_ONLY -> owns(client, actor);
            case SKIP_OWNER -> !owns(client, actor);
            case SIMULATED_ONLY -> simulates(client, actor);
            case AUTONOMOUS_ONLY -> !simulates(client, actor);
            case SIMULATED_OR_PHYSICS ->
                simulates(client, actor) || actor.traits().repPhysics();
            case INITIAL_OR_OWNER -> initial || owns(client, actor);
            case REPLAY_OR_OWNER -> client.isReplay() || owns(client, actor);
            case REPLAY_ONLY -> client.isReplay();
            case SIMULATED_ONLY_NO_REPLAY -> simulates(client, actor) && !client.isReplay();
            case SIMULATED_OR_PHYSICS_NO_REPLAY ->
                (simulates(client, actor) || actor.traits().repPhysics()) && !client.isReplay();
            case SKIP_REPLAY -> !client.isReplay();
            case NEVER, NET_GROUP -> false;
        };
    }

    /** A component's condition gates its whole block. Null stands for the actor itself. */
    public static boolean permits(
            ActorType.@Nullable Component component, Actor actor, Client client, boolean initial) {
        if (component == null) {
            return true;
        }
        return component.condition() == Condition.NET_GROUP
                ? client.isInAnyOf(component.groups())
                : permits(component.condition(), actor, client, initial);
    }

    private static boolean owns(Client client, Actor actor) {
        return actor.owningClient() == client;
    }

    /** An autonomous proxy is a simulated one to every client but its owner (L2). */
    private static boolean simulates(Client client, Actor actor) {
        Role role = actor.remoteRole();
        return role == Role.SIMULATED_PROXY || (role == Role.AUTONOMOUS_PROXY && !owns(client, actor));
    }
}
