package dev.repscope.settings;

/**
 * One effective setting.
 *
 * @param key as {@code --set} spells it
 * @param source {@code FILE:LINE}, {@code default}, {@code recording} or {@code --set}
 * @param differsFromDefault always true of a class setting
 */
public record SettingEntry(String key, String value, Type type, String source, boolean differsFromDefault) {
    /** What {@code value} spells, for formats that tell these apart. */
    public enum Type {
        NUMBER,
        FLAG,
        TEXT
    }

    static SettingEntry of(Assignment assignment, boolean differsFromDefault) {
        Object value = assignment.value();
        Type type = value instanceof Double ? Type.NUMBER : value instanceof Boolean ? Type.FLAG : Type.TEXT;
        return new SettingEntry(
                assignment.name(),
                ValueType.format(value),
                type,
                assignment.origin().label(),
                differsFromDefault);
    }
}
