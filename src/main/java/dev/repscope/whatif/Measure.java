package dev.repscope.whatif;

import dev.repscope.text.Units;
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
    WORK("work", "Server work", Growth.COUNT, Units::number),

    // The side effects.
    STALENESS("stalenessP95Seconds", "Staleness p95", Growth.LEVEL, Measure::seconds),
    /** A lower frequency can move the median and leave the tail, which saturation sets, where it was. */
    MEDIAN_STALENESS("stalenessP50Seconds", "Staleness p50", Growth.LEVEL, Measure::seconds),
    WAKE_DELAY("wakeDelayP95Seconds", "Wake delay p95", Growth.LEVEL, Measure::seconds),
    STARVATION("longestStarvationSeconds", "Longest starvation", Growth.LEVEL, Measure::seconds),
    POP_IN("popInP5Cm", "Pop-in p5", Growth.LEVEL, Units::metres),
    REOPENS("reopens", "Reopens", Growth.COUNT, Units::number),
    NOTICEABLE_MISSES("noticeableRpcsMissed", "Noticeable missed RPCs", Growth.COUNT, Units::number),
    OVER_CAP("rpcsOverCallCap", "Multicasts over the cap", Growth.COUNT, Units::number),
    RPCS_DELIVERED("rpcsDelivered", "RPCs delivered", Growth.COUNT, Units::number),
    OVERFLOWS("overflows", "Clients kicked by overflow", Growth.COUNT, Units::number);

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
        return "Server work is evaluations of an actor for a connection, plus PreReplication calls. Staleness runs"
                + " from a property's change to its sending, and wake delay from a flush to the actor's sending."
                + " Pop-in is how near an actor was when it appeared, so more is better. These are shown for the"
                + " class in which they moved most.";
    }

    public boolean isSideEffect() {
        return compareTo(STALENESS) >= 0;
    }

    /**
     * A percentile over all classes would move with their mix: send less of a quick class, and the slow ones take its
     * place though they are no slower. So these are always those of a named class.
     */
    public boolean isOfOneClass() {
        return this == STALENESS || this == MEDIAN_STALENESS || this == WAKE_DELAY || this == POP_IN;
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
