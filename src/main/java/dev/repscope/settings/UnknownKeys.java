package dev.repscope.settings;

import dev.repscope.event.Names;
import dev.repscope.settings.SettingWarning.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Keys in the engine's sections that are none of ours, yet look as if their author meant them for replication. */
final class UnknownKeys {
    private static final LevenshteinDistance TYPO = new LevenshteinDistance(2);

    /** Class keys that other systems might use for something else. */
    private static final Set<String> COMMON_WORDS = Set.of("base", "collision", "condition", "reliable", "bhidden");

    private UnknownKeys() {}

    static Optional<SettingWarning> warningFor(IniLine line) {
        String key = Names.fold(line.key());
        if (ClassAssignment.isKey(key) && (line.file() == IniKind.ANY || !COMMON_WORDS.contains(key))) {
            String section = line.section().name();
            String target = section.matches("\\w[\\w*.]*+") && !KeyPlacement.isConsoleSection(line) ? section : "CLASS";
            return warning(
                    line, Kind.NOT_MODELLED, "is not read here: class settings go under [RepScope " + target + "]");
        }
        boolean variable = key.startsWith("net.") && KeyPlacement.isConsoleSection(line);
        if (!variable && !isNetworkSection(line)) {
            return Optional.empty();
        }
        List<Key> engineKeys = Arrays.stream(Key.values())
                .filter(known ->
                        known.home() != KeyHome.REPSCOPE && !known.home().isIrisSection())
                .toList();
        for (Key known : engineKeys) {
            if (withoutPrefix(line.key()).equalsIgnoreCase(withoutPrefix(known.engineName()))) {
                String what = known.home() == KeyHome.CONSOLE ? "console variable " : "key ";
                return warning(
                        line,
                        Kind.INERT,
                        "has no effect: the engine reads the " + what + known.engineName() + ", under "
                                + known.home().place());
            }
        }
        for (Key known : engineKeys) {
            if (TYPO.apply(key, Names.fold(known.engineName())) >= 0) {
                return warning(line, Kind.INERT, "has no effect: it looks like a misspelling of " + known.engineName());
            }
        }
        boolean forTheEngine = variable || line.isIn(KeyHome.PACKET_SIMULATION.section());
        return forTheEngine ? warning(line, Kind.NOT_MODELLED, "has no effect in the model") : Optional.empty();
    }

    /** People write a console variable as a property, or the reverse: bUseAdaptive… for net.UseAdaptive…. */
    private static String withoutPrefix(String key) {
        return key.replaceFirst("(?i)^(net\\.|b)", "");
    }

    private static boolean isNetworkSection(IniLine line) {
        return DriverClass.isDriverSection(line.section().name())
                || line.isIn(KeyHome.PACKET_SIMULATION.section())
                || line.isIn("/Script/Engine.Player")
                || line.isIn("/Script/Engine.GameNetworkManager");
    }

    private static Optional<SettingWarning> warning(IniLine line, Kind kind, String predicate) {
        return Optional.of(SettingWarning.about(line, kind, predicate));
    }
}
