package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The profiles that PktEmulationProfile can name: the engine's own, and each {@code [PacketSimulationProfile.NAME]}. */
final class EmulationProfiles {
    private static final String SECTION_PREFIX = "PacketSimulationProfile.";

    private final Map<String, Map<Key, Object>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final LayerContents contents;

    private EmulationProfiles(LayerContents contents) {
        this.contents = contents;
        byName.put("Off", new EnumMap<>(Key.class));
        byName.put("Average", bothWays(1, 30, 60));
        byName.put("Bad", bothWays(5, 100, 200));
    }

    static boolean defines(IniLine line) {
        Key key = Key.find(line.key());
        return key != null
                && key.isOfTheEmulation()
                && line.givesValue()
                && line.section().falseHeader() == null
                && Names.fold(line.section().name()).startsWith(Names.fold(SECTION_PREFIX));
    }

    /** Puts each named profile's keys in place of the packet simulation that came before it (K22). */
    static void expand(LayerContents contents, List<IniLine> lines) {
        EmulationProfiles profiles = new EmulationProfiles(contents);
        lines.stream().filter(EmulationProfiles::defines).forEach(profiles::define);
        List<Assignment> written = new ArrayList<>(contents.assignments());
        contents.assignments().clear();
        for (Assignment assignment : written) {
            if (assignment instanceof ServerAssignment named && named.key() == Key.PKT_EMULATION_PROFILE) {
                profiles.load(named);
            } else {
                contents.assignments().add(assignment);
            }
        }
    }

    private static Map<Key, Object> bothWays(double lossPercent, double minLagMs, double maxLagMs) {
        return new EnumMap<>(Map.of(
                Key.PKT_LOSS, lossPercent,
                Key.PKT_LAG_MIN, minLagMs,
                Key.PKT_LAG_MAX, maxLagMs,
                Key.PKT_INCOMING_LOSS, lossPercent,
                Key.PKT_INCOMING_LAG_MIN, minLagMs,
                Key.PKT_INCOMING_LAG_MAX, maxLagMs));
    }

    private void define(IniLine line) {
        Key key = Key.require(line.key());
        if (!line.file().isReadFor(key.home())) {
            contents.warnings()
                    .add(SettingWarning.about(
                            line, SettingWarning.Kind.INERT, "has no effect: a profile belongs in the Engine ini"));
            return;
        }
        try {
            Object value =
                    ServerAssignment.parse(key, line.value(), line.origin()).value();
            String name = line.section().name().substring(SECTION_PREFIX.length());
            byName.computeIfAbsent(name, any -> new EnumMap<>(Key.class)).put(key, value);
        } catch (InputException e) {
            contents.skip(key.engineName(), line.origin(), e);
        }
    }

    private void load(ServerAssignment named) {
        Map<Key, Object> profile = byName.get((String) named.value());
        if (profile == null) {
            refuse(named);
            return;
        }
        for (ServerAssignment earlier : contents.assignments(ServerAssignment.class)) {
            if (earlier.key().home() == KeyHome.PACKET_SIMULATION) {
                contents.assignments().remove(earlier);
                warnIfMeantToStay(earlier, named);
            }
        }
        contents.assignments().add(named);
        profile.forEach((key, value) -> contents.assignments().add(new ServerAssignment(key, value, named.origin())));
    }

    private void refuse(ServerAssignment named) {
        InputException unknown = new InputException(named.name() + ": \"" + named.value() + "\" is not one of "
                + String.join(", ", byName.keySet()) + ", and no ini has a [" + SECTION_PREFIX + named.value() + "]");
        if (named.origin().layer() == Origin.Layer.COMMAND_LINE) {
            throw unknown;
        }
        contents.skip(named.name(), named.origin(), unknown);
    }

    /** One who writes PktLoss=10 and then a profile, in the same place, expects both. */
    private void warnIfMeantToStay(ServerAssignment earlier, ServerAssignment named) {
        boolean sameSource = earlier.origin().file().equals(named.origin().file());
        if (sameSource && earlier.value() instanceof Double number && number > 0) {
            contents.warnings()
                    .add(SettingWarning.about(
                            earlier,
                            SettingWarning.Kind.INERT,
                            "has no effect: " + named.text() + " comes after it, and a profile resets every key"));
        }
    }
}
