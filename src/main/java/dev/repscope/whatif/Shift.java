package dev.repscope.whatif;

import dev.repscope.analysis.Units;

/** How one measure moved. */
public record Shift(Measure measure, double before, double after) {
    /** Less than this is the noise of the engine's random delays. */
    private static final double NOTABLE_SHARE = 0.02;

    /** The same move, over and above what that noise would explain. */
    public enum Verdict {
        BETTER,
        SAME,
        WORSE
    }

    public static Shift of(Measure measure, Figures before, Figures after) {
        return new Shift(measure, before.get(measure), after.get(measure));
    }

    /** 0.5 for half as much again; infinite from 0, and NaN if either is unknown. */
    public double share() {
        return before == after ? 0 : (after - before) / before;
    }

    /** Whether it was 0 or unknown on both sides. */
    public boolean isBlank() {
        return !(before > 0) && !(after > 0);
    }

    public Verdict verdict() {
        if (!(Math.abs(share()) >= NOTABLE_SHARE)) {
            return Verdict.SAME;
        }
        return (after > before) == measure.isBetterHigher() ? Verdict.BETTER : Verdict.WORSE;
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
        String from = Double.isNaN(before) ? "none" : measure.format(before);
        String to = Double.isNaN(after) ? "none" : measure.format(after);
        return from.equals(to) ? from : from + " -> " + to;
    }
}
