package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The winning value of every {@link Key}. */
final class ServerValues {
    private final Map<Key, ServerAssignment> byKey = new EnumMap<>(Key.class);
    private final Map<Key, ServerAssignment> ifNotGiven;
    private final EngineVersion engine;
    private final GraphRouting routing;

    /** Later assignments win. An observed one is a lower bound, so it can only raise a default. */
    ServerValues(List<ServerAssignment> assignments) {
        engine = (EngineVersion) lastValue(assignments, Key.ENGINE).orElse(EngineVersion.LATEST);
        boolean lyrasGraph = lastValue(assignments, Key.REPLICATION_DRIVER)
                .filter(graph -> Names.fold((String) graph).contains("lyra"))
                .isPresent();
        routing = (GraphRouting)
                lastValue(assignments, Key.GRAPH_ROUTING).orElse(lyrasGraph ? GraphRouting.LYRA : GraphRouting.BASIC);
        for (Key key : Key.values()) {
            put(new ServerAssignment(key, key.defaultValue(engine, routing), Origin.DEFAULT));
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
        // Other defaults follow the routing, but its own does not.
        return get(key).value()
                .equals(key.defaultValue(engine, key == Key.GRAPH_ROUTING ? GraphRouting.BASIC : routing));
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

    private static Optional<Object> lastValue(List<ServerAssignment> assignments, Key key) {
        return assignments.stream()
                .filter(assignment -> assignment.key() == key)
                .map(ServerAssignment::value)
                .reduce((earlier, later) -> later);
    }

    private static boolean isObserved(ServerAssignment assignment) {
        return assignment.origin().equals(Origin.OBSERVED);
    }
}
