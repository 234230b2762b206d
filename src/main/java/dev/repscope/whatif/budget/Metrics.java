package dev.repscope.whatif.budget;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of one summary, by the names that budgets use.
 *
 * @param seconds of the part that is counted
 * @param lengthSeconds of the whole match
 * @param values NaN where there was nothing to measure
 * @param conditions whatever should be the same for two summaries to be comparable, by a name for people
 */
public record Metrics(
        String name,
        double seconds,
        double lengthSeconds,
        boolean complete,
        List<String> classNames,
        Map<String, Double> values,
        Map<String, String> conditions) {
    /** The sum of the connections' times. */
    public static final String CONNECTION_SECONDS = "connectionSeconds";

    private static final String TOTALS = "totals.";
    private static final String RATE = "PerConnectionSecond";

    /** The class's name or pattern, and the field. A name may hold a dot, but not after its last star. */
    private static final Pattern OF_A_CLASS = Pattern.compile("(?is)classes\\.((?:.*\\*)?[^.]*)\\.(.+)");

    /** Lengths within this share of each other make counts comparable. */
    private static final double SAME_LENGTH = 0.02;

    public Metrics {
        Map<String, Double> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(values);
        values = Collections.unmodifiableMap(anyCase);
    }

    /** Refuses an unknown metric. */
    public double get(String metric) {
        Double value = find(plain(metric));
        if (value == null && Names.fold(metric).startsWith("server.") && !has("server.bytesPerSecond")) {
            throw new InputException(metric + " is the whole server's, and --connection counts only a part");
        }
        if (value == null) {
            throw new InputException("unknown metric \"" + metric + "\"" + Names.suggestion(metric, values.keySet()));
        }
        return value;
    }

    public boolean has(String metric) {
        return find(plain(metric)) != null;
    }

    /** The metric itself or, for {@code classes.PATTERN.FIELD}, that of each class which matches. */
    List<String> namedBy(String metric) {
        Matcher ofClass = OF_A_CLASS.matcher(metric);
        if (has(metric) || !ofClass.matches()) {
            return List.of(metric);
        }
        List<String> matching = classNames.stream()
                .filter(name -> Stream.of("", "_C")
                        .anyMatch(blueprint ->
                                FilenameUtils.wildcardMatch(name, ofClass.group(1) + blueprint, IOCase.INSENSITIVE)))
                .map(name -> "classes." + name + "." + ofClass.group(2))
                .toList();
        return matching.isEmpty() ? List.of(metric) : matching;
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

    /** Any count has a rate, such as {@code reopensPerConnectionSecond}. It is rounded as the summary's own are. */
    private @Nullable Double find(String metric) {
        if (values.containsKey(metric) || !Names.fold(metric).endsWith(Names.fold(RATE))) {
            return values.get(metric);
        }
        String counted = metric.substring(0, metric.length() - RATE.length());
        Double count = values.get(counted);
        if (count == null
                || !Set.of(MetricUnit.BYTES, MetricUnit.BITS, MetricUnit.COUNT).contains(MetricUnit.of(counted))) {
            return null;
        }
        double rate = count / values.getOrDefault(CONNECTION_SECONDS, Double.NaN);
        return Double.isFinite(rate) ? Double.parseDouble(Decimals.spell(rate)) : Double.NaN;
    }

    private static String plain(String metric) {
        return Names.fold(metric).startsWith(TOTALS) ? metric.substring(TOTALS.length()) : metric;
    }
}
