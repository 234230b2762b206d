package dev.repscope.whatif;

import dev.repscope.analysis.Run;
import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.settings.Wildcard;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A setting and the values that a sweep gives it, as {@code --set} spells them. */
public record Axis(String key, List<String> values) {
    private static final String NUMBER = "\\s*(-?\\d{1,15}(?:\\.\\d{1,9})?|-?\\.\\d{1,9})\\s*";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "\\.\\." + NUMBER + ":" + NUMBER);

    /** Reads {@code KEY=V1,V2,…}, where any value may be a range, {@code FROM..TO:STEP}. */
    public static Axis parse(String text) {
        int equals = text.lastIndexOf('=');
        if (equals < 0) {
            throw new InputException(
                    "\"" + text + "\" is not KEY=VALUES, such as RelevantTimeout=1,2,5 or RelevantTimeout=1..10:1");
        }
        Set<String> values = new LinkedHashSet<>();
        for (String item : text.substring(equals + 1).split(",", -1)) {
            values.addAll(item.contains("..") ? range(item) : List.of(item.strip()));
        }
        Axis axis = new Axis(text.substring(0, equals).strip(), List.copyOf(values));
        // A bad value is better refused now than after the replays before it.
        axis.values().forEach(value -> axis.applyTo(Run.DEFAULT, value));
        return axis;
    }

    /** NaN for a value that is no plain number. */
    public static double numberOf(String value) {
        return value.matches(NUMBER) ? Double.parseDouble(value) : Double.NaN;
    }

    public boolean isNumeric() {
        return values.stream().noneMatch(value -> Double.isNaN(numberOf(value)));
    }

    boolean isPlayers() {
        return key.equalsIgnoreCase("Players");
    }

    Run applyTo(Run run, String value) {
        return run.with(key + "=" + value, "--vary");
    }

    /** Whether this is a setting of that class. */
    boolean reaches(ActorClass type) {
        int colon = key.lastIndexOf(':');
        return colon > 0 && Wildcard.names(key.substring(0, colon).strip(), type);
    }

    private static List<String> range(String text) {
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            throw new InputException("\"" + text + "\" is not a range; expected FROM..TO:STEP, such as 1..10:0.5");
        }
        BigDecimal from = new BigDecimal(range.group(1));
        BigDecimal span = new BigDecimal(range.group(2)).subtract(from);
        BigDecimal step = new BigDecimal(range.group(3)).abs();
        if (step.signum() == 0) {
            throw new InputException("the step of \"" + text + "\" is 0");
        }
        BigDecimal count = span.abs().divideToIntegralValue(step).add(BigDecimal.ONE);
        Sweep.requireFewRuns(count.doubleValue());
        BigDecimal signedStep = span.signum() < 0 ? step.negate() : step;
        return Stream.iterate(from, signedStep::add)
                .limit(count.longValue())
                .map(value -> value.stripTrailingZeros().toPlainString())
                .toList();
    }
}
