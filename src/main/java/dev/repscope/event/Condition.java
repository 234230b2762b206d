package dev.repscope.event;

/** ELifetimeCondition: to whom a property or component replicates (L3). */
public enum Condition implements EngineNamed {
    NONE("COND_None"),
    INITIAL_ONLY("COND_InitialOnly"),
    OWNER_ONLY("COND_OwnerOnly"),
    SKIP_OWNER("COND_SkipOwner"),
    SIMULATED_ONLY("COND_SimulatedOnly"),
    AUTONOMOUS_ONLY("COND_AutonomousOnly"),
    SIMULATED_OR_PHYSICS("COND_SimulatedOrPhysics"),
    INITIAL_OR_OWNER("COND_InitialOrOwner"),
    CUSTOM("COND_Custom"),
    REPLAY_OR_OWNER("COND_ReplayOrOwner"),
    REPLAY_ONLY("COND_ReplayOnly"),
    SIMULATED_ONLY_NO_REPLAY("COND_SimulatedOnlyNoReplay"),
    SIMULATED_OR_PHYSICS_NO_REPLAY("COND_SimulatedOrPhysicsNoReplay"),
    SKIP_REPLAY("COND_SkipReplay"),
    DYNAMIC("COND_Dynamic"),
    NEVER("COND_Never"),
    NET_GROUP("COND_NetGroup");

    private final String engineName;

    Condition(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
