package dev.repscope.settings;

import dev.repscope.event.EngineNamed;

/** The values of the {@code Replication} setting. */
enum ReplicationChoice implements EngineNamed {
    DEFAULT("Default"),
    GRAPH("Graph"),
    IRIS("Iris");

    private final String engineName;

    ReplicationChoice(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
