package dev.repscope.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.PerSecond;
import dev.repscope.event.InputException;
import dev.repscope.text.Json;
import dev.repscope.text.SavedText;
import dev.repscope.whatif.DeclarationChanges;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads summaries, and writes the small ones, which keep the shape of {@code summary.json}. */
public final class SummaryFormat {
    static final String BYTES_HISTOGRAM = "bytesPerSecondHistogram";
    static final String STALENESS_HISTOGRAM = "stalenessMsHistogram";
    static final String DECLARED = "declared";
    static final String WORST_SECOND = "worstSecond";

    private static final int SCHEMA = 1;
    private static final int MAX_MEBIBYTES = 64;
    private static final double MAX_NUMBER = 1e18;
    private static final String EXPECTED = "; expected a summary that analyze or fleet wrote";

    /** The fields that a small summary keeps of each part, by the part's pointer. */
    private static final Map<String, List<String>> KEPT = Map.of(
            "",
            List.of(
                    "schema",
                    "recording",
                    "replication",
                    "seed",
                    "window",
                    "sample",
                    "estimate",
                    "connectionsLeftOut",
                    "settings",
                    "caveats",
                    "unchecked",
                    "totals",
                    "rates",
                    "server",
                    "connections",
                    "classes",
                    "members",
                    "findings",
                    "warnings",
                    "origin",
                    BYTES_HISTOGRAM),
            "/server",
            List.of("bytesPerSecond", "gigabytesPerPlayerHour", "replicationMs", "busyReplicationMs", "frameMs"),
            "/connections",
            List.of(
                    "id",
                    "name",
                    "seconds",
                    "bytes",
                    "saturatedTicks",
                    "readyTicks",
                    "noticeableRpcsMissed",
                    "p95BytesPerSecond",
                    "peakBytesPerSecond",
                    WORST_SECOND),
            "/classes",
            List.of(
                    "name",
                    "actors",
                    "bunchBits",
                    "evaluations",
                    "emptyEvaluations",
                    "preReplications",
                    "opens",
                    "reopens",
                    "rpcsDelivered",
                    "noticeableRpcsMissed",
                    "stalenessP50Seconds",
                    "stalenessP95Seconds",
                    "arrivalP95Seconds",
                    "popInP5Cm",
                    "longestHoldUpSeconds",
                    "longestStarvationSeconds",
                    STALENESS_HISTOGRAM,
                    DECLARED),
            "/findings",
            List.of("id", "severity", "class", "title"));

    private SummaryFormat() {}

    /** Refuses anything but a whole summary, and names the file and the field at fault. */
    public static MatchSummary read(MatchStore store, String file) throws IOException {
        try (InputStream in = store.open(file)) {
            return read(in);
        } catch (InputException e) {
            throw e.at(file);
        }
    }

    static MatchSummary read(InputStream in) throws IOException {
        byte[] saved = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
        if (saved.length > MAX_MEBIBYTES << 20) {
            throw new InputException("this is over " + MAX_MEBIBYTES + " MiB" + EXPECTED);
        }
        JsonNode json;
        try {
            json = Json.read(new ByteArrayInputStream(SavedText.decode(saved).getBytes(UTF_8)));
        } catch (JsonProcessingException | CharConversionException e) {
            throw new InputException("this is not whole JSON" + EXPECTED, e);
        }
        if (!(json instanceof ObjectNode summary) || !json.path("totals").isObject()) {
            throw new InputException("this is not a summary" + EXPECTED);
        }
        if (json.path("schema").asDouble() != SCHEMA) {
            throw new InputException("its schema is " + json.path("schema").asText("missing") + "; expected " + SCHEMA);
        }
        check(summary);
        return new MatchSummary(summary);
    }

    /**
     * Adds to a match's {@code summary.json} what only its analysis knows. It goes through that text, so that a match and
     * its summary round alike.
     */
    public static MatchSummary of(
            byte[] summaryJson, Analysis analysis, List<String> warnings, MatchSummary.Provenance provenance)
            throws IOException {
        ObjectNode json = (ObjectNode) Json.read(new ByteArrayInputStream(summaryJson));
        json.putPOJO("warnings", warnings).putPOJO("origin", provenance);

        Map<Long, ConnectionStats> connections =
                analysis.connections().stream().collect(Collectors.toMap(ConnectionStats::id, each -> each));
        ValueCounts bytesPerSecond = new ValueCounts();
        for (JsonNode entry : json.path("connections")) {
            ConnectionStats connection = connections.get(entry.path("id").asLong());
            if (connection != null) {
                connection.bytesPerSecond().values().forEach(bytes -> bytesPerSecond.add(bytes, 1));
                ((ObjectNode) entry).put(WORST_SECOND, worstSecondOf(connection));
            }
        }
        json.putPOJO(BYTES_HISTOGRAM, bytesPerSecond.counts());

        Map<String, ClassStats> classes =
                analysis.classes().stream().collect(Collectors.toMap(ClassStats::name, each -> each));
        for (JsonNode entry : json.path("classes")) {
            ClassStats stats = classes.get(entry.path("name").asText());
            if (stats != null) {
                ValueCounts stalenessMs = new ValueCounts();
                stats.stalenessSeconds().countsBySteps().forEach(stalenessMs::add);
                ((ObjectNode) entry)
                        .putPOJO(STALENESS_HISTOGRAM, stalenessMs.counts())
                        .putPOJO(
                                DECLARED,
                                DeclarationChanges.declarationsOf(
                                        stats.type(), !analysis.match().assumesClassSettings()));
            }
        }
        return read(new ByteArrayInputStream(small(json)));
    }

    /** Without what no fleet and no comparison reads. */
    static byte[] small(JsonNode summary) {
        JsonNode json = summary.deepCopy();
        KEPT.forEach((pointer, fields) -> {
            JsonNode part = json.at(pointer);
            for (JsonNode entry : part.isArray() ? part : List.of(part)) {
                if (entry instanceof ObjectNode object) {
                    object.retain(fields);
                }
            }
        });
        return (Json.compact(json) + "\n").getBytes(UTF_8);
    }

    /** The one with the most saturated ticks, or else with the most bytes. */
    private static int worstSecondOf(ConnectionStats connection) {
        PerSecond measure = connection.saturatedTicks().peak() > 0 ? connection.saturatedTicks() : connection.bytes();
        long peak = measure.peak();
        int second = measure.firstSecond();
        while (measure.at(second) < peak) {
            second++;
        }
        return second;
    }

    private static void check(JsonNode json) {
        require(json, "", JsonNode::isTextual, "text", "recording/name");
        require(
                json,
                "",
                JsonNode::isNumber,
                "a number",
                "recording/seconds",
                "recording/ticks",
                "window/from",
                "window/to",
                "totals/bytes");
        require(json, "", JsonNode::isArray, "a list", "connections", "classes");
        for (String optional : List.of("members", "findings")) {
            require(json, "", list -> list.isArray() || !json.hasNonNull(optional), "a list", optional);
        }
        requireOfEach(json, "connections", JsonNode::isNumber, "a number", "id", "seconds");
        requireOfEach(json, "classes", JsonNode::isTextual, "text", "name");
        requireOfEach(json, "classes", JsonNode::isNumber, "a number", "bunchBits");
        requireOfEach(json, "members", JsonNode::isTextual, "text", "class", "name", "kind");
        requireOfEach(json, "members", JsonNode::isNumber, "a number", "bits", "sends");
        requireOfEach(json, "findings", JsonNode::isTextual, "text", "id", "severity");
        for (String part :
                List.of("recording", "window", "totals", "rates", "server", "connections", "classes", "members")) {
            requireInRange(json.path(part), part);
        }
        if (json.at("/window/to").asDouble() < json.at("/window/from").asDouble()) {
            throw new InputException("its window ends before it starts");
        }
        ValueCounts.read(json.path(BYTES_HISTOGRAM));
        json.path("classes").forEach(entry -> ValueCounts.read(entry.path(STALENESS_HISTOGRAM)));
    }

    private static void requireOfEach(
            JsonNode json, String list, Predicate<JsonNode> test, String kind, String... fields) {
        for (int i = 0; i < json.path(list).size(); i++) {
            require(json.path(list).path(i), list + "[" + i + "].", test, kind, fields);
        }
    }

    private static void require(JsonNode json, String place, Predicate<JsonNode> test, String kind, String... fields) {
        for (String field : fields) {
            if (!test.test(json.at("/" + field))) {
                throw new InputException(
                        "its " + place + field.replace('/', '.') + " is missing, or not " + kind + EXPECTED);
            }
        }
    }

    private static void requireInRange(JsonNode json, String place) {
        if (json.isNumber() && !(json.doubleValue() >= 0 && json.doubleValue() <= MAX_NUMBER)) {
            throw new InputException("its " + place + " is " + json + "; expected 0 to 10^18");
        }
        json.forEachEntry((field, value) -> requireInRange(value, place + "." + field));
        for (int i = 0; json.isArray() && i < json.size(); i++) {
            requireInRange(json.path(i), place + "[" + i + "]");
        }
    }
}
