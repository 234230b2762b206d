package dev.repscope.whatif.tune;

/** The settings that are searched. */
public enum Field {
    DORMANCY("NetDormancy"),
    FREQUENCY("NetUpdateFrequency"),
    CULL_DISTANCE("NetCullDistance"),
    PRIORITY("NetPriority"),
    RELEVANT_TIMEOUT("RelevantTimeout");

    private final String key;

    Field(String key) {
        this.key = key;
    }

    /** As {@code --set} spells it. */
    public String key() {
        return key;
    }
}
