package dev.repscope.settings;

import dev.repscope.event.EngineNamed;

/** The replication system that a match is replayed under. */
public enum ReplicationKind implements EngineNamed {
    DEFAULT("Default"),
    GRAPH("Graph"),
    IRIS("Iris");

    private final String engineName;

    ReplicationKind(String engineName) {
        this.engineName = engineName;
    }

    /** As a sentence names it. */
    public String description() {
        return switch (this) {
            case DEFAULT -> "the default driver";
            case GRAPH -> "Replication Graph";
            case IRIS -> "Iris";
        };
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
