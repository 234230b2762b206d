package dev.repscope.settings;

import static dev.repscope.settings.Key.Home.CONSOLE;
import static dev.repscope.settings.Key.Home.DRIVER;
import static dev.repscope.settings.Key.Home.NETWORK_MANAGER;
import static dev.repscope.settings.Key.Home.PACKET_SIMULATION;
import static dev.repscope.settings.Key.Home.PLAYER;
import static dev.repscope.settings.Key.Home.REPSCOPE;
import static dev.repscope.settings.ValueType.FLAG;
import static dev.repscope.settings.ValueType.NAME;
import static dev.repscope.settings.ValueType.number;
import static dev.repscope.settings.ValueType.whole;
import static dev.repscope.settings.ValueType.wholeFrom;

import dev.repscope.event.EngineNamed;
import org.jspecify.annotations.Nullable;

/** Every setting of the server and the model, with its default (B8). */
enum Key implements EngineNamed {
    NET_SERVER_MAX_TICK_RATE("NetServerMaxTickRate", DRIVER, number(1, 1000), "30"),
    MAX_NET_TICK_RATE("MaxNetTickRate", DRIVER, whole(-1_000_000, 1_000_000), "120"),
    RELEVANT_TIMEOUT("RelevantTimeout", DRIVER, number(0, 1e9), "5"),
    SPAWN_PRIORITY_SECONDS("SpawnPrioritySeconds", DRIVER, number(0, 1e6), "1"),
    KEEP_ALIVE_TIME("KeepAliveTime", DRIVER, number(0, 1e9), "0.2"),
    MAX_CLIENT_RATE("MaxClientRate", DRIVER, wholeFrom(1), "100000"),
    MAX_INTERNET_CLIENT_RATE("MaxInternetClientRate", DRIVER, wholeFrom(0), "100000"),
    CONFIGURED_INTERNET_SPEED("ConfiguredInternetSpeed", PLAYER, wholeFrom(0), "100000"),
    CONFIGURED_LAN_SPEED("ConfiguredLanSpeed", PLAYER, wholeFrom(0), "100000"),
    TOTAL_NET_BANDWIDTH("TotalNetBandwidth", NETWORK_MANAGER, wholeFrom(1), "32000"),
    MIN_DYNAMIC_BANDWIDTH("MinDynamicBandwidth", NETWORK_MANAGER, wholeFrom(0), "4000"),
    MAX_DYNAMIC_BANDWIDTH("MaxDynamicBandwidth", NETWORK_MANAGER, wholeFrom(1), "7000"),
    DISTANCE_BASED_RELEVANCY("bUseDistanceBasedRelevancy", NETWORK_MANAGER, FLAG, "true"),

    ADAPTIVE_FREQUENCY("net.UseAdaptiveNetUpdateFrequency", CONSOLE, FLAG, "false"),
    DISABLE_RANDOM_DELAY("net.DisableRandomNetUpdateDelay", CONSOLE, FLAG, "false"),
    DORMANCY_ENABLE("net.DormancyEnable", CONSOLE, FLAG, "true"),
    DORMANCY_HYSTERESIS("net.DormancyHysteresis", CONSOLE, number(0, 1e9), "0"),
    MAX_RPC_PER_NET_UPDATE("net.MaxRPCPerNetUpdate", CONSOLE, wholeFrom(0), "2"),
    RELIABLE_MULTICAST_TO_NON_RELEVANT("net.AllowReliableMulticastToNonRelevantChannels", CONSOLE, FLAG, "true"),
    DISCARD_TORN_OFF_RPCS("net.DiscardTornOffActorRPCs", CONSOLE, FLAG, "true"),
    PARTIAL_BUNCH_RELIABLE_THRESHOLD("net.PartialBunchReliableThreshold", CONSOLE, wholeFrom(0), "8"),
    MAX_BUNCH_BYTES("net.MaxConstructedPartialBunchSizeBytes", CONSOLE, whole(1, Integer.MAX_VALUE / 8), "65536"),

    REPLICATION_DRIVER("ReplicationDriverClassName", DRIVER, NAME, "None"),
    REPLICATION_DRIVER_ENABLE("net.RepDriver.Enable", CONSOLE, FLAG, "true"),
    USE_IRIS("net.Iris.UseIrisReplication", CONSOLE, FLAG, "false"),

    REPLICATION(
            "Replication", REPSCOPE, ValueType.oneOf(ReplicationChoice.values()).or("auto"), "auto"),
    GAME_NET_DRIVER("GameNetDriver", REPSCOPE, ValueType.DRIVER_CLASS, DriverClass.IP.section()),

    ENGINE("Engine", REPSCOPE, ValueType.ENGINE_VERSION, EngineVersion.LATEST.toString()),
    RELIABLE_BUFFER("RELIABLE_BUFFER", REPSCOPE, whole(2, 65_536), "512"),
    LISTEN_SERVER("ListenServer", REPSCOPE, FLAG, "false"),
    LAN("Lan", REPSCOPE, FLAG, "false"),
    NET_SPEED("NetSpeed", REPSCOPE, wholeFrom(1).or("auto"), "auto"),
    RTT_MS("RttMs", REPSCOPE, number(0, 60_000).or("recorded"), "recorded"),
    JITTER("Model.Jitter", REPSCOPE, number(0, 1).or("random"), "random"),
    ACK_DELAY_TICKS("Model.AckDelayTicks", REPSCOPE, whole(1, 100_000).or("auto"), "auto"),
    IDLE_PACKETS("Model.IdlePackets", REPSCOPE, FLAG, "true"),
    EXPORT_PATHS("Model.ExportPaths", REPSCOPE, FLAG, "true"),

    CONNECTION_TIMEOUT("ConnectionTimeout", DRIVER, number(0, 1e9), "60", "a silent connection never times out"),
    LAN_SERVER_MAX_TICK_RATE("LanServerMaxTickRate", DRIVER, wholeFrom(0), "35", Key.ONE_TICK_RATE),
    CLAMP_LISTEN_SERVER_TICK_RATE("bClampListenServerTickRate", DRIVER, FLAG, "false", Key.ONE_TICK_RATE),
    MAX_FPS("t.MaxFPS", CONSOLE, number(-1, 1e6), "0", Key.ONE_TICK_RATE + ", though this can hold a real one lower"),
    NET_CLIENT_TICKS_PER_SECOND("NetClientTicksPerSecond", Home.ENGINE, number(0, 1e9), "200", Key.ALL_SERVED),
    MAX_CONNECTIONS_TO_TICK("net.MaxConnectionsToTickPerServerFrame", CONSOLE, wholeFrom(0), "0", Key.ALL_SERVED),
    REUSE_REPLICATORS(
            "net.ReuseReplicatorsForDormantObjects", CONSOLE, FLAG, "false", "a wake sends a full initial bunch"),
    PUSH_MODEL("net.IsPushModelEnabled", CONSOLE, FLAG, "false", "every change counts as marked dirty"),

    PKT_LOSS("PktLoss", PACKET_SIMULATION, number(0, 100), "0", Key.NO_LOSS),
    PKT_INCOMING_LOSS("PktIncomingLoss", PACKET_SIMULATION, number(0, 100), "0", Key.NO_LOSS),
    PKT_LAG("PktLag", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_LAG_VARIANCE("PktLagVariance", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_LAG_MIN("PktLagMin", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_LAG_MAX("PktLagMax", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_INCOMING_LAG_MIN("PktIncomingLagMin", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_INCOMING_LAG_MAX("PktIncomingLagMax", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_JITTER("PktJitter", PACKET_SIMULATION, wholeFrom(0), "0", Key.FIXED_LAG),
    PKT_ORDER("PktOrder", PACKET_SIMULATION, FLAG, "0", Key.IN_ORDER),
    PKT_DUP("PktDup", PACKET_SIMULATION, number(0, 100), "0", Key.IN_ORDER),
    PKT_EMULATION_PROFILE("PktEmulationProfile", PACKET_SIMULATION, NAME, "Off", Key.NO_LOSS + " and " + Key.FIXED_LAG);

    private static final String NO_LOSS = "no packet is lost";
    private static final String FIXED_LAG = "the round trip is the recorded one or RttMs";
    private static final String IN_ORDER = "each packet arrives once and in order";
    private static final String ONE_TICK_RATE = "the server ticks at NetServerMaxTickRate";
    private static final String ALL_SERVED = "every connection is served in every tick";

    /** The part of the configuration from which the engine reads a key. */
    enum Home {
        DRIVER("[/Script/OnlineSubsystemUtils.IpNetDriver] in the Engine ini"),
        PLAYER("[/Script/Engine.Player] in the Engine ini"),
        ENGINE("[/Script/Engine.Engine] in the Engine ini"),
        CONSOLE("[SystemSettings] or [ConsoleVariables] in the Engine ini"),
        NETWORK_MANAGER("[/Script/Engine.GameNetworkManager] in the Game ini"),
        PACKET_SIMULATION("[PacketSimulationSettings] in the Engine ini"),
        REPSCOPE("[RepScope]");

        private final String place;

        Home(String place) {
            this.place = place;
        }

        String place() {
            return place;
        }
    }

    private final String engineName;
    private final Home home;

    @SuppressWarnings("ImmutableEnumChecker") // A value type is a pure function.
    private final ValueType type;

    private final String defaultText;
    private final @Nullable String whyUnmodelled;

    Key(String engineName, Home home, ValueType type, String defaultText) {
        this(engineName, home, type, defaultText, null);
    }

    Key(String engineName, Home home, ValueType type, String defaultText, @Nullable String whyUnmodelled) {
        this.engineName = engineName;
        this.home = home;
        this.type = type;
        this.defaultText = defaultText;
        this.whyUnmodelled = whyUnmodelled;
    }

    @Override
    public String engineName() {
        return engineName;
    }

    Home home() {
        return home;
    }

    Object parse(String text) {
        return type.parse(text);
    }

    /** Unreal 4.26 raised the rates (B8), and Unreal 5 the reliable buffer. */
    Object defaultValue(EngineVersion engine) {
        boolean oldRates = !engine.isAtLeast(4, 26);
        return parse(
                switch (this) {
                    case MAX_CLIENT_RATE -> oldRates ? "15000" : defaultText;
                    case MAX_INTERNET_CLIENT_RATE, CONFIGURED_INTERNET_SPEED -> oldRates ? "10000" : defaultText;
                    case CONFIGURED_LAN_SPEED -> oldRates ? "20000" : defaultText;
                    case RELIABLE_BUFFER -> engine.isAtLeast(5, 0) ? defaultText : "256";
                    default -> defaultText;
                });
    }

    /** Whether it says which replication system or net driver the game has. The figures model the default one. */
    boolean choosesDriver() {
        return switch (this) {
            case REPLICATION, GAME_NET_DRIVER, REPLICATION_DRIVER, REPLICATION_DRIVER_ENABLE, USE_IRIS -> true;
            default -> false;
        };
    }

    /** False for keys that only say what the game is built with, that tune the model, or that the model ignores. */
    boolean shapesTheGame() {
        return this != ENGINE && !choosesDriver() && !engineName.startsWith("Model.") && whyUnmodelled == null;
    }

    /** What the model does in this key's place; null for a key that it obeys. */
    @Nullable
    String whyUnmodelled() {
        return whyUnmodelled;
    }
}
