package dev.repscope.traffic;

/** Why a channel closed. */
public enum CloseReason {
    RELEVANCY("relevancy", false),
    DORMANCY("dormancy", true),
    DESTROYED("destroyed", false),
    TEAR_OFF("tearOff", true),
    TEMPORARY("temporary", true),
    LEVEL_UNLOADED("levelUnloaded", false);

    private final String id;
    private final boolean clientKeepsActor;

    CloseReason(String id, boolean clientKeepsActor) {
        this.id = id;
        this.clientKeepsActor = clientKeepsActor;
    }

    /** As the summary and the tables spell it. */
    public String id() {
        return id;
    }

    public boolean clientKeepsActor() {
        return clientKeepsActor;
    }
}
