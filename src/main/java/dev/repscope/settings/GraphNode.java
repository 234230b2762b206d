package dev.repscope.settings;

import dev.repscope.event.EngineNamed;

/** Where Replication Graph puts the actors of a class (Y19). */
public enum GraphNode implements EngineNamed {
    NOT_ROUTED("NotRouted"),
    RELEVANT_ALL_CONNECTIONS("RelevantAllConnections"),
    SPATIALIZE_STATIC("Spatialize_Static"),
    SPATIALIZE_DYNAMIC("Spatialize_Dynamic"),
    SPATIALIZE_DORMANCY("Spatialize_Dormancy"),
    /** Sent along with its owner (Y16). */
    DEPENDENT("Dependent"),
    /** In the list of its owning connection. */
    OWNER("Owner");

    private final String engineName;

    GraphNode(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
