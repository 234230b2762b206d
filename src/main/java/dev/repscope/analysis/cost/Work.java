package dev.repscope.analysis.cost;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** How often the engine takes each step: in all, or as a mean for a tick. Immutable. */
@SuppressWarnings("EnumOrdinal") // The ordinals index an array that never leaves this class.
public final class Work {
    private static final Step[] STEPS = Step.values();

    public static final Work NONE = of(step -> 0);

    private final double[] counts;

    private Work(double[] counts) {
        this.counts = counts;
    }

    public static Work of(ToDoubleFunction<Step> count) {
        return new Work(Arrays.stream(STEPS).mapToDouble(count).toArray());
    }

    public double get(Step step) {
        return counts[step.ordinal()];
    }

    public Work only(Step kept) {
        return of(step -> step == kept ? get(step) : 0);
    }

    public Work plus(Work other) {
        return of(step -> get(step) + other.get(step));
    }

    public Work minus(Work other) {
        return of(step -> get(step) - other.get(step));
    }

    /** The mean for a tick; none if there was no tick. */
    public Work per(long ticks) {
        return ticks == 0 ? NONE : of(step -> get(step) / ticks);
    }

    /** The time that it takes if each step takes {@code stepMs}. */
    double ms(ToDoubleFunction<Step> stepMs) {
        return Arrays.stream(STEPS)
                .mapToDouble(step -> get(step) * stepMs.applyAsDouble(step))
                .sum();
    }
}
