package dev.repscope.cli;

import static dev.repscope.cli.Run.repscope;
import static dev.repscope.cli.WhatIfFiles.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the manual promises of the demo and of the lab. */
class WhatIfScenariosTest {
    @TempDir
    static Path folder;

    private static Path demo;

    @BeforeAll
    static void runTheDemo() {
        repscope("demo", "-o", folder, "--tables", "none");
        demo = folder.resolve("recording");
    }

    /** Tunes a match, and holds the promise against a plain analysis under the tuned ini. */
    private static JsonNode tuneAndProve(Path match, Path output) throws IOException {
        assertThat(repscope("tune", match, "-o", output, "--time", 100_000).exitCode())
                .isZero();
        repscope("analyze", match, "--ini", output.resolve("tuned.ini"), "-o", output, "--tables", "none");
        JsonNode result = json(output.resolve("compare.json"));
        assertThat(json(output.resolve("summary.json"))).isEqualTo(result.get("after"));
        return result;
    }

    private static double left(JsonNode result, String count) {
        return result.at("/after/totals/" + count).asDouble()
                / result.at("/before/totals/" + count).asDouble();
    }

    @Test
    void tuningTheDemoCutsBytesAndSaturationWithinTheDefaultLimits() throws IOException {
        JsonNode result = tuneAndProve(demo, folder.resolve("tuned"));

        assertThat(left(result, "bytes")).isLessThan(0.7);
        assertThat(left(result, "saturatedTicks")).isLessThan(0.1);
        assertThat(left(result, "noticeableRpcsMissed")).isLessThanOrEqualTo(1);
        assertThat(result.at("/measures/stalenessP95Seconds/after").asDouble()).isBetween(0.05, 0.15);
        assertThat(result.get("findingsAppeared")).isEmpty();
        assertThat(result.get("changes").findValuesAsText("key")).noneMatch(key -> key.startsWith("BP_Character"));
    }

    @Test
    void tuningTheLabFindsDormantNodesAndSlowerNpcs() throws IOException {
        repscope("generate", "lab", "-o", folder.resolve("lab"));
        JsonNode result = tuneAndProve(folder.resolve("lab"), folder.resolve("lab-tuned"));

        assertThat(result.get("changes").findValues("assignments").stream()
                        .flatMap(JsonNode::valueStream)
                        .map(JsonNode::asText))
                .contains(
                        "ResourceNode:NetDormancy=DORM_DormantAll",
                        "ResourceNode:FlushOnChange=true",
                        "Npc:NetUpdateFrequency=10");
    }

    /** Takes them from the page, as a reader would, and changes only where they write. */
    @Test
    void everyComparisonThatTheDemoSuggestsRunsAndChangesSomething() throws IOException {
        List<String> commands = Pattern.compile("<code>repscope (compare [^<]*)</code>")
                .matcher(Files.readString(folder.resolve("report.html")))
                .results()
                .map(found -> StringEscapeUtils.unescapeHtml4(found.group(1)))
                .distinct()
                .toList();
        Path output = folder.resolve("suggested");

        assertThat(commands).hasSizeGreaterThan(7);
        for (String command : commands) {
            Object[] words = Pattern.compile("\"[^\"]*\"|\\S+")
                    .matcher(command)
                    .results()
                    .map(word -> word.group().replace("\"", ""))
                    .map(word -> word.equals("reports/compare") ? output : word)
                    .toArray();
            assertThat(repscope(words).exitCode()).as(command).isZero();
            JsonNode result = json(output.resolve("compare.json"));
            assertThat(result.at("/after/totals")).as(command).isNotEqualTo(result.at("/before/totals"));
        }
    }
}
