package dev.repscope.report.whatif;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.analysis.Counter;
import dev.repscope.event.InputException;
import dev.repscope.findings.Problem;
import dev.repscope.findings.Severity;
import dev.repscope.report.SummaryJson;
import dev.repscope.text.Json;
import dev.repscope.text.Units;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.budget.Metrics;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the metrics of a {@code summary.json}. A match goes through the same text as a baseline, so both round alike. */
public final class SummaryMetrics {
    private final JsonNode summary;
    private final Map<String, Double> values = new LinkedHashMap<>();

    private SummaryMetrics(JsonNode summary) {
        this.summary = summary;
    }

    /** Refuses anything but a summary. */
    public static Metrics read(InputStream in) throws IOException {
        JsonNode summary;
        try {
            summary = Json.read(in);
        } catch (JsonProcessingException | CharConversionException e) {
            throw new InputException("this is not whole JSON; expected the summary.json that analyze writes", e);
        }
        if (!summary.path("totals").isObject() || !summary.path("schema").isNumber()) {
            throw new InputException("this is not a summary; expected the summary.json that analyze writes");
        }
        if (number(summary.path("schema")) != SummaryJson.SCHEMA) {
            throw new InputException("its schema is " + summary.path("schema") + "; expected " + SummaryJson.SCHEMA);
        }
        if (summary.hasNonNull("sample")) {
            throw new InputException(
                    "this is an estimate, and a budget needs exact figures; make the summary without --sample");
        }
        return new SummaryMetrics(summary).metrics();
    }

    private Metrics metrics() {
        addNumbers("", summary.path("totals"));
        addNumbers("", summary.path("rates"));
        addNumbers("server.", summary.path("server"));
        addExactSaturatedShare();
        JsonNode connections = summary.path("connections");
        values.put("connections", (double) connections.size());
        values.put(
                Metrics.CONNECTION_SECONDS,
                connections
                        .valueStream()
                        .mapToDouble(each -> number(each.path("seconds")))
                        .sum());
        List<String> classNames = new ArrayList<>();
        for (JsonNode each : summary.path("classes")) {
            String name = each.path("name").asText();
            classNames.add(name);
            addNumbers("classes." + name + ".", each);
            values.put("classes." + name + ".bytes", number(each.path("bunchBits")) / Byte.SIZE);
        }
        Arrays.stream(Severity.values()).forEach(severity -> addFindings("severity", severity.id()));
        Arrays.stream(Problem.values()).forEach(problem -> addFindings("id", problem.id()));
        double lengthSeconds = number(summary.at("/recording/seconds"));
        return new Metrics(
                summary.at("/recording/name").asText(),
                summary.at("/window/to").asDouble(lengthSeconds)
                        - summary.at("/window/from").asDouble(),
                lengthSeconds,
                summary.at("/recording/complete").asBoolean(true),
                classNames,
                values,
                conditions());
    }

    private Map<String, String> conditions() {
        Map<String, String> conditions = new TreeMap<>();
        summary.path("settings").forEachEntry((key, value) -> conditions.put("the setting " + key, text(value)));
        conditions.put("its source", text(summary.at("/recording/source")));
        conditions.put(
                "its connections", Integer.toString(summary.path("connections").size()));
        if (summary.at("/server/scaled").asBoolean()) {
            conditions.put("its milliseconds", "scaled to the capture's");
        }
        conditions.put("--seed", text(summary.path("seed")));
        conditions.put("--from", text(summary.at("/window/from")));
        return conditions;
    }

    /** A group such as {@code rpcsMissed} also stands for its sum, and a range for its high end. */
    private void addNumbers(String prefix, JsonNode fields) {
        fields.forEachEntry((name, value) -> {
            if (value.isObject()) {
                addNumbers(prefix + name + ".", value);
                values.put(
                        prefix + name,
                        value.has("high")
                                ? number(value.path("high"))
                                : value.valueStream()
                                        .mapToDouble(SummaryMetrics::number)
                                        .sum());
            } else if (value.isNull() || value.isNumber()) {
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
        long count = summary.path("findings")
                .valueStream()
                .filter(finding -> wanted.equals(finding.path(field).asText()))
                .count();
        values.put("findings." + wanted, (double) count);
    }

    private static double number(JsonNode value) {
        return value.isNumber() && Double.isFinite(value.doubleValue()) ? value.doubleValue() : Double.NaN;
    }

    private static String text(JsonNode value) {
        return value.isNumber() ? Units.exactly(number(value)) : value.asText("not stated");
    }
}
