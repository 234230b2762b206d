package dev.repscope.replication.state;

import dev.repscope.event.Condition;
import dev.repscope.event.Role;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Traits;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a property or component may go to a connection (L1 to L3, L8). */
public final class Conditions {
    // The inputs of L1, a bit each.
    private static final int INITIAL = 1;
    private static final int OWNED = 1 << 1;
    private static final int SIMULATED = 1 << 2;
    private static final int PHYSICS = 1 << 3;
    private static final int REPLAY = 1 << 4;

    /** For each condition, its answers to all 32 sets of inputs. */
    private static final int[] ANSWERS =
            Stream.of(Condition.values()).mapToInt(Conditions::answersOf).toArray();

    private Conditions() {}

    /** {@code initial} is true for a channel's first bunch. The custom active switch is the caller's to test. */
    public static boolean permits(Condition condition, ActorTable actors, int slot, Client client, boolean initial) {
        return condition == Condition.NONE
                || lookUp(
                        condition,
                        (initial ? INITIAL : 0) | rolesOf(actors, slot, client) | modesOf(actors.traits(slot), client));
    }

    /** A component's condition gates its whole block. Null stands for the actor itself. */
    public static boolean permits(
            ActorType.@Nullable Component component, ActorTable actors, int slot, Client client, boolean initial) {
        if (component == null) {
            return true;
        }
        return component.condition() == Condition.NET_GROUP
                ? client.isInAnyOf(component.groups())
                : permits(component.condition(), actors, slot, client, initial);
    }

    /** The answer for an update to any client that is neither the actor's owner nor a replay. Net groups get a no. */
    public static boolean permitsBystanders(Condition condition, Traits traits) {
        return lookUp(condition, (traits.isReplicated() ? SIMULATED : 0) | (traits.repPhysics() ? PHYSICS : 0));
    }

    /** An autonomous proxy is a simulated one to every client but its owner (L2). */
    private static int rolesOf(ActorTable actors, int slot, Client client) {
        if (actors.owningClient(slot) != client) {
            return actors.traits(slot).isReplicated() ? SIMULATED : 0;
        }
        return actors.actor(slot).remoteRole() == Role.SIMULATED_PROXY ? OWNED | SIMULATED : OWNED;
    }

    private static int modesOf(Traits traits, Client client) {
        return (traits.repPhysics() ? PHYSICS : 0) | (client.isReplay() ? REPLAY : 0);
    }

    @SuppressWarnings("EnumOrdinal") // The table is made from the same constants.
    private static boolean lookUp(Condition condition, int inputs) {
        return (ANSWERS[condition.ordinal()] >>> inputs & 1) != 0;
    }

    private static int answersOf(Condition condition) {
        return IntStream.range(0, Integer.SIZE)
                .map(inputs -> holds(condition, inputs) ? 1 << inputs : 0)
                .sum();
    }

    private static boolean holds(Condition condition, int inputs) {
        boolean initial = (inputs & INITIAL) != 0;
        boolean owned = (inputs & OWNED) != 0;
        boolean simulated = (inputs & SIMULATED) != 0;
        boolean physics = (inputs & PHYSICS) != 0;
        boolean replay = (inputs & REPLAY) != 0;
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
