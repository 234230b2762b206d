package dev.repscope.whatif.budget;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.text.ShellWord;
import dev.repscope.text.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A bound on one metric: {@code METRIC:max=N} or {@code METRIC:min=N}. In place of N may stand {@code baseline},
 * {@code baseline+N}, {@code baseline+Npct} or, for short, {@code +Npct}, and the same with a minus. {@code <=},
 * {@code >=} and {@code %} mean the same, but not every shell passes them on.
 *
 * @param text as the user wrote it
 * @param baselineFactor what the baseline's value is multiplied by; null for an absolute budget
 * @param amount what is added to that
 */
public record Budget(
        String text,
        String metric,
        boolean isCeiling,
        @Nullable BigDecimal baselineFactor,
        BigDecimal amount) {
    private static final String NUMBER = "(?:\\d{1,18}(?:\\.\\d{1,18})?|\\.\\d{1,18})(?:e[+-]?\\d{1,2})?";
    private static final Pattern BOUND = Pattern.compile("(baseline)?\\s*(?:([+-]?)\\s*(" + NUMBER + ")\\s*(%|pct|))?");
    private static final Pattern OPERATOR = Pattern.compile("(?i)(?:[<>]|:\\s*+(?:max|min)\\s*+)=(?=[^=]*+$)");

    public static Budget parse(String written) {
        String text = written.strip();
        Matcher operator = OPERATOR.matcher(text);
        Matcher bound = BOUND.matcher(boundOf(text));
        if (!operator.find()
                || operator.start() == 0
                || !bound.matches()
                || bound.group().isEmpty()) {
            throw notABudget(text);
        }
        String metric = text.substring(0, operator.start()).strip();
        boolean isCeiling =
                operator.group().equals("<=") || Names.fold(operator.group()).contains("max");
        if (bound.group(3) == null) {
            return new Budget(text, metric, isCeiling, BigDecimal.ONE, BigDecimal.ZERO);
        }
        boolean signed = !bound.group(2).isEmpty();
        boolean percent = !bound.group(4).isEmpty();
        BigDecimal number = new BigDecimal(bound.group(2) + bound.group(3)).movePointLeft(percent ? 2 : 0);
        if (signed && (percent || bound.group(1) != null)) {
            return percent
                    ? new Budget(text, metric, isCeiling, BigDecimal.ONE.add(number), BigDecimal.ZERO)
                    : new Budget(text, metric, isCeiling, BigDecimal.ONE, number);
        }
        if (bound.group(1) != null || (percent && MetricUnit.of(metric) != MetricUnit.SHARE)) {
            throw notABudget(text);
        }
        return new Budget(text, metric, isCeiling, null, number);
    }

    /** One a line. A line that starts with {@code #} is a comment, as is the rest of one after a space and a {@code #}. */
    public static List<Budget> parseAll(String text, String fileName) {
        List<Budget> budgets = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceFirst("(?s)(^|\\s)#.*", "");
            try {
                if (!line.isBlank()) {
                    budgets.add(parse(line));
                }
            } catch (InputException e) {
                throw e.at(fileName + ":" + (i + 1));
            }
        }
        return budgets;
    }

    public boolean isRelative() {
        return baselineFactor != null;
    }

    /** A value of its metric, with its unit. A share is a percentage if the budget was written with one. */
    public String spell(double value) {
        MetricUnit unit = MetricUnit.of(metric);
        boolean percent = unit == MetricUnit.SHARE && isPercentage() && !Double.isNaN(value);
        return percent ? Units.exactly(100 * value) + "%" : unit.spell(value);
    }

    boolean isPercentage() {
        return bound().endsWith("%") || bound().endsWith("pct");
    }

    /** What follows the operator, in lower case. */
    String bound() {
        return boundOf(text);
    }

    /** The same budget with another bound, for any shell. */
    String respelt(String bound) {
        return ShellWord.quoted(metric + (isCeiling ? ":max=" : ":min=") + bound);
    }

    /** In decimals, so that a value exactly on the limit keeps the budget. NaN if it rests on an unknown baseline. */
    double limit(double baseline) {
        if (baselineFactor == null) {
            return amount.doubleValue();
        }
        return Double.isNaN(baseline)
                ? Double.NaN
                : BigDecimal.valueOf(baseline)
                        .multiply(baselineFactor)
                        .add(amount)
                        .doubleValue();
    }

    private static String boundOf(String text) {
        return Names.fold(text.substring(text.lastIndexOf('=') + 1).strip());
    }

    private static InputException notABudget(String text) {
        return new InputException("\"" + text + "\" is not a budget; expected METRIC:max=N or METRIC:min=N, such as"
                + " saturatedTicks:max=0, or against a baseline bytes:max=+5pct");
    }
}
