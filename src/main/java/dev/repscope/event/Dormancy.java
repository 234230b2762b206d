package dev.repscope.event;

/** ENetDormancy (D1). */
public enum Dormancy implements EngineNamed {
    NEVER("DORM_Never"),
    AWAKE("DORM_Awake"),
    DORMANT_ALL("DORM_DormantAll"),
    DORMANT_PARTIAL("DORM_DormantPartial"),
    INITIAL("DORM_Initial");

    private final String engineName;

    Dormancy(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }

    /** Whether this is one of the three states in which an actor may sleep. */
    public boolean isDormantState() {
        return this != NEVER && this != AWAKE;
    }
}
