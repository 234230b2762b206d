package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.Condition;
import dev.repscope.event.Role;
import java.util.Collections;

/** The inputs of one evaluation (L1), and the conditions that they satisfy (L3, L8). */
record Audience(Actor actor, Connection connection, boolean initial, boolean owner, boolean simulated) {
    static Audience of(Run run, Actor actor, Connection connection, boolean initial) {
        boolean owner = run.owningConnection(actor) == connection;
        Role role = actor.remoteRole();
        boolean simulated = role == Role.SIMULATED_PROXY || (role == Role.AUTONOMOUS_PROXY && !owner);
        return new Audience(actor, connection, initial, owner, simulated);
    }

    /** {@code name} is null for the actor itself. */
    boolean getsComponent(String name) {
        if (name == null) {
            return true;
        }
        Component component =
                actor.type.components().get(actor.type.components().indexOf(name));
        Condition condition = actor.classSettings.condition(component);
        return condition == Condition.NET_GROUP
                ? !Collections.disjoint(component.groups(), connection.groups)
                : satisfies(condition);
    }

    boolean satisfies(Condition condition) {
        boolean physics = actor.is(ActorField.REP_PHYSICS);
        boolean replay = connection.replay;
        return switch (condition) {
            case NONE, CUSTOM, DYNAMIC -> true;
            case INITIAL_ONLY -> initial;
            case OWNER_ONLY -> owner;
            case SKIP_OWNER -> !owner;
            case SIMULATED_ONLY -> simulated;
            case AUTONOMOUS_ONLY -> !simulated;
            case SIMULATED_OR_PHYSICS -> simulated || physics;
            case INITIAL_OR_OWNER -> initial || owner;
            case REPLAY_OR_OWNER -> replay || owner;
            case REPLAY_ONLY -> replay;
            case SIMULATED_ONLY_NO_REPLAY -> simulated && !replay;
            case SIMULATED_OR_PHYSICS_NO_REPLAY -> (simulated || physics) && !replay;
            case SKIP_REPLAY -> !replay;
            case NEVER, NET_GROUP -> false;
        };
    }
}
