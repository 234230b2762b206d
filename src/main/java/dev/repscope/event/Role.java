package dev.repscope.event;

/** ENetRole, as an actor's RemoteRole. */
public enum Role implements EngineNamed {
    NONE("None"),
    SIMULATED_PROXY("SimulatedProxy"),
    AUTONOMOUS_PROXY("AutonomousProxy");

    private final String engineName;

    Role(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
