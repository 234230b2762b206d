package dev.repscope.settings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sign that the game does not replicate with the default driver, which is the one modelled. */
record OtherDriver(String name, String key, Origin origin) {
    /**
     * The {@code Replication} setting decides, if it is given. Otherwise every sign counts.
     *
     * @param recorded the system that the recording names
     */
    static List<OtherDriver> find(ServerValues values, @Nullable String recorded) {
        ServerAssignment chosen = values.get(Key.REPLICATION);
        if (chosen.value() instanceof ReplicationChoice choice) {
            return switch (choice) {
                case DEFAULT -> List.of();
                case GRAPH -> List.of(of("Replication Graph", chosen));
                case IRIS -> List.of(of("Iris", chosen));
            };
        }
        List<OtherDriver> found = new ArrayList<>();
        if (recorded != null) {
            found.add(new OtherDriver(recorded, "driver", Origin.RECORDING));
        }
        if (values.driver().isCustom()) {
            found.add(of("a custom net driver (" + values.driver() + ")", values.get(Key.GAME_NET_DRIVER)));
        }
        // Iris wins over a graph (I35).
        ServerAssignment graph = values.get(Key.REPLICATION_DRIVER);
        if (values.flag(Key.USE_IRIS)) {
            found.add(of("Iris", values.get(Key.USE_IRIS)));
        } else if (namesAClass((String) graph.value()) && values.flag(Key.REPLICATION_DRIVER_ENABLE)) {
            found.add(of("Replication Graph (" + graph.value() + ")", graph));
        }
        return found;
    }

    SettingWarning warning() {
        String claim = key.equals(Key.REPLICATION.engineName()) ? "RepScope does not model " : "This game uses ";
        return new SettingWarning(
                SettingWarning.Kind.OTHER_DRIVER,
                key,
                origin.label(),
                claim + name + ". The figures model the default net driver and may be far from its own");
    }

    private static boolean namesAClass(String value) {
        return !value.isEmpty() && !value.equalsIgnoreCase("None");
    }

    private static OtherDriver of(String name, ServerAssignment sign) {
        return new OtherDriver(name, sign.name(), sign.origin());
    }
}
