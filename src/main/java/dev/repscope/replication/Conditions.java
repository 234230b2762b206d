package dev.repscope.replication;

import dev.repscope.event.ClassDeclaration.Component;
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
        boolean owned = actor.owningClient() == client;
        Role role = actor.remoteRole();
        // An autonomous proxy is a simulated one to every client but its owner (L2).
        boolean simulated = role == Role.SIMULATED_PROXY || (role == Role.AUTONOMOUS_PROXY && !owned);
        return permits(condition, initial, owned, simulated, actor.traits().repPhysics(), client.isReplay());
    }

    /** The same answer in a turn and after the first bunch, without a look at the actor if it is a loner. */
    static boolean permitsUpdate(Condition condition, Seats seats, int seat, Client client) {
        return seats.isLoner(seat)
                ? permits(condition, false, false, true, seats.traits(seat).repPhysics(), client.isReplay())
                : permits(condition, seats.actor(seat), client, false);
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

    private static boolean permits(
            Condition condition, boolean initial, boolean owned, boolean simulated, boolean physics, boolean replay) {
        return switch (condition) {
            case NONE, CUSTOM, DYNAMIC -> true;
            case INITIAL_ONLY -> initial;
            case OWNER_ONLY -> owned;
            case SKIP_OWNER -> !owned;
            case SIMULATED_ONLY -> simulated;
            case AUTONOMOUS_ONLY -> !simulated;
            case SIMULATED_OR_PHYSICS -> simulated || physics;
            case INITIAL_OR_OWNER -> initial || owned;
            case REPLAY_OR_OWNER -> replay || owned;
            case REPLAY_ONLY -> replay;
            case SIMULATED_ONLY_NO_REPLAY -> simulated && !replay;
            case SIMULATED_OR_PHYSICS_NO_REPLAY -> (simulated || physics) && !replay;
            case SKIP_REPLAY -> !replay;
            case NEVER, NET_GROUP -> false;
        };
    }
}
