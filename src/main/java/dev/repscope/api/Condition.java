package dev.repscope.api;

/** The engine's ELifetimeCondition: to whom a property or a component replicates. {@code OWNER_ONLY} is COND_OwnerOnly. */
public enum Condition {
    NONE,
    INITIAL_ONLY,
    OWNER_ONLY,
    SKIP_OWNER,
    SIMULATED_ONLY,
    AUTONOMOUS_ONLY,
    SIMULATED_OR_PHYSICS,
    INITIAL_OR_OWNER,
    CUSTOM,
    REPLAY_OR_OWNER,
    REPLAY_ONLY,
    SIMULATED_ONLY_NO_REPLAY,
    SIMULATED_OR_PHYSICS_NO_REPLAY,
    SKIP_REPLAY,
    DYNAMIC,
    NEVER,
    /** For components only. */
    NET_GROUP;

    dev.repscope.event.Condition toEvent() {
        return dev.repscope.event.Condition.valueOf(name());
    }
}
