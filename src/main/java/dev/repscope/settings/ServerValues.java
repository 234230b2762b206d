package dev.repscope.settings;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The winning value of every {@link Key}. */
final class ServerValues {
    private static final double LEGACY_RELIABLE_BUFFER = 256;

    private final Map<Key, ServerAssignment> byKey = new EnumMap<>(Key.class);

    /** Later assignments win. */
    ServerValues(List<ServerAssignment> assignments) {
        for (Key key : Key.values()) {
            put(new ServerAssignment(key, key.defaultValue(), Origin.DEFAULT));
        }
        assignments.forEach(this::put);
        if (isLegacy() && !isGiven(Key.RELIABLE_BUFFER)) {
            put(new ServerAssignment(Key.RELIABLE_BUFFER, LEGACY_RELIABLE_BUFFER, Origin.DEFAULT));
        }
    }

    ServerAssignment get(Key key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    List<ServerAssignment> all() {
        return List.copyOf(byKey.values());
    }

    boolean isGiven(Key key) {
        return get(key).origin().layer() != Origin.Layer.DEFAULT;
    }

    /** False for a key that holds a word such as {@code auto}. */
    boolean isNumber(Key key) {
        return get(key).value() instanceof Double;
    }

    boolean isLegacy() {
        return get(Key.ENGINE).value().equals(Key.LEGACY_ENGINE);
    }

    boolean flag(Key key) {
        return (Boolean) get(key).value();
    }

    double number(Key key) {
        return (Double) get(key).value();
    }

    int integer(Key key) {
        return get(key).integer();
    }

    private void put(ServerAssignment assignment) {
        byKey.put(assignment.key(), assignment);
    }
}
