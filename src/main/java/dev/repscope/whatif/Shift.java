package dev.repscope.whatif;

import dev.repscope.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * How one measure moved.
 *
 * @param className null for a figure of the match
 * @param incidental whether it moved only with the number of its samples, and so is neither better nor worse
 */
public record Shift(
        Measure measure,
        double before,
        double after,
        @Nullable String className,
        boolean incidental) {
    /** Less than this is the noise of the engine's random delays. */
    static final double NOTABLE_SHARE = 0.02;

    /** The same move, over and above what that noise would explain. */
    public enum Trend {
        BETTER,
        SAME,
        WORSE
    }

    public static Shift of(Measure measure, Figures before, Figures after) {
        return new Shift(measure, before.get(measure), after.get(measure), null, false);
    }

    public String label() {
        return measure.label(className);
    }

    /** 0.5 for half as much again; infinite from 0, and NaN if either is unknown. */
    public double share() {
        return before == after ? 0 : (after - before) / before;
    }

    /** Whether it was 0 or unknown on both sides. */
    public boolean isBlank() {
        return !(before > 0) && !(after > 0);
    }

    public Trend verdict() {
        if (incidental || !(Math.abs(share()) >= NOTABLE_SHARE)) {
            return Trend.SAME;
        }
        return (after > before) == measure.isBetterHigher() ? Trend.BETTER : Trend.WORSE;
    }

    /** Whether it is a side effect that got worse, or that was measured only afterwards. */
    boolean isHarm() {
        return measure.isSideEffect() && (verdict() == Trend.WORSE || (Double.isNaN(before) && !isBlank()));
    }

    /** "-12.5%", "+3%", "0%", "new", or a dash. */
    public String percent() {
        return percent(share());
    }

    /** A signed share, to a tenth of a percent. */
    public static String percent(double share) {
        if (Double.isInfinite(share)) {
            return "new";
        }
        double rounded = Math.rint(share * 1000) / 1000;
        // Only what is gone altogether may read as -100%.
        return (rounded > 0 ? "+" : "") + Units.percent(share > -1 ? Math.max(rounded, -0.999) : rounded);
    }

    /** "0.033 s -> 0.1 s", or the one value if both read the same. */
    public String fromTo() {
        String from = Double.isNaN(before) ? "no sample" : measure.format(before);
        String to = Double.isNaN(after) ? "no sample" : measure.format(after);
        return from.equals(to) ? from : from + " -> " + to;
    }
}
