package dev.repscope.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sign that the game replicates in a way that is not modelled. */
record OtherDriver(String name, String key, Origin origin) {
    /** The systems that the server can run. */
    private static final Set<ReplicationKind> MODELLED =
            Set.of(ReplicationKind.DEFAULT, ReplicationKind.GRAPH, ReplicationKind.IRIS);

    /** @param recorded the system that the recording names */
    static List<OtherDriver> find(ServerValues values, SystemChoice system, @Nullable String recorded) {
        List<OtherDriver> found = new ArrayList<>();
        if (!MODELLED.contains(system.kind())) {
            found.add(new OtherDriver(system.kind().description(), system.key(), system.origin()));
        }
        // Whoever names a system asks for its figures, whatever the game runs.
        if (values.get(Key.REPLICATION).value() instanceof ReplicationKind) {
            return found;
        }
        if (recorded != null && SystemChoice.kindOf(recorded) == ReplicationKind.DEFAULT) {
            found.add(new OtherDriver(recorded, "driver", Origin.RECORDING));
        }
        if (values.driver().isCustom()) {
            ServerAssignment driver = values.get(Key.GAME_NET_DRIVER);
            found.add(new OtherDriver("a custom net driver (" + values.driver() + ")", driver.name(), driver.origin()));
        }
        return found;
    }

    SettingWarning warning(ReplicationKind inForce) {
        String modelled = inForce == ReplicationKind.DEFAULT || !MODELLED.contains(inForce)
                ? "the default net driver"
                : inForce.description();
        return new SettingWarning(
                SettingWarning.Kind.OTHER_DRIVER,
                key,
                origin.label(),
                "This game uses " + name + ". The figures model " + modelled + " and may be far from its own");
    }
}
