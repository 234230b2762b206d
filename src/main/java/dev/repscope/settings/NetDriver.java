package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The class of the game's net driver, which decides the ini sections that count.
 *
 * @param section the class's own section, such as {@code /Script/OnlineSubsystemSteam.SteamNetDriver}
 */
record NetDriver(String section, Origin origin) {
    static final String DEFINITIONS = "NetDriverDefinitions";
    static final String BASE_SECTION = "/Script/Engine.NetDriver";

    private static final String SCRIPT = "/Script/";
    private static final String IP_SECTION = "/Script/OnlineSubsystemUtils.IpNetDriver";
    private static final String STEAM_SOCKETS = "steamsocketsnetdriver";

    /** These only carry the packets another way, and replicate as the default driver does. */
    private static final Set<String> TRANSPORTS =
            Set.of("ipnetdriver", "steamnetdriver", STEAM_SOCKETS, "netdrivereos", "netdrivereosbase", "epicnetdriver");

    private static final Pattern FOR_THE_GAME = Pattern.compile("(?i)\\bDefName\\s*+=\\s*+\"?GameNetDriver\\b");
    private static final Pattern CLASS_NAME = Pattern.compile("(?i)\\bDriverClassName\\s*+=\\s*+\"?([^\",)\\s]++)");

    static NetDriver inUse(List<IniLine> lines) {
        return defined(lines).or(() -> onlyOneConfigured(lines)).orElse(new NetDriver(IP_SECTION, Origin.DEFAULT));
    }

    static boolean isDriverSection(String section) {
        return hasScriptPrefix(section) && className(section).contains("netdriver");
    }

    /** Its keys are for recording replays. */
    static boolean isDemoSection(String section) {
        return className(section).endsWith("demonetdriver");
    }

    static boolean hasScriptPrefix(String section) {
        return section.regionMatches(true, 0, SCRIPT, 0, SCRIPT.length());
    }

    boolean isCustom() {
        return !TRANSPORTS.contains(className(section));
    }

    /** An unknown driver is taken to, as nearly all do. */
    boolean derivesFromIpNetDriver() {
        return !className(section).equals(STEAM_SOCKETS);
    }

    /** The sections that it reads, each winning over those after it. */
    List<String> sections() {
        if (className(section).equals("netdrivereos")) {
            return List.of(section, "/Script/SocketSubsystemEOS.NetDriverEOSBase", IP_SECTION, BASE_SECTION);
        }
        return derivesFromIpNetDriver() ? List.of(section, IP_SECTION, BASE_SECTION) : List.of(section, BASE_SECTION);
    }

    /** The place of the line's section in {@link #sections}, or -1. */
    int rankOf(IniLine line) {
        return sections().stream().map(Names::fold).toList().indexOf(Names.fold(line.section()));
    }

    private static Optional<NetDriver> defined(List<IniLine> lines) {
        Optional<NetDriver> last = Optional.empty();
        for (IniLine line : lines) {
            Matcher name = CLASS_NAME.matcher(line.value());
            if (line.key().equalsIgnoreCase(DEFINITIONS)
                    && line.file().isReadFor(Key.Home.ENGINE)
                    && FOR_THE_GAME.matcher(line.value()).find()
                    && name.find()) {
                String path = name.group(1);
                last = Optional.of(new NetDriver(hasScriptPrefix(path) ? path : SCRIPT + path, line.origin()));
            }
        }
        return last;
    }

    /** A shipped game hides its definitions. If its server's file configures one driver alone, that is the one. */
    private static Optional<NetDriver> onlyOneConfigured(List<IniLine> lines) {
        List<IniLine> configured = lines.stream()
                .filter(line -> isDriverSection(line.section()) && !line.isIn(BASE_SECTION))
                .toList();
        return configured.stream()
                .findFirst()
                .filter(first -> first.origin().layer() == Origin.Layer.SERVER_FILE || first.file() == IniKind.ANY)
                .filter(first -> configured.stream().allMatch(line -> line.isIn(first.section())))
                .map(first -> new NetDriver(first.section(), first.origin()));
    }

    private static String className(String section) {
        return Names.fold(section.substring(section.lastIndexOf('.') + 1));
    }
}
