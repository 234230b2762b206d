package dev.repscope.settings;

import static dev.repscope.settings.KeyHome.CONSOLE;
import static dev.repscope.settings.KeyHome.DRIVER;
import static dev.repscope.settings.KeyHome.NETWORK_MANAGER;
import static dev.repscope.settings.KeyHome.PACKET_SIMULATION;
import static dev.repscope.settings.KeyHome.PLAYER;
import static dev.repscope.settings.KeyHome.REPSCOPE;
import static dev.repscope.settings.ValueType.FLAG;
import static dev.repscope.settings.ValueType.NAME;
import static dev.repscope.settings.ValueType.number;
import static dev.repscope.settings.ValueType.whole;
import static dev.repscope.settings.ValueType.wholeFrom;

import dev.repscope.event.EngineNamed;
import dev.repscope.event.Limits;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every setting of the server and the model, with its default (B8). */
enum Key implements EngineNamed {
    NET_SERVER_MAX_TICK_RATE("NetServerMaxTickRate", DRIVER, number(1, 1000), "30"),
    MAX_NET_TICK_RATE("MaxNetTickRate", DRIVER, whole(-1_000_000, 1_000_000), "120"),
    RELEVANT_TIMEOUT("RelevantTimeout", DRIVER, number(0, 1e9), "5"),
    SPAWN_PRIORITY_SECONDS("SpawnPrioritySeconds", DRIVER, number(0, 1e6), "1"),
    KEEP_ALIVE_TIME("KeepAliveTime", DRIVER, number(0, 1e9), "0.2"),
    CONNECTION_TIMEOUT("ConnectionTimeout", DRIVER, number(0, 1e9), "60"),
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
            "Replication", REPSCOPE, ValueType.oneOf(ReplicationKind.values()).or("auto"), "auto"),
    GAME_NET_DRIVER("GameNetDriver", REPSCOPE, ValueType.DRIVER_CLASS, DriverClass.IP.section()),

    GRAPH_ROUTING("Graph.Routing", REPSCOPE, ValueType.oneOf(GraphRouting.values()), "Basic"),
    GRAPH_CELL_SIZE("Graph.CellSize", KeyHome.GRAPH, number(100, 1e10), "10000"),
    GRAPH_BIAS_X("Graph.SpatialBiasX", KeyHome.GRAPH, number(-1e10, 1e10), "-2097152"),
    GRAPH_BIAS_Y("Graph.SpatialBiasY", KeyHome.GRAPH, number(-1e10, 1e10), "-2097152"),
    GRAPH_BUCKETS("Graph.FrequencyBuckets", KeyHome.GRAPH, whole(1, 1000), "3"),
    GRAPH_DESTRUCT_DISTANCE("Graph.DestructInfoMaxDistance", KeyHome.GRAPH, number(0, 1e10), "15000"),
    GRAPH_TRICKLE("Net.RepGraph.TrickleDistCullOnDormancyNodes", CONSOLE, FLAG, "true"),
    GRAPH_DESTROY_DORMANT("Net.RepGraph.DormantDynamicActorsDestruction", CONSOLE, FLAG, "false"),
    GRAPH_CELL_TTL("Net.RepGraph.DormantCellsTTLDefault", CONSOLE, whole(0, 1_000_000), "200"),
    GRAPH_RECHECK_RATIO("Net.RepGraph.OutOfRangeDistanceCheckRatio", CONSOLE, number(0, 1000), "0.5"),
    GRAPH_FAST_PATH("Net.RepGraph.EnableFastSharedPath", CONSOLE, FLAG, "true", Key.NO_FAST_PATH),
    GRAPH_FAST_PATH_RATE("Graph.TargetKBytesSecFastSharedPath", KeyHome.GRAPH, number(0, 1e9), "10", Key.NO_FAST_PATH),
    GRAPH_FAST_PATH_RANGE("Graph.FastSharedPathCullDistPct", KeyHome.GRAPH, number(0, 1e9), "0.8", Key.NO_FAST_PATH),

    IRIS_SPATIAL_FILTER(
            "DefaultSpatialFilterName",
            KeyHome.IRIS_BRIDGE,
            ValueType.oneOf(new IrisFilter[] {IrisFilter.SPATIAL, IrisFilter.NONE}),
            "Spatial"),
    IRIS_CULL_DISTANCE("DefaultCullDistance", KeyHome.IRIS_GRID, number(0, 1e10), "15000"),
    IRIS_FRAMES_BEFORE_CULLING("DefaultFrameCountBeforeCulling", KeyHome.IRIS_GRID, whole(0, 65_535), "4"),
    IRIS_CELL_SIZE_X("CellSizeX", KeyHome.IRIS_GRID, number(1, 1e10), "20000", Key.EXACT_DISTANCES),
    IRIS_CELL_SIZE_Y("CellSizeY", KeyHome.IRIS_GRID, number(1, 1e10), "20000", Key.EXACT_DISTANCES),
    IRIS_EXACT_DISTANCE("bUseExactCullDistance", KeyHome.IRIS_GRID, FLAG, "true", Key.EXACT_DISTANCES),
    IRIS_VIEW_FRAMES("ViewPosRelevancyFrameCount", KeyHome.IRIS_GRID, wholeFrom(0), "2", Key.EXACT_DISTANCES),
    IRIS_HYSTERESIS("bEnableObjectScopeHysteresis", KeyHome.IRIS_FILTERING, FLAG, "true"),
    IRIS_HYSTERESIS_FRAMES("DefaultHysteresisFrameCount", KeyHome.IRIS_FILTERING, whole(0, 65_535), "6"),
    IRIS_INNER_RADIUS("InnerRadius", KeyHome.IRIS_SPHERE, number(0, 1e10), "2000"),
    IRIS_OUTER_RADIUS("OuterRadius", KeyHome.IRIS_SPHERE, number(0, 1e10), "10000"),
    IRIS_INNER_PRIORITY("InnerPriority", KeyHome.IRIS_SPHERE, number(0, 1e6), "1"),
    IRIS_OUTER_PRIORITY("OuterPriority", KeyHome.IRIS_SPHERE, number(0, 1e6), "0.2"),
    IRIS_OUTSIDE_PRIORITY("OutsidePriority", KeyHome.IRIS_SPHERE, number(0, 1e6), "0.1"),
    IRIS_MAX_PACKETS("net.Iris.ReplicationWriterMaxAllowedPacketsIfNotHugeObject", CONSOLE, wholeFrom(1), "3"),
    IRIS_MAX_DESTROYS("net.Iris.ReplicationWriterMaxDestroyObjectsPerFrame", CONSOLE, wholeFrom(1), "150"),
    IRIS_UNRELIABLE_QUEUE("net.UnreliableRPCQueueSize", CONSOLE, whole(1, 1_000_000), "10"),
    IRIS_RELIABLE_QUEUE("net.ReliableRPCQueueSize", CONSOLE, whole(1, 1_000_000), "4096"),
    IRIS_FREQUENCY_POLLING("net.Iris.UseFrequencyBasedPolling", CONSOLE, FLAG, "true"),
    IRIS_DORMANCY_POLLING("net.Iris.UseDormancyToFilterPolling", CONSOLE, FLAG, "true"),
    IRIS_DELTA_COMPRESSION("net.Iris.EnableDeltaCompression", CONSOLE, FLAG, "true"),
    IRIS_PUSH_MODE("net.Iris.PushModelMode", CONSOLE, whole(0, 2), "2", Key.ALL_DIRTY),
    IRIS_FORCE_NET_UPDATE("net.Iris.EnableForceNetUpdate", CONSOLE, FLAG, "false", "a change waits for its poll"),
    IRIS_POLL_WHEN_DIRTY("Model.IrisPollWhenDirty", REPSCOPE, FLAG, "false"),
    IRIS_DELTA_SCALE("Model.IrisDeltaScale", REPSCOPE, number(0, 1), "1"),

    ENGINE("Engine", REPSCOPE, ValueType.ENGINE_VERSION, EngineVersion.LATEST.toString()),
    RELIABLE_BUFFER("RELIABLE_BUFFER", REPSCOPE, whole(2, 65_536), "512"),
    PLAYERS("Players", REPSCOPE, whole(1, Limits.MAX_OPEN_CONNECTIONS).or("recorded"), "recorded"),
    LISTEN_SERVER("ListenServer", REPSCOPE, FLAG, "false"),
    LAN("Lan", REPSCOPE, FLAG, "false"),
    NET_SPEED("NetSpeed", REPSCOPE, wholeFrom(1).or("auto"), "auto"),
    RTT_MS("RttMs", REPSCOPE, number(0, 60_000).or("recorded"), "recorded"),
    LOSS("Loss", REPSCOPE, number(0, 1).or("recorded"), "recorded"),
    JITTER_MS("JitterMs", REPSCOPE, number(0, 60_000).or("recorded"), "recorded"),
    LOSS_BURST_MS("Model.LossBurstMs", REPSCOPE, number(0, 60_000), "0"),
    OUTAGE_AT_SECONDS("Model.OutageAtSeconds", REPSCOPE, number(0, 1e9), "0"),
    OUTAGE_MS("Model.OutageMs", REPSCOPE, number(0, 1e9), "0"),
    JITTER("Model.Jitter", REPSCOPE, number(0, 1).or("random"), "random"),
    ACK_DELAY_TICKS("Model.AckDelayTicks", REPSCOPE, whole(1, 100_000).or("auto"), "auto"),
    IDLE_PACKETS("Model.IdlePackets", REPSCOPE, FLAG, "true"),
    EXPORT_PATHS("Model.ExportPaths", REPSCOPE, FLAG, "true"),

    LAN_SERVER_MAX_TICK_RATE("LanServerMaxTickRate", DRIVER, wholeFrom(0), "35", Key.ONE_TICK_RATE),
    CLAMP_LISTEN_SERVER_TICK_RATE("bClampListenServerTickRate", DRIVER, FLAG, "false", Key.ONE_TICK_RATE),
    MAX_FPS("t.MaxFPS", CONSOLE, number(-1, 1e6), "0", Key.ONE_TICK_RATE + ", though this can hold a real one lower"),
    NET_CLIENT_TICKS_PER_SECOND("NetClientTicksPerSecond", KeyHome.ENGINE, number(0, 1e9), "200", Key.ALL_SERVED),
    MAX_CONNECTIONS_TO_TICK("net.MaxConnectionsToTickPerServerFrame", CONSOLE, wholeFrom(0), "0", Key.ALL_SERVED),
    REUSE_REPLICATORS(
            "net.ReuseReplicatorsForDormantObjects", CONSOLE, FLAG, "false", "a wake sends a full initial bunch"),
    PUSH_MODEL("net.IsPushModelEnabled", CONSOLE, FLAG, "false", Key.ALL_DIRTY),

    /** It comes first, since a profile resets the keys that were given before it. */
    PKT_EMULATION_PROFILE("PktEmulationProfile", PACKET_SIMULATION, NAME, "Off"),
    PKT_LOSS("PktLoss", PACKET_SIMULATION, number(0, 100), "0"),
    PKT_LAG("PktLag", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_LAG_VARIANCE("PktLagVariance", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_LAG_MIN("PktLagMin", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_LAG_MAX("PktLagMax", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_JITTER("PktJitter", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_INCOMING_LOSS("PktIncomingLoss", PACKET_SIMULATION, number(0, 100), "0"),
    PKT_INCOMING_LAG_MIN("PktIncomingLagMin", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_INCOMING_LAG_MAX("PktIncomingLagMax", PACKET_SIMULATION, whole(0, 60_000), "0"),
    PKT_ORDER("PktOrder", PACKET_SIMULATION, FLAG, "0", "only PktJitter reorders packets"),
    PKT_DUP("PktDup", PACKET_SIMULATION, number(0, 100), "0", "no packet arrives twice");

    /** How the packet simulation keys are spelled at the console and on a game's command line. */
    private static final Pattern EMULATION_PREFIX = Pattern.compile("(?i)^(NetEmulation\\.|-)(?=Pkt)");

    private static final String ALL_DIRTY = "every change counts as marked dirty";
    private static final String NO_FAST_PATH = "the fast shared path is left out";
    private static final String EXACT_DISTANCES = "the grid always tests exact distances";
    private static final String ONE_TICK_RATE = "the server ticks at NetServerMaxTickRate";
    private static final String ALL_SERVED = "every connection is served in every tick";

    private final String engineName;
    private final KeyHome home;

    @SuppressWarnings("ImmutableEnumChecker") // A value type is a pure function.
    private final ValueType type;

    private final String defaultText;
    private final @Nullable String whyUnmodelled;

    Key(String engineName, KeyHome home, ValueType type, String defaultText) {
        this(engineName, home, type, defaultText, null);
    }

    Key(String engineName, KeyHome home, ValueType type, String defaultText, @Nullable String whyUnmodelled) {
        this.engineName = engineName;
        this.home = home;
        this.type = type;
        this.defaultText = defaultText;
        this.whyUnmodelled = whyUnmodelled;
    }

    /** By its own name, or by one that a game gives its graph's console variable. */
    static @Nullable Key find(String name) {
        Key key = EngineNamed.find(values(), EMULATION_PREFIX.matcher(name).replaceFirst(""));
        return key != null ? key : GraphVariables.keyOf(name);
    }

    /** As {@link #find}, refusing an unknown name with the nearest known ones. */
    static Key require(String name) {
        Key key = find(name);
        return key != null ? key : EngineNamed.parse(values(), name, "setting");
    }

    @Override
    public String engineName() {
        return engineName;
    }

    KeyHome home() {
        return home;
    }

    Object parse(String text) {
        return type.parse(text);
    }

    /** Unreal 4.26 raised the rates (B8), and Unreal 5 the reliable buffer. Lyra has a grid of its own (Y46). */
    Object defaultValue(EngineVersion engine, GraphRouting routing) {
        boolean lyra = routing == GraphRouting.LYRA;
        boolean oldRates = !engine.isAtLeast(4, 26);
        return parse(
                switch (this) {
                    case MAX_CLIENT_RATE -> oldRates ? "15000" : defaultText;
                    case MAX_INTERNET_CLIENT_RATE, CONFIGURED_INTERNET_SPEED -> oldRates ? "10000" : defaultText;
                    case CONFIGURED_LAN_SPEED -> oldRates ? "20000" : defaultText;
                    case RELIABLE_BUFFER -> engine.isAtLeast(5, 0) ? defaultText : "256";
                    case GRAPH_ROUTING -> routing.engineName();
                    case GRAPH_BIAS_X -> lyra ? "-150000" : defaultText;
                    case GRAPH_BIAS_Y -> lyra ? "-200000" : defaultText;
                    case GRAPH_DESTRUCT_DISTANCE -> lyra ? "30000" : defaultText;
                    default -> defaultText;
                });
    }

    /** Whether it says which replication system or net driver the game has.  */
    boolean choosesDriver() {
        return switch (this) {
            case REPLICATION, GAME_NET_DRIVER, REPLICATION_DRIVER, REPLICATION_DRIVER_ENABLE, USE_IRIS -> true;
            default -> false;
        };
    }

    /** False for keys that only say what the game is built with, that tune the model, or that the model ignores. */
    boolean shapesTheGame() {
        return this != ENGINE && !choosesDriver() && !tunesTheModel() && whyUnmodelled == null;
    }

    boolean tunesTheModel() {
        return engineName.startsWith("Model.") && this != OUTAGE_MS && this != LOSS_BURST_MS;
    }

    /** Whether it is one of those that PktEmulationProfile stands for. */
    boolean isOfTheEmulation() {
        return home == PACKET_SIMULATION && this != PKT_EMULATION_PROFILE;
    }

    /** What the model does in this key's place; null for a key that it obeys. */
    @Nullable
    String whyUnmodelled() {
        return whyUnmodelled;
    }
}
