package dev.repscope.settings;

import dev.repscope.event.EngineNamed;

/** The stock graph whose routing stands in for the game's own code (Y19). */
public enum GraphRouting implements EngineNamed {
    BASIC("Basic"),
    LYRA("Lyra");

    private final String engineName;

    GraphRouting(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
