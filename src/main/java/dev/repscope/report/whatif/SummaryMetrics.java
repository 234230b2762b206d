package dev.repscope.report.whatif;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.repscope.analysis.Counter;
import dev.repscope.event.InputException;
import dev.repscope.findings.Problem;
import dev.repscope.findings.Severity;
import dev.repscope.report.SummaryJson;
import dev.repscope.text.Units;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.budget.Metrics;
import dev.repscope.whatif.budget.Verdict;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the metrics of a {@code summary.json}. A match goes through the same text as a baseline, so both round alike. */
public final class SummaryMetrics {
    private final Map<?, ?> summary;
    private final Map<String, Double> values = new LinkedHashMap<>();

    private SummaryMetrics(Map<?, ?> summary) {
        this.summary = summary;
    }

    /** Refuses anything but a summary. */
    public static Metrics read(InputStream in) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(in)) {
            if (json.nextToken() != null
                    && value(json) instanceof Map<?, ?> summary
                    && summary.get("totals") instanceof Map
                    && summary.get("schema") instanceof Double schema) {
                if (schema != SummaryJson.SCHEMA) {
                    throw new InputException(
                            "its schema is " + Units.number(schema) + "; expected " + SummaryJson.SCHEMA);
                }
                return new SummaryMetrics(summary).metrics();
            }
        } catch (JsonProcessingException | CharConversionException e) {
            throw new InputException("this is not whole JSON; expected the summary.json that analyze writes", e);
        }
        throw new InputException("this is not a summary; expected the summary.json that analyze writes");
    }

    private Metrics metrics() {
        addNumbers("", object("totals"));
        addNumbers("", object("rates"));
        addExactSaturatedShare();
        values.put("connections", (double) objects("connections").size());
        objects("classes").forEach(each -> addNumbers("classes." + each.get("name") + ".", each));
        Arrays.stream(Severity.values()).forEach(severity -> addFindings("severity", severity.id()));
        Arrays.stream(Problem.values()).forEach(problem -> addFindings("id", problem.id()));

        Map<?, ?> recording = object("recording");
        Map<?, ?> window = object("window");
        double seconds = window.isEmpty()
                ? number(recording.get("seconds"))
                : number(window.get("to")) - number(window.get("from"));
        return new Metrics(
                String.valueOf(recording.get("name")),
                seconds,
                !Boolean.FALSE.equals(recording.get("complete")),
                values,
                conditions());
    }

    private Map<String, String> conditions() {
        Map<String, String> conditions = new TreeMap<>();
        object("settings").forEach((key, value) -> conditions.put("the setting " + key, text(value)));
        conditions.put("its source", text(object("recording").get("source")));
        conditions.put(
                "its connections", Integer.toString(objects("connections").size()));
        conditions.put("--seed", text(summary.get("seed")));
        conditions.put("--from", text(object("window").get("from")));
        return conditions;
    }

    /** A group such as {@code rpcsMissed} also stands for its sum. */
    private void addNumbers(String prefix, Map<?, ?> fields) {
        fields.forEach((name, value) -> {
            if (value instanceof Map<?, ?> group) {
                addNumbers(prefix + name + ".", group);
                values.put(
                        prefix + name,
                        group.values().stream()
                                .mapToDouble(SummaryMetrics::number)
                                .sum());
            } else if (value == null || value instanceof Double) {
                values.put(prefix + name, number(value));
            }
        });
    }

    /** The summary's six decimals would make 0 of one saturated tick in a long match. */
    private void addExactSaturatedShare() {
        double ready = values.getOrDefault(Counter.READY_TICKS.id(), 0d);
        if (ready > 0) {
            values.put(Measure.SATURATED_SHARE.id(), values.getOrDefault(Counter.SATURATED_TICKS.id(), 0d) / ready);
        }
    }

    private void addFindings(String field, String wanted) {
        long count = objects("findings").stream()
                .filter(finding -> wanted.equals(finding.get(field)))
                .count();
        values.put("findings." + wanted, (double) count);
    }

    private Map<?, ?> object(String name) {
        return summary.get(name) instanceof Map<?, ?> object ? object : Map.of();
    }

    private List<Map<?, ?>> objects(String name) {
        List<?> items = summary.get(name) instanceof List<?> list ? list : List.of();
        return items.stream()
                .filter(Map.class::isInstance)
                .<Map<?, ?>>map(Map.class::cast)
                .toList();
    }

    private static double number(@Nullable Object value) {
        return value instanceof Double number && Double.isFinite(number) ? number : Double.NaN;
    }

    private static String text(@Nullable Object value) {
        return value instanceof Double ? Verdict.exactly(number(value)) : Objects.toString(value, "not stated");
    }

    /** The value at the parser's token, as maps, lists and scalars. */
    private static @Nullable Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    json.nextToken();
                    fields.put(name, value(json));
                }
                yield fields;
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(json));
                }
                yield items;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_STRING -> json.getText();
            default -> null;
        };
    }
}
