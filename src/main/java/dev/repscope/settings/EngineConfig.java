package dev.repscope.settings;

import static dev.repscope.settings.SettingWarning.Kind.INERT;

import dev.repscope.event.EngineNamed;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the lines of all ini files together, as the engine would: one file can choose the driver of another's keys. */
final class EngineConfig {
    private final List<IniLine> lines;
    private final NetDriver driver;
    private final Placement placement;

    /** For each key, the last line in the most derived of the driver's sections. */
    private final Map<Key, IniLine> driverLines = new EnumMap<>(Key.class);

    EngineConfig(List<IniLine> written) {
        lines = afterRemovals(written);
        driver = NetDriver.inUse(lines);
        placement = new Placement(driver);
        for (IniLine line : lines) {
            Key key = keyOf(line);
            if (key != null && key.home() == Key.Home.DRIVER && placement.whyNotRead(line, key) == null) {
                driverLines.merge(key, line, (old, later) -> driver.rankOf(old) < driver.rankOf(later) ? old : later);
            }
        }
    }

    static boolean isAboutTheNetwork(IniLine line) {
        return !NetDriver.isDemoSection(line.section())
                && (keyOf(line) != null
                        || line.key().equalsIgnoreCase(NetDriver.DEFINITIONS)
                        || (EngineNamed.find(Key.values(), line.key()) == null
                                && StrayKeys.warningFor(line).isPresent()));
    }

    void addTo(Given given) {
        for (IniLine line : lines) {
            Key key = keyOf(line);
            if (OwnSections.holds(line)) {
                given.assignments().add(OwnSections.assignment(line));
            } else if (key != null) {
                add(line, key, given);
            } else {
                StrayKeys.warningFor(line).ifPresent(given.warnings()::add);
            }
        }
        if (driver.isCustom()) {
            String name = "a custom net driver (" + driver.section() + ")";
            given.otherDrivers().add(new OtherDriver(name, NetDriver.DEFINITIONS, driver.origin()));
        } else if (!driver.derivesFromIpNetDriver() && !driverLines.containsKey(Key.MAX_CLIENT_RATE)) {
            given.warnings().add(assumedCaps());
        }
    }

    private void add(IniLine line, Key key, Given given) {
        ServerAssignment assignment;
        try {
            assignment = ServerAssignment.parse(line.key(), line.value(), line.origin());
        } catch (InputException e) {
            given.skip(key.engineName(), line.origin(), String.valueOf(e.getMessage()));
            return;
        }
        String why = placement.whyNotRead(line, key);
        IniLine winner = driverLines.get(key);
        if (why == null && winner != null && driver.rankOf(winner) < driver.rankOf(line)) {
            why = "the section of the driver in use overrules it at "
                    + winner.origin().label();
        }
        // Projects repeat a value for every driver that they might use, which is no mistake.
        boolean repeated = winner != null
                && NetDriver.isDriverSection(line.section())
                && winner.value().equals(line.value());
        if (why == null) {
            given.assignments().add(assignment);
        } else if (!repeated) {
            given.warnings().add(SettingWarning.about(assignment, INERT, "has no effect: " + why));
        }
    }

    private SettingWarning assumedCaps() {
        return new SettingWarning(
                SettingWarning.Kind.NOT_MODELLED,
                NetDriver.DEFINITIONS,
                driver.origin().label(),
                "[" + driver.section() + "] does not inherit IpNetDriver's defaults, but the model assumes them. With"
                        + " no ini value anywhere, its MaxClientRate is 15000 and its MaxInternetClientRate 10000");
    }

    /** Null for a name that other systems use too, such as ConnectionTimeout under [HTTP]. */
    private static @Nullable Key keyOf(IniLine line) {
        Key key = EngineNamed.find(Key.values(), line.key());
        if (key == Key.ENGINE || key == Key.LAN) {
            return null;
        }
        boolean common = key == Key.CONNECTION_TIMEOUT || key == Key.KEEP_ALIVE_TIME;
        boolean enginesOwn = NetDriver.isDriverSection(line.section())
                || Names.fold(line.section()).startsWith("/script/engine.");
        return common && !enginesOwn ? null : key;
    }

    /** Applies the {@code -} and {@code !} lines to those before them. */
    private static List<IniLine> afterRemovals(List<IniLine> written) {
        Set<String> cleared = new HashSet<>();
        Map<String, Set<String>> removed = new HashMap<>();
        List<IniLine> kept = new ArrayList<>();
        for (int i = written.size() - 1; i >= 0; i--) {
            IniLine line = written.get(i);
            Set<String> removedValues = removed.computeIfAbsent(line.slot(), slot -> new HashSet<>());
            switch (line.operation()) {
                case CLEAR -> cleared.add(line.slot());
                case REMOVE -> removedValues.add(Names.fold(line.value()));
                case ADD -> {
                    if (!cleared.contains(line.slot()) && !removedValues.contains(Names.fold(line.value()))) {
                        kept.add(line);
                    }
                }
            }
        }
        Collections.reverse(kept);
        return kept;
    }
}
