package dev.repscope.settings;

import java.util.ArrayList;
import java.util.List;

/** A sign that the game does not replicate with the default driver, which is the one modelled. */
record OtherDriver(String name, String key, Origin origin) {
    static List<OtherDriver> find(ServerValues values) {
        List<OtherDriver> found = new ArrayList<>();
        ServerAssignment iris = values.get(Key.USE_IRIS);
        if (!iris.isDefaultValue()) {
            found.add(new OtherDriver("Iris", iris.name(), iris.origin()));
        }
        ServerAssignment graph = values.get(Key.REPLICATION_DRIVER);
        String graphClass = (String) graph.value();
        if (!graphClass.isEmpty() && !graphClass.equalsIgnoreCase("None")) {
            found.add(new OtherDriver("Replication Graph (" + graphClass + ")", graph.name(), graph.origin()));
        }
        return found;
    }

    SettingWarning warning() {
        return new SettingWarning(
                SettingWarning.Kind.OTHER_DRIVER,
                key,
                origin.label(),
                "This game uses " + name + ". The figures model the default net driver and may be far from its own");
    }
}
