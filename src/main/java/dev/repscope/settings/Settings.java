package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings in force for one run. Immutable. Rates are in bytes a second. */
public final class Settings {
    private final LayerContents contents;
    private final LowerBounds bounds;
    private final @Nullable String recordedDriver;
    private final List<ActorClass> classes;
    private final ServerValues values;
    private final ConnectionRate rate;
    private final SystemChoice system;
    private final List<ClassAssignment> classAssignments;
    private final List<SettingWarning> warnings;

    /** @param classes those of the match, or none while they are not known */
    Settings(LayerContents contents, LowerBounds bounds, @Nullable String recordedDriver, List<ActorClass> classes) {
        this.contents = contents;
        this.bounds = bounds;
        this.recordedDriver = recordedDriver;
        this.classes = classes;
        List<ServerAssignment> server = contents.assignments(ServerAssignment.class);
        values = new ServerValues(server);
        rate = ConnectionRate.of(server);
        system = SystemChoice.of(values, recordedDriver);
        classAssignments = withoutRepeats(contents.assignments(ClassAssignment.class));
        warnings = collectWarnings();
    }

    /**
     * These settings for a match whose classes are known, which is after the run, since they can be declared at any
     * tick. Its {@link #warnings}, {@link #observations} and {@link #valuesOf} cover the classes too.
     *
     * @param matchClasses every class of the match, the engine's own included
     * @throws InputException if a pattern on the command line matches nothing
     */
    public Settings forMatch(Collection<ActorClass> matchClasses) {
        requireMatches(matchClasses);
        return new Settings(contents, bounds, recordedDriver, List.copyOf(matchClasses));
    }

    /** NetServerMaxTickRate. */
    public double tickRateHz() {
        return values.number(Key.NET_SERVER_MAX_TICK_RATE);
    }

    /** Infinite when there is no limit (B5). */
    public double maxNetTickRateHz() {
        double limit = values.number(Key.MAX_NET_TICK_RATE);
        return limit > 0 ? limit : Double.POSITIVE_INFINITY;
    }

    public double relevantTimeoutSeconds() {
        return values.number(Key.RELEVANT_TIMEOUT);
    }

    public double spawnPrioritySeconds() {
        return values.number(Key.SPAWN_PRIORITY_SECONDS);
    }

    public double keepAliveSeconds() {
        return values.number(Key.KEEP_ALIVE_TIME);
    }

    public boolean distanceBasedRelevancy() {
        return values.flag(Key.DISTANCE_BASED_RELEVANCY);
    }

    public boolean adaptiveFrequency() {
        return values.flag(Key.ADAPTIVE_FREQUENCY);
    }

    public boolean randomUpdateDelay() {
        return !values.flag(Key.DISABLE_RANDOM_DELAY);
    }

    public boolean dormancyEnabled() {
        return values.flag(Key.DORMANCY_ENABLE);
    }

    public double dormancyHysteresisSeconds() {
        return values.number(Key.DORMANCY_HYSTERESIS);
    }

    public int maxRpcPerNetUpdate() {
        return values.integer(Key.MAX_RPC_PER_NET_UPDATE);
    }

    public boolean reliableMulticastToNonRelevant() {
        return values.flag(Key.RELIABLE_MULTICAST_TO_NON_RELEVANT);
    }

    public boolean discardTornOffRpcs() {
        return values.flag(Key.DISCARD_TORN_OFF_RPCS);
    }

    /** The number of pieces from which a split bunch is reliable (W9); out of reach when 0 has turned that off. */
    public int partialBunchReliableThreshold() {
        int pieces = values.integer(Key.PARTIAL_BUNCH_RELIABLE_THRESHOLD);
        return pieces > 0 ? pieces : Integer.MAX_VALUE;
    }

    public int maxBunchBytes() {
        return values.integer(Key.MAX_BUNCH_BYTES);
    }

    public EngineVersion engine() {
        return values.engine();
    }

    /** Whether the rules of Unreal 4 apply. */
    public boolean legacyRules() {
        return !engine().isAtLeast(5, 0);
    }

    public int reliableBuffer() {
        return values.integer(Key.RELIABLE_BUFFER);
    }

    /** The value of every random draw (T5), if it is fixed. */
    public OptionalDouble fixedJitter() {
        return values.isNumber(Key.JITTER) ? OptionalDouble.of(values.number(Key.JITTER)) : OptionalDouble.empty();
    }

    /** Empty when the round trip decides (T6). */
    public OptionalInt ackDelayTicks() {
        Key key = Key.ACK_DELAY_TICKS;
        return values.isNumber(key) ? OptionalInt.of(values.integer(key)) : OptionalInt.empty();
    }

    /** The most that are to be connected at once; empty for those that were recorded. */
    public OptionalInt players() {
        return values.isNumber(Key.PLAYERS) ? OptionalInt.of(values.integer(Key.PLAYERS)) : OptionalInt.empty();
    }

    public boolean idlePackets() {
        return values.flag(Key.IDLE_PACKETS);
    }

    public boolean exportPaths() {
        return values.flag(Key.EXPORT_PATHS);
    }

    public double rttMs(double recorded) {
        return values.isNumber(Key.RTT_MS) ? values.number(Key.RTT_MS) : recorded;
    }

    /** A connection's CurrentNetSpeed (B6, Z26), before any sharing by a listen server. */
    public int netSpeed(@Nullable Integer recorded) {
        return recorded != null && keepsRecordedNetSpeed() ? recorded : rate.bytesPerSecond();
    }

    /** Whether a connection that has a recorded rate keeps it. */
    public boolean keepsRecordedNetSpeed() {
        return !rate.overrulesRecording();
    }

    /** The key that decides {@code netSpeed(null)}. Its source is that of the {@code NetSpeed} entry. */
    public String rateLimitingKey() {
        return rate.limit().name();
    }

    /** That key with its source, such as {@code MaxClientRate (DefaultEngine.ini:12)}. */
    public String rateLimit() {
        return rate.describeLimit();
    }

    /** Whether B7 applies. */
    public boolean sharesListenBandwidth() {
        return values.flag(Key.LISTEN_SERVER) && !values.flag(Key.LAN) && !values.isNumber(Key.NET_SPEED);
    }

    /** Each player's part of TotalNetBandwidth (B7). */
    public int listenShare(int players) {
        int share = values.integer(Key.TOTAL_NET_BANDWIDTH) / Math.max(1, players);
        int least = values.integer(Key.MIN_DYNAMIC_BANDWIDTH);
        return share < least ? least : Math.min(share, maxDynamicBandwidth());
    }

    public int maxDynamicBandwidth() {
        return values.integer(Key.MAX_DYNAMIC_BANDWIDTH);
    }

    public ReplicationKind replication() {
        return system.kind();
    }

    public LinkSettings link() {
        return LinkSettings.of(values);
    }

    public GraphSettings graph() {
        return GraphSettings.of(values);
    }

    public IrisSettings iris() {
        return IrisSettings.of(values);
    }

    /** What the game really replicates with, if that is not modelled. */
    public Optional<String> otherDriver() {
        return OtherDriver.find(values, system, recordedDriver).stream()
                .map(OtherDriver::name)
                .findFirst();
    }

    /** The ini section of the net driver in use, without its brackets. */
    public String driverSection() {
        return values.driver().section();
    }

    /** Where a game sets a key of the server, and the lines to write there. */
    public List<String> howToSet(String key, String value) {
        KeyHome home = Key.require(key).home();
        if (home == KeyHome.GRAPH) {
            return List.of("In the graph's code, or its console variable: " + key.substring(key.indexOf('.') + 1)
                    + " = " + value);
        }
        boolean ofDriver = home == KeyHome.DRIVER;
        return List.of(
                "In DefaultEngine.ini" + (ofDriver ? ", under the net driver's section:" : ":"),
                "[" + (ofDriver ? driverSection() : home.section()) + "]",
                key + "=" + value);
    }

    public ClassSettings forClass(ActorClass type) {
        return new ClassSettings(type, classAssignments, bounds.of(type));
    }

    /** Refuses a pattern on the command line that matches none of the classes. */
    public void requireMatches(Collection<ActorClass> matchClasses) {
        new ClassTargets(classAssignments, matchClasses).requireMatches();
    }

    /** Every key that the system in force obeys and any other that was given, then the class settings in order. */
    public List<SettingEntry> entries() {
        Stream<SettingEntry> server = values.all().stream()
                .map(ServerAssignment::key)
                .filter(key -> values.isGiven(key)
                        || (key.whyUnmodelled() == null
                                && !key.isOfTheEmulation()
                                && SystemKeys.reads(replication(), key)))
                .map(key -> SettingEntry.of(inForce(key), differsFromDefault(key)));
        return Stream.concat(server, classAssignments.stream().map(value -> SettingEntry.of(value, true)))
                .toList();
    }

    /** Whether both give the game the same values, so that neither is a what-if of the other. */
    public boolean describesSameGameAs(Settings other) {
        return replication() == other.replication()
                && gameValues().equals(other.gameValues())
                && keepsRecordedNetSpeed() == other.keepsRecordedNetSpeed();
    }

    /** The lower bounds that the match shows: the server's, then those of each class. */
    public List<ObservedSetting> observations() {
        return Stream.concat(bounds.judge(values, rate), judgeClassBounds())
                .map(LowerBounds.Judged::observed)
                .toList();
    }

    /**
     * The different values that a key has: one, or for a pattern as many as its classes or members have.
     *
     * @param keyOrAssignment such as {@code RelevantTimeout} or {@code BP_Loot*:NetPriority=2}
     */
    public List<String> valuesOf(String keyOrAssignment) {
        String name = keyOf(keyOrAssignment);
        int colon = name.lastIndexOf(':');
        if (colon < 0) {
            return List.of(ValueType.format(inForce(Key.require(name)).value()));
        }
        String key = ClassAssignment.keyNamed(name.substring(colon + 1).strip());
        Stream<ClassAssignment> found = new ClassTargets(classAssignments, classes)
                .inForce(name.substring(0, colon).strip(), key, this::forClass);
        return found.map(value -> ValueType.format(value.value())).distinct().toList();
    }

    /** Why the value given to a key changes nothing in the figures; empty if it can change them. */
    public Optional<String> whyInert(String keyOrAssignment) {
        String name = keyOf(keyOrAssignment);
        Key key = Key.find(name);
        InertSettings inert = new InertSettings(values, rate, replication());
        Optional<SettingWarning> warning = key != null
                ? inert.check(values.get(key))
                : classAssignments.stream()
                        .filter(given -> given.name().equalsIgnoreCase(name))
                        .findFirst()
                        .flatMap(inert::check);
        return warning.map(SettingWarning::sentence);
    }

    /** What {@code --ini} and {@code --set} gave, as the latter spells it. {@link SettingsIni} can write it down. */
    public List<String> userAssignments() {
        ServerValues effective = ConnectionRate.asClientsSeeThem(contents.assignments(ServerAssignment.class));
        return Stream.<Assignment>concat(effective.all().stream(), classAssignments.stream())
                .filter(assignment -> assignment.origin().isUser())
                .map(Assignment::text)
                .toList();
    }

    /** The values that describe the engine or tune the model and not the game, as {@code --set} spells them. */
    public List<String> modelAssignments() {
        return values.all().stream()
                .filter(value -> values.isGiven(value.key())
                        && (value.key() == Key.ENGINE || value.key().tunesTheModel()))
                .map(Assignment::text)
                .toList();
    }

    /** The most important first. */
    public List<SettingWarning> warnings() {
        return warnings;
    }

    /** Those of the {@link #warnings} that {@link #forMatch} adds, for a caller that has shown the others already. */
    public List<SettingWarning> classWarnings() {
        if (classes.isEmpty()) {
            return List.of();
        }
        Stream<SettingWarning> contradictions = bounds.warnings(judgeClassBounds()).stream();
        return Stream.concat(contradictions, new ClassTargets(classAssignments, classes).notes())
                .toList();
    }

    private List<SettingWarning> collectWarnings() {
        List<SettingWarning> all = new ArrayList<>(contents.warnings());
        OtherDriver.find(values, system, recordedDriver).forEach(driver -> all.add(driver.warning(replication())));
        system.noteOnRouting(values).ifPresent(all::add);
        EmulationNotes.onFiles(values).ifPresent(all::add);
        if (values.driver().isTransportByName()) {
            all.add(SettingWarning.about(
                    values.get(Key.GAME_NET_DRIVER),
                    SettingWarning.Kind.NOTE,
                    "is taken, by its name, for a transport that replicates as the default driver does"));
        }
        all.addAll(new InertSettings(values, rate, replication()).find(classAssignments));
        all.addAll(bounds.warnings(bounds.judge(values, rate)));
        all.addAll(classWarnings());
        all.sort(Comparator.comparing(SettingWarning::kind));
        return List.copyOf(all);
    }

    private Stream<LowerBounds.Judged> judgeClassBounds() {
        return classes.stream()
                .filter(type -> !bounds.of(type).isEmpty())
                .flatMap(type -> bounds.judge(type, forClass(type), distanceBasedRelevancy()));
    }

    private Set<String> gameValues() {
        Stream<ServerAssignment> server = values.all().stream()
                .filter(value -> value.key().shapesTheGame() && !values.hasDefaultValue(value.key()));
        return Stream.<Assignment>concat(server, classAssignments.stream())
                .filter(value -> SystemKeys.reads(replication(), value))
                .map(Assignment::text)
                .collect(Collectors.toSet());
    }

    private ServerAssignment inForce(Key key) {
        return switch (key) {
            case NET_SPEED -> resultingNetSpeed();
            case REPLICATION -> system.asAssignment();
            default -> values.get(key);
        };
    }

    private boolean differsFromDefault(Key key) {
        return key == Key.REPLICATION ? replication() != ReplicationKind.DEFAULT : !values.hasDefaultValue(key);
    }

    private static String keyOf(String keyOrAssignment) {
        int equals = keyOrAssignment.lastIndexOf('=');
        return (equals < 0 ? keyOrAssignment : keyOrAssignment.substring(0, equals)).strip();
    }

    private ServerAssignment resultingNetSpeed() {
        return new ServerAssignment(
                Key.NET_SPEED, (double) rate.bytesPerSecond(), rate.limit().origin());
    }

    /** Keeps the last value given under each name, at that one's place in the order. */
    private static List<ClassAssignment> withoutRepeats(List<ClassAssignment> assignments) {
        Map<String, ClassAssignment> byName = new LinkedHashMap<>();
        for (ClassAssignment assignment : assignments) {
            String name = Names.fold(assignment.name());
            byName.remove(name);
            byName.put(name, assignment);
        }
        return List.copyOf(byName.values());
    }
}
