package dev.repscope.settings;

import dev.repscope.text.ShellWord;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether the engine would read a key from the section and file that it stands in, and which section wins.
 *
 * @param driverIsGuessed whether no file or option names the driver
 */
record KeyPlacement(DriverClass driver, boolean driverIsGuessed) {
    /** The places of a console variable, each winning over those after it whatever their order in the files. */
    private static final List<Predicate<IniLine>> CONSOLE_PLACES = List.of(
            line -> line.isIn("Startup") && line.file() == IniKind.CONSOLE_VARIABLES,
            line -> DeviceProfiles.isServerProfile(line.section()),
            line -> DeviceProfiles.isProfile(line.section()),
            line -> line.isIn("ConsoleVariables"),
            line -> line.isIn("SystemSettings"),
            line -> line.isIn("/Script/Engine.NetworkSettings"));

    private static final List<Predicate<IniLine>> GRAPH_PLACES = Stream.<Predicate<IniLine>>concat(
                    CONSOLE_PLACES.stream(), Stream.of(GraphVariables::isSettingsSection))
            .toList();

    static boolean isConsoleSection(IniLine line) {
        return CONSOLE_PLACES.stream().anyMatch(place -> place.test(line));
    }

    /** Null for a line that is read. */
    @Nullable
    String whyNotRead(IniLine line, Key key) {
        KeyHome home = key.home();
        String belongs =
                "; it belongs under " + (home == KeyHome.DRIVER ? "[" + driver + "] in the Engine ini" : home.place());
        if (rank(line, key) < 0) {
            if (line.section().falseHeader() != null) {
                return line.section().falseHeader();
            }
            if (home == KeyHome.DRIVER
                    && DriverClass.isDriverSection(line.section().name())) {
                return otherDriversSection(line.section());
            }
            return wrongSection(line.section()) + belongs;
        }
        if (DeviceProfiles.isProfile(line.section())) {
            boolean read = line.file() == IniKind.DEVICE_PROFILES || line.file() == IniKind.ANY;
            return read ? null : "a device profile belongs in DefaultDeviceProfiles.ini";
        }
        boolean inGameSettings = line.file() == IniKind.GAME && GraphVariables.isSettingsSection(line);
        if (!line.file().isReadFor(home) && !inGameSettings) {
            return "the section is right, but this file is " + line.file().description() + belongs;
        }
        if (line.isIn(DriverClass.BASE_SECTION) && isSetByBaseFile(key)) {
            return "the driver's section in BaseEngine.ini overrules this one" + belongs;
        }
        return null;
    }

    /** The place of the line's section among those that the key is read from, 0 being the strongest; or -1. */
    int rank(IniLine line, Key key) {
        List<Predicate<IniLine>> places = switch (key.home()) {
            case DRIVER -> sections(driver.sections());
            case ENGINE -> sections(List.of("/Script/Engine.GameEngine", KeyHome.ENGINE.section()));
            case CONSOLE -> key == Key.GRAPH_FAST_PATH ? GRAPH_PLACES : CONSOLE_PLACES;
            case GRAPH -> GRAPH_PLACES;
            case REPSCOPE -> List.of();
            default -> sections(List.of(key.home().section()));
        };
        for (int rank = 0; rank < places.size(); rank++) {
            if (places.get(rank).test(line)) {
                return rank;
            }
        }
        return -1;
    }

    private boolean isSetByBaseFile(Key key) {
        return driver.derivesFromIpNetDriver() ? key != Key.REPLICATION_DRIVER : ConnectionRate.KEYS.contains(key);
    }

    private static List<Predicate<IniLine>> sections(List<String> names) {
        return names.stream()
                .<Predicate<IniLine>>map(name -> line -> line.isIn(name))
                .toList();
    }

    private String otherDriversSection(IniSection section) {
        if (!driverIsGuessed) {
            return "the driver in use is [" + driver + "], which does not read this section";
        }
        return "the driver is taken to be [" + driver + "]. If the game uses this section's, add the ini whose "
                + DriverDefinitions.KEY + " says so, or --set " + ShellWord.quoted("GameNetDriver=" + section.name());
    }

    private static String wrongSection(IniSection section) {
        if (section.name().isEmpty()) {
            return "it stands above the first section";
        }
        return "[" + section.name() + "] is "
                + (section.isFromUnreal3() ? "an Unreal Engine 3 section" : "the wrong section");
    }
}
