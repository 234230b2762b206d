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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings in force for one run. Immutable. Rates are in bytes a second. */
public final class Settings {
    private final ServerValues values;
    private final ConnectionRate rate;
    private final List<ClassAssignment> classAssignments;
    private final List<OtherDriver> otherDrivers;
    private final List<SettingWarning> warnings;
    private final List<String> userAssignments;

    Settings(Given given) {
        List<ServerAssignment> server = given.assignments(ServerAssignment.class);
        values = new ServerValues(server);
        rate = ConnectionRate.of(server);
        classAssignments = withoutRepeats(given.assignments(ClassAssignment.class));
        otherDrivers = Stream.concat(given.otherDrivers().stream(), OtherDriver.find(values).stream())
                .toList();
        List<SettingWarning> all = new ArrayList<>(given.warnings());
        otherDrivers.forEach(driver -> all.add(driver.warning()));
        all.addAll(new InertSettings(values, rate).find(classAssignments));
        all.sort(Comparator.comparing(SettingWarning::kind));
        warnings = List.copyOf(all);
        userAssignments = Stream.<Assignment>concat(
                        ConnectionRate.asClientsSeeThem(server).all().stream(), classAssignments.stream())
                .filter(assignment -> assignment.origin().isUser())
                .map(Assignment::text)
                .toList();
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

    public boolean legacyRules() {
        return values.isLegacy();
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

    /** The replication system that the game really uses, if it is not the one modelled. */
    public Optional<String> otherDriver() {
        return otherDrivers.stream().map(OtherDriver::name).findFirst();
    }

    public ClassSettings forClass(ActorClass type) {
        return new ClassSettings(type, classAssignments);
    }

    /**
     * Refuses a user's pattern that matched nothing. Classes can be declared at any tick, so call it after the run.
     *
     * @param classes every class of the match, the engine's own included
     */
    public void requireMatches(Collection<ActorClass> classes) {
        for (ClassAssignment given : classAssignments) {
            if (given.origin().isUser() && classes.stream().noneMatch(given::reaches)) {
                List<String> known =
                        classes.stream().flatMap(given::candidateTargets).toList();
                String kind = given.isForMember() ? "member that takes " + given.text() : "class";
                throw new InputException(given.origin().label() + ": \"" + given.target() + "\" matches no " + kind
                        + Names.suggestion(given.target(), known));
            }
        }
    }

    /** Every key that the model obeys and any other that was given, then the class settings in order. */
    public List<SettingEntry> entries() {
        Stream<SettingEntry> server = values.all().stream()
                .filter(value -> value.key().whyUnmodelled() == null || values.isGiven(value.key()))
                .map(value -> SettingEntry.of(
                        value.key() == Key.NET_SPEED ? resultingNetSpeed() : value,
                        values.isGiven(value.key()) && !value.isDefaultValue()));
        return Stream.concat(server, classAssignments.stream().map(value -> SettingEntry.of(value, true)))
                .toList();
    }

    /** The user's settings that took effect, as {@code --set} spells them. {@link SettingsIni} can write them down. */
    public List<String> userAssignments() {
        return userAssignments;
    }

    /** The most important first. */
    public List<SettingWarning> warnings() {
        return warnings;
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
