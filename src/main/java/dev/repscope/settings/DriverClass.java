package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The class of a net driver, which decides the ini sections that count.
 *
 * @param section the class's own section, such as {@code /Script/OnlineSubsystemSteam.SteamNetDriver}
 */
record DriverClass(String section) {
    static final DriverClass IP = new DriverClass("/Script/OnlineSubsystemUtils.IpNetDriver");
    static final String BASE_SECTION = "/Script/Engine.NetDriver";

    private static final String SCRIPT = "/Script/";
    private static final String STEAM_SOCKETS = "steamsocketsnetdriver";
    private static final Pattern PATH = Pattern.compile("(?i)(?:/Script/)?(\\w++\\.\\w++)");

    /** These only carry the packets another way, and replicate as the default driver does. */
    private static final Set<String> KNOWN_TRANSPORTS = Set.of(
            "ipnetdriver",
            "steamnetdriver",
            STEAM_SOCKETS,
            "netdrivereos",
            "netdrivereosbase",
            "epicnetdriver",
            "websocketnetdriver");

    private static final Pattern TRANSPORT_NAME =
            Pattern.compile("(?:Ip|IP)NetDriver$|Steam|EOS|PlayFab|Oculus|Socket|Relay|P2P");

    /** Reads {@code /Script/Module.Class} or {@code Module.Class}. */
    static Optional<DriverClass> parse(String text) {
        Matcher path = PATH.matcher(text);
        if (!path.matches()) {
            return Optional.empty();
        }
        DriverClass driver = new DriverClass(SCRIPT + path.group(1));
        return Optional.of(driver.isSameAs(IP) ? IP : driver);
    }

    static boolean isDriverSection(String section) {
        return Names.fold(section).startsWith(Names.fold(SCRIPT))
                && className(section).contains("netdriver");
    }

    /** Its keys are for recording replays. */
    static boolean isDemoSection(String section) {
        return className(section).endsWith("demonetdriver");
    }

    String module() {
        return section.substring(SCRIPT.length(), section.lastIndexOf('.'));
    }

    boolean isSameAs(DriverClass other) {
        return section.equalsIgnoreCase(other.section);
    }

    /** Whether it may replicate in a way of its own. */
    boolean isCustom() {
        return !KNOWN_TRANSPORTS.contains(className(section)) && !isTransportByName();
    }

    /** Whether its name alone, such as RelayIpNetDriver, says that it only carries packets. */
    boolean isTransportByName() {
        return !KNOWN_TRANSPORTS.contains(className(section))
                && TRANSPORT_NAME.matcher(section).find();
    }

    /** An unknown driver is taken to, as nearly all do. */
    boolean derivesFromIpNetDriver() {
        return !className(section).equals(STEAM_SOCKETS);
    }

    /** The sections that it reads, each winning over those after it. */
    List<String> sections() {
        if (className(section).equals("netdrivereos")) {
            return List.of(section, "/Script/SocketSubsystemEOS.NetDriverEOSBase", IP.section, BASE_SECTION);
        }
        return derivesFromIpNetDriver() ? List.of(section, IP.section, BASE_SECTION) : List.of(section, BASE_SECTION);
    }

    @Override
    public String toString() {
        return section;
    }

    private static String className(String section) {
        return Names.fold(section.substring(section.lastIndexOf('.') + 1));
    }
}
