package dev.repscope.settings;

import dev.repscope.event.InputException;

/** One value given to one key, from any layer. */
sealed interface Assignment permits ServerAssignment, ClassAssignment {
    /** The key as {@code --set} spells it. */
    String name();

    Object value();

    Origin origin();

    /** The whole as {@code --set} spells it. */
    default String text() {
        return name() + "=" + ValueType.format(value());
    }

    static Assignment parse(String text, Origin origin) {
        int equals = text.lastIndexOf('=');
        if (equals < 0) {
            throw new InputException("\"" + text + "\" is not KEY=VALUE, such as RelevantTimeout=2");
        }
        return parse(text.substring(0, equals), text.substring(equals + 1), origin);
    }

    static Assignment parse(String name, String value, Origin origin) {
        int colon = name.lastIndexOf(':');
        String key = name.substring(colon + 1).strip();
        return colon < 0
                ? ServerAssignment.parse(key, value.strip(), origin)
                : ClassAssignment.parse(name.substring(0, colon).strip(), key, value.strip(), origin);
    }
}
