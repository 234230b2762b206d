package dev.repscope.analysis.cost;

import dev.repscope.text.Units;

/**
 * An estimated time, in milliseconds.
 *
 * @param middle with every step at the middle of its range. Unlike the ends, these add up, so they serve to compare
 */
public record MsRange(double low, double middle, double high) {
    public static final MsRange UNKNOWN = new MsRange(Double.NaN, Double.NaN, Double.NaN);

    public String spell() {
        return Units.range(Units.milliseconds(low), Units.milliseconds(high));
    }

    public String spellShareOf(double wholeMs) {
        return Units.range(Units.percent(low / wholeMs), Units.percent(high / wholeMs));
    }
}
