package dev.repscope.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.repscope.findings.Problem;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A {@code summary.json}, or the smaller one that a fleet keeps of a match. A number that it lacks is NaN, and never 0.
 * {@link SummaryFormat} makes and checks them.
 */
public final class MatchSummary {
    /** What the first release looked for. Its summaries are those without {@code members}. */
    private static final Set<Problem> FIRST_RELEASE_PROBLEMS = EnumSet.of(
            Problem.OTHER_DRIVER,
            Problem.MODEL_ERROR,
            Problem.RELIABLE_OVERFLOW,
            Problem.RPC_DEBT,
            Problem.SATURATION,
            Problem.STARVATION,
            Problem.NEVER_RELEVANT,
            Problem.UNFLUSHED_CHANGE,
            Problem.RPC_NO_OWNER,
            Problem.RPC_LOST_ON_CLOSE,
            Problem.MISSED_MULTICAST,
            Problem.RPC_OVER_CAP,
            Problem.CHANNEL_CHURN,
            Problem.DIVERGED_STATE,
            Problem.SLOW_UPDATE,
            Problem.ALWAYS_RELEVANT_COST,
            Problem.DORMANCY_THRASH,
            Problem.DORMANCY_CANDIDATE,
            Problem.INERT_SETTING);

    /** The totals, or an entry of one of the lists. */
    public record Part(JsonNode json) {
        /** {@code field} may be a path, such as {@code closes/relevancy}. */
        public double number(String field) {
            JsonNode value = json.at("/" + field);
            return value.isNumber() ? value.doubleValue() : Double.NaN;
        }

        public String text(String field) {
            return json.path(field).asText("");
        }

        public @Nullable String textOrNull(String field) {
            return json.path(field).textValue();
        }

        public String name() {
            return text("name");
        }

        /** Of the totals or a connection. */
        public double saturatedShare() {
            return number("saturatedTicks") / Math.max(1, number("readyTicks"));
        }

        Map<String, String> texts(String field) {
            Map<String, String> texts = new LinkedHashMap<>();
            json.path(field).forEachEntry((key, value) -> texts.put(key, value.asText()));
            return texts;
        }

        ValueCounts histogram(String field) {
            return ValueCounts.read(json.path(field));
        }
    }

    /**
     * The match that a fleet analyzed.
     *
     * @param input in full, since a command may be pasted in another folder
     * @param arguments the options that replay it in the same way
     * @param fingerprint of its content, the settings and the program
     */
    public record Provenance(String input, List<String> arguments, String fingerprint) {}

    private final ObjectNode json;
    private final double connectionSeconds;

    MatchSummary(ObjectNode json) {
        this.json = json;
        connectionSeconds = connections().stream()
                        .mapToDouble(each -> each.number("seconds"))
                        .sum()
                * json.at("/estimate/scale").asDouble(1);
    }

    public JsonNode json() {
        return json;
    }

    public Part root() {
        return new Part(json);
    }

    public String name() {
        return json.at("/recording/name").asText();
    }

    public boolean isComplete() {
        return json.at("/recording/complete").asBoolean(true);
    }

    /** Why an incomplete match stops where it does. */
    public String cutReason() {
        return json.at("/recording/reason").asText("the match is incomplete");
    }

    /** Whether its figures are estimates from some of the connections. */
    public boolean isSampled() {
        return json.hasNonNull("sample");
    }

    /** Whether {@code --connection} chose the connections that it counts, so that it does not stand for the match. */
    boolean leavesConnectionsOut() {
        return root().number("connectionsLeftOut") > 0;
    }

    public boolean isOfAReplay() {
        return json.at("/recording/source").asText().equals("replay");
    }

    /** The length of the part that was counted. */
    public double seconds() {
        return root().number("window/to") - root().number("window/from");
    }

    public double tickSeconds() {
        return root().number("recording/seconds") / Math.max(1, root().number("recording/ticks") - 1);
    }

    /** Of all connections, like the totals, even if only a sample of them is listed. */
    public double connectionSeconds() {
        return connectionSeconds;
    }

    /** How many were connected, on average. */
    public double players() {
        return connectionSeconds == 0 ? 0 : connectionSeconds / (seconds() + tickSeconds());
    }

    /** NaN for a match with no connection. */
    public double perConnectionSecond(double count) {
        return connectionSeconds > 0 ? count / connectionSeconds : Double.NaN;
    }

    public Part totals() {
        return new Part(json.path("totals"));
    }

    public List<Part> connections() {
        return list("connections", Part::new);
    }

    public List<Part> classes() {
        return list("classes", Part::new);
    }

    public boolean hasMembers() {
        return json.hasNonNull("members");
    }

    /** Ask {@link #hasMembers} before taking an absent one for one that was never sent. */
    public List<Part> members() {
        return list("members", Part::new);
    }

    public List<Part> findings() {
        return list("findings", Part::new);
    }

    public long countFindings(String severity) {
        return findings().stream()
                .filter(finding -> finding.text("severity").equals(severity))
                .count();
    }

    /** Whether the lack of such a finding means that the match does not have the problem. */
    public boolean looksFor(Problem problem) {
        return json.hasNonNull("findings")
                && (hasMembers() || FIRST_RELEASE_PROBLEMS.contains(problem))
                && list("unchecked", JsonNode::asText).stream()
                        .flatMap(sentence -> Arrays.stream(
                                StringUtils.substringBefore(sentence, ":").split(", ")))
                        .noneMatch(problem.id()::equals);
    }

    /** Those that differ from the engine's defaults. */
    public Map<String, String> settings() {
        return root().texts("settings");
    }

    /** What reading the match and its settings warned of. */
    public List<String> warnings() {
        return list("warnings", JsonNode::asText);
    }

    /** The warnings, then what limits the figures. */
    public List<String> caveats() {
        return Stream.concat(warnings().stream(), list("caveats", JsonNode::asText).stream())
                .toList();
    }

    /** Empty for a summary from {@code analyze}, which does not say where its match is. */
    public Optional<Provenance> provenance() {
        Part origin = new Part(json.path("origin"));
        List<String> arguments = origin.json
                .path("arguments")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        return Optional.ofNullable(origin.textOrNull("input"))
                .map(input -> new Provenance(input, arguments, origin.text("fingerprint")));
    }

    /** For a match that was replayed from a copy, whose path its sentences would otherwise give. */
    public MatchSummary renaming(String copy, String input) {
        ObjectNode renamed = json.deepCopy();
        renamed.set(
                "warnings",
                renamed.arrayNode()
                        .addAll(warnings().stream()
                                .map(each -> TextNode.valueOf(each.replace(copy, input)))
                                .toList()));
        if (!isComplete()) {
            renamed.withObjectProperty("recording").put("reason", cutReason().replace(copy, input));
        }
        return new MatchSummary(renamed);
    }

    private <T> List<T> list(String field, Function<JsonNode, T> entry) {
        return json.path(field).valueStream().map(entry).toList();
    }
}
