package dev.repscope.whatif.budget;

import dev.repscope.text.Units;
import dev.repscope.whatif.Shift;
import java.util.Comparator;
import java.util.List;

/**
 * One budget held against one match. A number that is not known is NaN.
 *
 * @param metric the budget's own or, for a pattern of classes, that of the class which fared worst
 * @param alsoBroken the metrics of the pattern's other classes that broke it
 */
public record Verdict(
        Budget budget, String metric, double value, double limit, double baseline, List<String> alsoBroken) {
    private static final int OTHERS_NAMED = 5;

    /** A budget is unmeasured when there was no sample, as of the staleness of a class that never changed. */
    public enum Ruling {
        KEPT("kept"),
        BROKEN("BROKEN"),
        UNMEASURED("not measured");

        private final String word;

        Ruling(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    public Ruling status() {
        if (Double.isNaN(value) || Double.isNaN(limit)) {
            return Ruling.UNMEASURED;
        }
        return (budget.isCeiling() ? value <= limit : value >= limit) ? Ruling.KEPT : Ruling.BROKEN;
    }

    /** From the baseline, such as "+6.1%". */
    public String change() {
        return Shift.percent(value == baseline ? 0 : (value - baseline) / baseline);
    }

    public String explanation() {
        if (status() == Ruling.UNMEASURED) {
            return metric + " has no sample in " + (Double.isNaN(value) ? "this match" : "the baseline");
        }
        return metric + " is " + budget.spell(value) + ", and must be at " + (budget.isCeiling() ? "most " : "least ")
                + budget.spell(limit)
                + (Double.isNaN(baseline) ? "" : "; the baseline has " + budget.spell(baseline))
                + (alsoBroken.isEmpty() ? "" : "; also broken: " + Units.list(alsoBroken, OTHERS_NAMED));
    }

    /** Whether the figures are those of one class among a pattern's. */
    public boolean isOfPattern() {
        return !metric.equals(budget.metric());
    }

    /** Of one budget's verdicts, the one furthest past its limit, or else nearest to it. */
    static Verdict worstOf(List<Verdict> verdicts) {
        List<Verdict> worstFirst = verdicts.stream()
                .sorted(Comparator.comparingDouble(Verdict::margin))
                .toList();
        Verdict worst = worstFirst.get(0);
        List<String> others = worstFirst.stream()
                .skip(1)
                .filter(verdict -> verdict.status() == Ruling.BROKEN)
                .map(Verdict::metric)
                .toList();
        return new Verdict(worst.budget, worst.metric, worst.value, worst.limit, worst.baseline, others);
    }

    /** As a share of the limit. It is negative if broken, and NaN, which sorts last, if unmeasured. */
    private double margin() {
        return (budget.isCeiling() ? limit - value : value - limit) / (limit == 0 ? 1 : Math.abs(limit));
    }
}
