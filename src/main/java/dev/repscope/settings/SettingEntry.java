package dev.repscope.settings;

/**
 * One effective setting.
 *
 * @param key as {@code --set} spells it
 * @param source {@code FILE:LINE}, {@code default}, {@code observed}, {@code recording} or {@code --set}
 * @param differsFromDefault for a class or a member, whether a setting gives the value
 */
public record SettingEntry(String key, String value, Type type, String source, boolean differsFromDefault) {
    /** What {@code value} spells, for formats that tell these apart. */
    public enum Type {
        NUMBER,
        FLAG,
        TEXT
    }

    static SettingEntry of(Assignment assignment, boolean differsFromDefault) {
        return of(assignment.name(), assignment.value(), assignment.origin(), differsFromDefault);
    }

    static SettingEntry of(String key, Object value, Origin origin, boolean differsFromDefault) {
        Type type = value instanceof Double ? Type.NUMBER : value instanceof Boolean ? Type.FLAG : Type.TEXT;
        return new SettingEntry(key, ValueType.format(value), type, origin.label(), differsFromDefault);
    }
}
