package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Distribution;
import dev.repscope.analysis.cost.MsRange;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.text.Units;
import dev.repscope.traffic.Miss;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A value for each measure, of a match or of a class. It is NaN where there was nothing to measure. */
public final class Figures {
    /** Of a class that the match does not have: every count is 0. */
    static final Figures NONE =
            sumOf(List.of(), UnaryOperator.identity(), PopIns.NONE).put(Measure.REPLICATION_MS, 0);

    /** Percentiles are good to 1% or a millisecond, and two of them are subtracted on each side. */
    private static final double BLUR_SHARE = 0.02;

    private static final double BLUR_SECONDS = 0.002;

    private final Map<Measure, Double> values = new EnumMap<>(Measure.class);
    private final PopIns popIns;

    private Figures(PopIns popIns) {
        this.popIns = popIns;
    }

    /** A class's bytes are those of its bunches. */
    static Figures of(ClassStats stats, Distribution wakeDelaySeconds, Analysis analysis) {
        ServerCost server = analysis.server();
        return sumOf(List.of(stats), analysis::scaledUp, PopIns.of(stats.popInCm()))
                .put(
                        Measure.REPLICATION_MS,
                        server == null
                                ? Double.NaN
                                : server.replicationMs(stats.type()).middle())
                .put(Measure.STALENESS, stats.stalenessSeconds().percentile(95))
                .put(Measure.MEDIAN_STALENESS, stats.stalenessSeconds().percentile(50))
                .put(Measure.ARRIVAL, stats.arrivalSeconds().percentile(95))
                .put(Measure.WAKE_DELAY, wakeDelaySeconds.percentile(95))
                .put(Measure.POP_IN, stats.popInCm().percentile(PopIns.PERCENTILE));
    }

    /** Without the measures that {@linkplain Measure#isOfOneClass only a class has}. */
    static Figures of(Analysis analysis) {
        Counts totals = analysis.scaledUp(analysis.totals());
        return sumOf(analysis.classes(), analysis::scaledUp, PopIns.NONE)
                .put(Measure.BYTES, (double) totals.get(Counter.BYTES))
                .put(Measure.BYTES_PER_CONNECTION_SECOND, analysis.bytesPerConnectionSecond())
                .put(Measure.PEAK_BYTES_PER_SECOND, (double) analysis.peakBytesPerSecond())
                .put(Measure.SATURATED_TICKS, (double) totals.get(Counter.SATURATED_TICKS))
                .put(Measure.SATURATED_SHARE, analysis.saturatedShare())
                .put(Measure.OVERFLOWS, analysis.overflows().size())
                .put(Measure.PACKETS_LOST, (double) totals.get(Counter.PACKETS_LOST))
                .putAll(analysis.server());
    }

    public double get(Measure measure) {
        return values.getOrDefault(measure, Double.NaN);
    }

    /** With its unit, and as a range if it is an estimate. */
    public String spell(Measure measure) {
        List<Measure> ends = measure.ends();
        return ends.isEmpty() ? measure.format(get(measure)) : Units.range(spell(ends.get(0)), spell(ends.get(1)));
    }

    /** Whether the link adds more or less to this class's staleness there. If not, arrival delay only repeats that. */
    boolean hasOtherLinkDelayThan(Figures other) {
        double blurSeconds = BLUR_SECONDS + BLUR_SHARE * Math.max(get(Measure.ARRIVAL), other.get(Measure.ARRIVAL));
        return Math.abs(linkDelaySeconds() - other.linkDelaySeconds()) > blurSeconds;
    }

    PopIns popIns() {
        return popIns;
    }

    /** The same, with every count divided. */
    Figures per(double connectionSeconds) {
        Figures scaled = new Figures(popIns);
        values.forEach((measure, value) ->
                scaled.put(measure, measure.growsWithTheMatch() ? value / connectionSeconds : value));
        return scaled;
    }

    /** The same, but for one value. */
    Figures with(Measure measure, double value) {
        Figures changed = new Figures(popIns);
        changed.values.putAll(values);
        return changed.put(measure, value);
    }

    private double linkDelaySeconds() {
        return get(Measure.ARRIVAL) - get(Measure.STALENESS);
    }

    private Figures put(Measure measure, double value) {
        values.put(measure, value);
        return this;
    }

    private Figures put(Measure estimate, MsRange range, double unitMs) {
        return put(estimate, range.middle() / unitMs)
                .put(estimate.ends().get(0), range.low() / unitMs)
                .put(estimate.ends().get(1), range.high() / unitMs);
    }

    private Figures putAll(@Nullable ServerCost server) {
        if (server == null) {
            return this;
        }
        MsRange replication = server.replicationMs();
        return put(Measure.REPLICATION_MS, replication, 1)
                .put(Measure.FRAME_SHARE, replication, server.frameMs())
                .put(Measure.BUSY_FRAME_SHARE, server.busyReplicationMs(), server.frameMs())
                .put(Measure.SERVER_BYTES_PER_SECOND, server.bytesPerSecond())
                .put(Measure.GIGABYTES_PER_PLAYER_HOUR, server.gigabytesPerPlayerHour());
    }

    private static Figures sumOf(List<ClassStats> classes, UnaryOperator<Counts> scaledUp, PopIns popIns) {
        List<Counts> counts =
                classes.stream().map(ClassStats::counts).map(scaledUp).toList();
        double evaluations = sum(counts, Counter.EVALUATIONS);
        double preReplications = sum(classes, ClassStats::preReplications);
        double starvationSeconds = classes.stream()
                .mapToDouble(stats -> stats.longestStarvationSeconds().value())
                .reduce(0, Math::max);
        double holdUpSeconds =
                classes.stream().mapToDouble(ClassStats::longestHoldUpSeconds).reduce(0, Math::max);
        return new Figures(popIns)
                .put(Measure.RESENT, sum(counts, Counter.RESENT_BITS))
                .put(Measure.CALLS_LOST, sum(counts, each -> each.rpcsMissed(Miss.PACKET_LOST)))
                .put(Measure.HOLD_UP, holdUpSeconds)
                .put(Measure.NEVER_REPAIRED, sum(counts, Counter.VALUES_NEVER_REPAIRED))
                .put(Measure.BYTES, sum(counts, Counts::bunchBits) / Byte.SIZE)
                .put(Measure.EVALUATIONS, evaluations)
                .put(Measure.PRE_REPLICATIONS, preReplications)
                .put(Measure.WORK, evaluations + preReplications)
                .put(Measure.STARVATION, starvationSeconds)
                .put(Measure.REOPENS, sum(counts, Counter.REOPENS))
                .put(Measure.NOTICEABLE_MISSES, sum(counts, Counter.NOTICEABLE_MISSES))
                .put(Measure.OVER_CAP, sum(counts, each -> each.rpcsMissed(Miss.OVER_CALL_CAP)))
                .put(Measure.RPCS_DELIVERED, sum(counts, Counter.RPCS_DELIVERED));
    }

    private static double sum(List<Counts> counts, Counter counter) {
        return sum(counts, each -> each.get(counter));
    }

    private static <T> double sum(List<T> classes, ToLongFunction<T> count) {
        return (double) classes.stream().mapToLong(count).sum();
    }
}
