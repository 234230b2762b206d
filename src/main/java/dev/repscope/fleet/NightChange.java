package dev.repscope.fleet;

import dev.repscope.fleet.Moments.Column;
import dev.repscope.whatif.Shift;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * How one indicator differs between two nights, for matches of the same shape.
 *
 * @param low with {@code high}, bounds the relative change: 0.5 for half as much again. From 0, {@code high} is infinite
 * @param unadjusted the factor by which the nights' shapes still differ, and by which the bounds were widened
 */
public record NightChange(
        Indicator indicator, double before, double after, double low, double high, double unadjusted) {
    /** {@code tail} is the chance that the truth lies beyond either one of the bounds. */
    static NightChange of(Indicator indicator, Column baseline, Column tonight, double tail) {
        double[] shape = AdjustedMean.commonShape(baseline.shapes(), tonight.shapes());
        AdjustedMean before = AdjustedMean.of(baseline, shape);
        AdjustedMean after = AdjustedMean.of(tonight, shape);
        double unadjusted = before.unadjusted() * after.unadjusted();
        double least = 0;
        double most = Double.POSITIVE_INFINITY;
        if (before.value() > 0 && after.value() > 0) {
            double margin = marginOfRatio(before, after, tail);
            least = after.value() / before.value() / margin;
            most = after.value() / before.value() * margin;
        } else if (after.value() > 0) {
            least = timesTheNoise(after, before, tail);
        } else if (before.value() > 0) {
            most = 1 / timesTheNoise(before, after, tail);
        }
        return new NightChange(
                indicator, before.value(), after.value(), least / unadjusted - 1, most * unadjusted - 1, unadjusted);
    }

    /** 0.5 for half as much again; infinite from 0. */
    public double share() {
        return before == after ? 0 : after / before - 1;
    }

    /** "+2% to +9.5%", or "+40% or more" for what is new. */
    public String interval() {
        return Shift.percent(low) + (Double.isInfinite(high) ? " or more" : " to " + Shift.percent(high));
    }

    /**
     * Welch's interval for the logarithm of the ratio, as a factor. A small night can miss the rare matches that make the
     * spread, so neither is taken to vary less than the two together.
     */
    private static double marginOfRatio(AdjustedMean one, AdjustedMean other, double tail) {
        double pooled =
                (one.relativeVariance() * one.degreesOfFreedom() + other.relativeVariance() * other.degreesOfFreedom())
                        / (one.degreesOfFreedom() + other.degreesOfFreedom());
        double first = Math.max(one.relativeVariance(), pooled) * one.leverage();
        double second = Math.max(other.relativeVariance(), pooled) * other.leverage();
        double variance = first + second;
        double degreesOfFreedom = variance
                * variance
                / (first * first / one.degreesOfFreedom() + second * second / other.degreesOfFreedom());
        return degreesOfFreedom > 0 ? Math.exp(criticalT(degreesOfFreedom, tail) * Math.sqrt(variance)) : 1;
    }

    /** A cost over the most that a night with none could have hidden, if it varied as much. */
    private static double timesTheNoise(AdjustedMean some, AdjustedMean none, double tail) {
        double error = Math.sqrt(some.variance() * (some.leverage() + none.leverage()));
        return some.value() / (criticalT(some.degreesOfFreedom() + none.degreesOfFreedom(), tail) * error);
    }

    private static double criticalT(double degreesOfFreedom, double tail) {
        // Without a generator, which is slow to seed and never used.
        return -new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability(tail);
    }
}
