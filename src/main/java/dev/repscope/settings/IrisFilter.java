package dev.repscope.settings;

import dev.repscope.event.EngineNamed;

/** What decides which connections Iris sends a class to (I12). */
public enum IrisFilter implements EngineNamed {
    NONE("None"),
    SPATIAL("Spatial"),
    NOT_ROUTED("NotRouted");

    private final String engineName;

    IrisFilter(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
