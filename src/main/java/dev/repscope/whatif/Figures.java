package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Distribution;
import dev.repscope.replication.Miss;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** A value for each measure, of a match or of some classes. It is NaN where there was nothing to measure. */
public final class Figures {
    private final Map<Measure, Double> values = new EnumMap<>(Measure.class);

    private Figures() {}

    /** Of classes, whose bytes are those of their bunches. With no class, every count is 0. */
    static Figures of(List<ClassOutcome> classes) {
        Figures figures = new Figures()
                .put(Measure.BYTES, sum(classes, stats -> stats.counts().bunchBits()) / Byte.SIZE)
                .put(Measure.EVALUATIONS, sum(classes, Counter.EVALUATIONS))
                .put(Measure.PRE_REPLICATIONS, sum(classes, ClassStats::preReplications))
                .put(Measure.REOPENS, sum(classes, Counter.REOPENS))
                .put(Measure.NOTICEABLE_MISSES, sum(classes, Counter.NOTICEABLE_MISSES))
                .put(Measure.OVER_CAP, sum(classes, stats -> stats.counts().rpcsMissed(Miss.OVER_CALL_CAP)))
                .put(Measure.RPCS_DELIVERED, sum(classes, Counter.RPCS_DELIVERED))
                .putDelays(classes);
        return figures.put(Measure.WORK, figures.get(Measure.EVALUATIONS) + figures.get(Measure.PRE_REPLICATIONS));
    }

    static Figures of(Analysis analysis, List<ClassOutcome> classes) {
        return of(classes)
                .put(Measure.BYTES, (double) analysis.totals().get(Counter.BYTES))
                .put(Measure.BYTES_PER_CONNECTION_SECOND, analysis.bytesPerConnectionSecond())
                .put(Measure.PEAK_BYTES_PER_SECOND, (double) analysis.peakBytesPerSecond())
                .put(Measure.SATURATED_TICKS, (double) analysis.totals().get(Counter.SATURATED_TICKS))
                .put(Measure.SATURATED_SHARE, analysis.saturatedShare())
                .put(Measure.OVERFLOWS, analysis.overflows().size());
    }

    public double get(Measure measure) {
        return values.getOrDefault(measure, Double.NaN);
    }

    /** The same, with every count divided. */
    Figures per(double connectionSeconds) {
        Figures scaled = new Figures();
        values.forEach((measure, value) ->
                scaled.put(measure, measure.growsWithTheMatch() ? value / connectionSeconds : value));
        return scaled;
    }

    /** The same, with the staleness, wake delay, starvation and pop-in of these classes alone. */
    Figures withDelaysOf(List<ClassOutcome> classes) {
        Figures narrowed = new Figures();
        narrowed.values.putAll(values);
        return narrowed.putDelays(classes);
    }

    private Figures putDelays(List<ClassOutcome> classes) {
        Distribution staleness = Distribution.ofSeconds();
        Distribution wakeDelay = Distribution.ofSeconds();
        Distribution popIn = Distribution.ofCentimetres();
        double starvation = 0;
        for (ClassOutcome each : classes) {
            staleness.addAll(each.stats().stalenessSeconds());
            wakeDelay.addAll(each.wakeDelaySeconds());
            popIn.addAll(each.stats().popInCm());
            starvation =
                    Math.max(starvation, each.stats().longestStarvationSeconds().value());
        }
        return put(Measure.STALENESS, staleness.percentile(95))
                .put(Measure.WAKE_DELAY, wakeDelay.percentile(95))
                .put(Measure.POP_IN, popIn.percentile(5))
                .put(Measure.STARVATION, starvation);
    }

    private Figures put(Measure measure, double value) {
        values.put(measure, value);
        return this;
    }

    private static double sum(List<ClassOutcome> classes, Counter counter) {
        return sum(classes, stats -> stats.counts().get(counter));
    }

    private static double sum(List<ClassOutcome> classes, ToLongFunction<ClassStats> count) {
        return (double)
                classes.stream().map(ClassOutcome::stats).mapToLong(count).sum();
    }
}
