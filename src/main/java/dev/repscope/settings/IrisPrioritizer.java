package dev.repscope.settings;

import dev.repscope.event.EngineNamed;

/** What gives a class its priority under Iris (I18, I20). */
public enum IrisPrioritizer implements EngineNamed {
    FIXED("Fixed"),
    SPHERE("Sphere"),
    COUNT_LIMITER("CountLimiter");

    private final String engineName;

    IrisPrioritizer(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
