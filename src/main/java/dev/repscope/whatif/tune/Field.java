package dev.repscope.whatif.tune;

/** The settings that are searched. */
public enum Field {
    DORMANCY("NetDormancy"),
    FREQUENCY("NetUpdateFrequency"),
    CULL_DISTANCE("NetCullDistance"),
    PRIORITY("NetPriority"),
    /** Any setting of the server that the replication system offers. Its change names it. */
    SERVER("");

    private final String key;

    Field(String key) {
        this.key = key;
    }

    /** As {@code --set} spells it. */
    public String key() {
        return key;
    }
}
