package dev.repscope.settings;

/**
 * A setting that does not do what its author may think.
 *
 * @param source as in {@link SettingEntry}
 * @param sentence names the key and says why; it leaves the source out
 */
public record SettingWarning(Kind kind, String key, String source, String sentence) {
    /** In order of importance. */
    public enum Kind {
        /** The game uses Replication Graph, Iris or a custom driver. */
        OTHER_DRIVER,
        /** The line was skipped because its key or value could not be read. */
        BAD_VALUE,
        /** The match shows that the game ran with a higher value than the project or an ini gives. */
        CONTRADICTED,
        /** The engine itself would not act on it. */
        INERT,
        /** The engine may act on it, but the model does not. */
        NOT_MODELLED,
        /** Worth knowing, and probably no mistake. */
        NOTE
    }

    static SettingWarning about(Assignment assignment, Kind kind, String predicate) {
        return new SettingWarning(
                kind, assignment.name(), assignment.origin().label(), assignment.text() + " " + predicate);
    }

    static SettingWarning about(IniLine line, Kind kind, String predicate) {
        return new SettingWarning(kind, line.key(), line.origin().label(), line.key() + " " + predicate);
    }

    /** The source and the sentence, as one line. */
    public String message() {
        return source + ": " + sentence;
    }
}
