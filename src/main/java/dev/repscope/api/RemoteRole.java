package dev.repscope.api;

import dev.repscope.event.Role;

/** The engine's ENetRole, as clients hold an actor. An actor with {@code NONE} does not replicate. */
public enum RemoteRole {
    NONE,
    SIMULATED_PROXY,
    AUTONOMOUS_PROXY;

    Role toEvent() {
        return Role.valueOf(name());
    }
}
