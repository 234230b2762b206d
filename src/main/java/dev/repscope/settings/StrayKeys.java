package dev.repscope.settings;

import dev.repscope.event.Names;
import dev.repscope.settings.SettingWarning.Kind;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Keys in the engine's sections that are none of ours, yet look as if their author meant them for replication. */
final class StrayKeys {
    private static final LevenshteinDistance TYPO = new LevenshteinDistance(2);

    private static final Set<String> ACTOR_FIELDS = Set.of(
            "netupdatefrequency", "minnetupdatefrequency", "netpriority", "netculldistancesquared", "netdormancy");

    private StrayKeys() {}

    static Optional<SettingWarning> warningFor(IniLine line) {
        String key = Names.fold(line.key());
        if (ACTOR_FIELDS.contains(key)) {
            return warning(line, Kind.NOT_MODELLED, "is not read here: class settings go under [RepScope CLASS]");
        }
        boolean variable = key.startsWith("net.") && Placement.isConsoleSection(line);
        if (!variable && !isNetworkSection(line)) {
            return Optional.empty();
        }
        for (Key known : Key.values()) {
            if (known.home() != Key.Home.REPSCOPE && TYPO.apply(key, Names.fold(known.engineName())) >= 0) {
                return warning(line, Kind.INERT, "has no effect: it looks like a misspelling of " + known.engineName());
            }
        }
        return variable ? warning(line, Kind.NOT_MODELLED, "has no effect in the model") : Optional.empty();
    }

    private static boolean isNetworkSection(IniLine line) {
        return NetDriver.isDriverSection(line.section())
                || line.isIn("/Script/Engine.Player")
                || line.isIn("/Script/Engine.GameNetworkManager");
    }

    private static Optional<SettingWarning> warning(IniLine line, Kind kind, String predicate) {
        return Optional.of(new SettingWarning(kind, line.key(), line.origin().label(), line.key() + " " + predicate));
    }
}
