package dev.repscope.whatif.budget;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The numbers of one summary, by the names that budgets use.
 *
 * @param values NaN where there was nothing to measure
 * @param conditions whatever should be the same for two summaries to be comparable, by a name for people
 */
public record Metrics(
        String name, double seconds, boolean complete, Map<String, Double> values, Map<String, String> conditions) {
    private static final String TOTALS = "totals.";

    /** Lengths within this share of each other make counts comparable. */
    private static final double SAME_LENGTH = 0.02;

    public Metrics {
        Map<String, Double> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(values);
        values = Collections.unmodifiableMap(anyCase);
    }

    /** Refuses an unknown metric. */
    public double get(String metric) {
        Double value = values.get(plain(metric));
        if (value == null) {
            throw new InputException("unknown metric \"" + metric + "\"" + Names.suggestion(metric, values.keySet()));
        }
        return value;
    }

    public boolean has(String metric) {
        return values.containsKey(plain(metric));
    }

    /** Sentences on why a difference from the baseline may not be the game's doing. */
    public List<String> differencesFrom(Metrics baseline) {
        List<String> differences = new ArrayList<>();
        Set<String> keys = new TreeSet<>(conditions.keySet());
        keys.addAll(baseline.conditions.keySet());
        for (String key : keys) {
            String was = baseline.conditions.getOrDefault(key, "the default");
            String is = conditions.getOrDefault(key, "the default");
            if (!was.equals(is)) {
                differences.add("The baseline differs in " + key + ": " + was + " there, " + is + " here.");
            }
        }
        if (Math.abs(seconds - baseline.seconds) > SAME_LENGTH * baseline.seconds) {
            differences.add("The baseline covers " + Units.seconds(baseline.seconds) + " and this match "
                    + Units.seconds(seconds) + ", so only rates such as bytesPerConnectionSecond are comparable.");
        }
        if (!baseline.complete) {
            differences.add("The baseline comes from an incomplete recording.");
        }
        return differences;
    }

    private static String plain(String metric) {
        return Names.fold(metric).startsWith(TOTALS) ? metric.substring(TOTALS.length()) : metric;
    }
}
