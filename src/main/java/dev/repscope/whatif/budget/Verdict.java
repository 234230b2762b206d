package dev.repscope.whatif.budget;

import dev.repscope.text.Units;
import dev.repscope.whatif.Shift;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** One budget held against one match. A number that is not known is NaN. */
public record Verdict(Budget budget, double value, double limit, double baseline) {
    /** A budget is unmeasured when there was no sample, as of the staleness of a class that never changed. */
    public enum Status {
        KEPT("kept"),
        BROKEN("BROKEN"),
        UNMEASURED("not measured");

        private final String word;

        Status(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    public Status status() {
        if (Double.isNaN(value) || Double.isNaN(limit)) {
            return Status.UNMEASURED;
        }
        return (budget.isCeiling() ? value <= limit : value >= limit) ? Status.KEPT : Status.BROKEN;
    }

    /** From the baseline, such as "+6.1%". */
    public String change() {
        return Shift.percent(value == baseline ? 0 : (value - baseline) / baseline);
    }

    public String explanation() {
        if (status() == Status.UNMEASURED) {
            return budget.metric() + " has no sample in " + (Double.isNaN(value) ? "this match" : "the baseline");
        }
        return budget.metric() + " is " + exactly(value) + ", and must be at "
                + (budget.isCeiling() ? "most " : "least ") + exactly(limit)
                + (Double.isNaN(baseline) ? "" : "; the baseline has " + exactly(baseline));
    }

    /** With every digit of the summary, so that a broken budget never reads as equal to its limit. */
    public static String exactly(double number) {
        return Double.isNaN(number)
                ? Units.UNKNOWN
                : new DecimalFormat("#,##0.########", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(number);
    }
}
