package dev.repscope.settings;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The winning value of every {@link Key}. */
final class ServerValues {
    private final Map<Key, ServerAssignment> byKey = new EnumMap<>(Key.class);
    private final Map<Key, ServerAssignment> ifNotGiven;
    private final EngineVersion engine;

    /** Later assignments win. An observed one is a lower bound, so it can only raise a default. */
    ServerValues(List<ServerAssignment> assignments) {
        engine = assignments.stream()
                .filter(assignment -> assignment.key() == Key.ENGINE)
                .map(assignment -> (EngineVersion) assignment.value())
                .reduce(EngineVersion.LATEST, (earlier, later) -> later);
        for (Key key : Key.values()) {
            put(new ServerAssignment(key, key.defaultValue(engine), Origin.DEFAULT));
        }
        for (ServerAssignment bound : assignments) {
            if (isObserved(bound) && isNumber(bound.key()) && (Double) bound.value() > number(bound.key())) {
                put(bound);
            }
        }
        ifNotGiven = new EnumMap<>(byKey);
        assignments.stream().filter(assignment -> !isObserved(assignment)).forEach(this::put);
    }

    ServerAssignment get(Key key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    /** The default, or the observed bound that raises it. */
    ServerAssignment ifNotGiven(Key key) {
        return Objects.requireNonNull(ifNotGiven.get(key));
    }

    List<ServerAssignment> all() {
        return List.copyOf(byKey.values());
    }

    boolean isGiven(Key key) {
        return !get(key).equals(ifNotGiven(key));
    }

    boolean hasDefaultValue(Key key) {
        return get(key).value().equals(key.defaultValue(engine));
    }

    /** False for a key that holds a word such as {@code auto}. */
    boolean isNumber(Key key) {
        return get(key).value() instanceof Double;
    }

    EngineVersion engine() {
        return engine;
    }

    DriverClass driver() {
        return (DriverClass) get(Key.GAME_NET_DRIVER).value();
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

    private static boolean isObserved(ServerAssignment assignment) {
        return assignment.origin().equals(Origin.OBSERVED);
    }
}
