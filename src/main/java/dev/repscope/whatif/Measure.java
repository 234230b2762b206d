package dev.repscope.whatif;

import dev.repscope.text.Units;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a what-if weighs: the costs that a setting saves, and the side effects that players feel. */
public enum Measure {
    BYTES("bytes", "Bytes", Growth.COUNT, Units::bytes),
    BYTES_PER_CONNECTION_SECOND("bytesPerConnectionSecond", "Mean per connection", Growth.LEVEL, Units::bytesPerSecond),
    PEAK_BYTES_PER_SECOND("peakBytesPerSecond", "Worst second", Growth.LEVEL, Units::bytesPerSecond),
    SATURATED_TICKS("saturatedTicks", "Saturated ticks", Growth.COUNT, Units::number),
    SATURATED_SHARE("saturatedShare", "Saturated share", Growth.LEVEL, Units::percent),
    EVALUATIONS("evaluations", "Evaluations", Growth.COUNT, Units::number),
    PRE_REPLICATIONS("preReplications", "PreReplication calls", Growth.COUNT, Units::number),
    /** Evaluations plus PreReplication calls. It leaves out most of what the engine does, and only files still hold it. */
    WORK("work", "Evaluations and PreReplication calls", Growth.COUNT, Units::number),

    // The whole server's costs. A time is the middle of its range, which is what what-ifs compare.
    REPLICATION_MS("replicationMs", "Server work", Growth.LEVEL, Units::milliseconds),
    REPLICATION_MS_LOW("replicationMsLow", "Server work, at least", Growth.LEVEL, Units::milliseconds),
    REPLICATION_MS_HIGH("replicationMsHigh", "Server work, at most", Growth.LEVEL, Units::milliseconds),
    /** Unlike the time of a frame, it compares across tick rates. */
    FRAME_SHARE("frameShare", "Share of a frame", Growth.LEVEL, Units::percent),
    FRAME_SHARE_LOW("frameShareLow", "Share of a frame, at least", Growth.LEVEL, Units::percent),
    FRAME_SHARE_HIGH("frameShareHigh", "Share of a frame, at most", Growth.LEVEL, Units::percent),
    BUSY_FRAME_SHARE("busyFrameShare", "Share of a busy frame", Growth.LEVEL, Units::percent),
    BUSY_FRAME_SHARE_LOW("busyFrameShareLow", "Share of a busy frame, at least", Growth.LEVEL, Units::percent),
    BUSY_FRAME_SHARE_HIGH("busyFrameShareHigh", "Share of a busy frame, at most", Growth.LEVEL, Units::percent),
    SERVER_BYTES_PER_SECOND("serverBytesPerSecond", "Server bandwidth", Growth.LEVEL, Units::megabitsPerSecond),
    GIGABYTES_PER_PLAYER_HOUR("gigabytesPerPlayerHour", "Per player-hour", Growth.LEVEL, Units::gigabytes),

    // The side effects.
    STALENESS("stalenessP95Seconds", "Staleness p95", Growth.LEVEL, Measure::seconds),
    /** A lower frequency can move the median and leave the tail, which saturation sets, where it was. */
    MEDIAN_STALENESS("stalenessP50Seconds", "Staleness p50", Growth.LEVEL, Measure::seconds),
    ARRIVAL("arrivalP95Seconds", "Arrival delay p95", Growth.LEVEL, Measure::seconds),
    WAKE_DELAY("wakeDelayP95Seconds", "Wake delay p95", Growth.LEVEL, Measure::seconds),
    STARVATION("longestStarvationSeconds", "Longest starvation", Growth.LEVEL, Measure::seconds),
    POP_IN("popInP5Cm", "Pop-in p5", Growth.LEVEL, Units::metres),
    REOPENS("reopens", "Reopens", Growth.COUNT, Units::number),
    NOTICEABLE_MISSES("noticeableRpcsMissed", "Noticeable missed RPCs", Growth.COUNT, Units::number),
    OVER_CAP("rpcsOverCallCap", "Multicasts over the cap", Growth.COUNT, Units::number),
    RPCS_DELIVERED("rpcsDelivered", "RPCs delivered", Growth.COUNT, Units::number),
    OVERFLOWS("overflows", "Clients kicked by overflow", Growth.COUNT, Units::number),

    // What packet loss costs.
    PACKETS_LOST("packetsLost", "Packets lost", Growth.COUNT, Units::number),
    RESENT("resentBits", "Sent again", Growth.COUNT, Units::bits),
    CALLS_LOST("rpcsPacketLost", "Unreliable RPCs lost", Growth.COUNT, Units::number),
    HOLD_UP("longestHoldUpSeconds", "Longest RPC hold-up", Growth.LEVEL, Measure::seconds),
    NEVER_REPAIRED("valuesNeverRepaired", "Values never repaired", Growth.COUNT, Units::number);

    /** A count grows with the match, and a level does not. */
    private enum Growth {
        COUNT,
        LEVEL
    }

    private final String id;
    private final String label;
    private final Growth kind;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final DoubleFunction<String> unit;

    Measure(String id, String label, Growth kind, DoubleFunction<String> unit) {
        this.id = id;
        this.label = label;
        this.kind = kind;
        this.unit = unit;
    }

    /** As JSON and CSV spell it. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /** With the class whose it is, if any. */
    public String label(@Nullable String className) {
        return className == null ? label : label + " of " + className;
    }

    /** Says what the less obvious measures are, for whatever shows them. */
    public static String glossary() {
        return "Server work is the estimated time that replication takes in a frame; changes are those of the middle of its range. A busy frame is one of the second at the 95th percentile. Staleness runs"
                + " from a property's change to its sending, arrival delay on to the client's having it, and wake delay from a flush to the actor's sending."
                + " Pop-in is how near an actor was when it appeared, so more is better. These are shown for the"
                + " class in which they moved most.";
    }

    /** Whether it is one of the whole server's costs, which a run that counts only some connections lacks. */
    public boolean isOfTheServer() {
        return compareTo(REPLICATION_MS) >= 0 && compareTo(GIGABYTES_PER_PLAYER_HOUR) <= 0;
    }

    /** Whether it is 0 on a link that loses nothing. */
    public boolean isOfLoss() {
        return compareTo(PACKETS_LOST) >= 0;
    }

    /** The low and the high end of an estimate; none for a measure that is exact. */
    public List<Measure> ends() {
        return switch (this) {
            case REPLICATION_MS -> List.of(REPLICATION_MS_LOW, REPLICATION_MS_HIGH);
            case FRAME_SHARE -> List.of(FRAME_SHARE_LOW, FRAME_SHARE_HIGH);
            case BUSY_FRAME_SHARE -> List.of(BUSY_FRAME_SHARE_LOW, BUSY_FRAME_SHARE_HIGH);
            default -> List.of();
        };
    }

    /** Whether it is shown only as part of another's range. */
    public boolean isAnEnd() {
        return Arrays.stream(values()).anyMatch(estimate -> estimate.ends().contains(this));
    }

    public boolean isSideEffect() {
        return compareTo(STALENESS) >= 0;
    }

    /**
     * A percentile over all classes would move with their mix: send less of a quick class, and the slow ones take its
     * place though they are no slower. So these are always those of a named class.
     */
    public boolean isOfOneClass() {
        return this == STALENESS || this == MEDIAN_STALENESS || this == ARRIVAL || this == WAKE_DELAY || this == POP_IN;
    }

    public boolean growsWithTheMatch() {
        return kind == Growth.COUNT;
    }

    public boolean isBetterHigher() {
        return this == POP_IN || this == RPCS_DELIVERED;
    }

    public String format(double value) {
        return unit.apply(value);
    }

    /** To the millisecond in which percentiles are kept, so that one tick always reads the same. */
    private static String seconds(double seconds) {
        return Units.seconds(Math.rint(seconds * 1000) / 1000);
    }
}
