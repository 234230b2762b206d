package dev.repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryTextTest {
    private static final String ONE_CLIENT = """
            {"e":"connect","connection":1}
            {"e":"view","connection":1,"position":[0,0,0]}
            """;

    @TempDir
    Path folder;

    private Run analyze(String sessionFields, String events) {
        String capture = "{\"e\":\"session\",\"format\":1" + sessionFields + "}\n" + ONE_CLIENT + events
                + "{\"e\":\"tick\",\"n\":0}\n{\"e\":\"tick\",\"n\":90}\n";
        return Run.piping(capture, "analyze", "-", "-o", folder);
    }

    @Test
    void assumptionsAreListedInBriefAndAreNoWarnings() throws IOException {
        String assumptions = IntStream.rangeClosed(1, 9)
                .mapToObj("\"Guess %d is 8.3 Hz. It has details.\""::formatted)
                .collect(Collectors.joining(","));
        Run run = analyze(
                ",\"source\":{\"kind\":\"replay\",\"description\":\"A replay\",\"assumptions\":[" + assumptions
                        + "],\"unchecked\":[\"Dormancy: it is not recorded.\"]}",
                "");

        assertThat(run.err()).isEmpty();
        assertThat(run.out().lines())
                .containsSubsequence(
                        "Nothing found in what could be checked.",
                        "Caveats:",
                        "  Guess 1 is 8.3 Hz.",
                        "  Guess 7 is 8.3 Hz.",
                        "  and 2 more in the report",
                        "Could not be checked from this source:",
                        "  Dormancy");
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("Guess 9 is 8.3 Hz. It has details.", "Dormancy: it is not recorded.");
    }

    @Test
    void anotherDriverIsAWarning() {
        Run run = analyze(",\"driver\":\"Iris\"", "");

        assertThat(run.err()).contains("warning: The game replicates with Iris.");
        assertThat(run.out()).doesNotContain("Caveats:");
    }

    @Test
    void oneProblemInManyClassesDoesNotHideAnother() {
        String rootless = IntStream.range(0, 10).mapToObj("""
                        {"e":"class","name":"Zone%1$d"}
                        {"e":"spawn","actor":%1$d,"class":"Zone%1$d"}
                        """::formatted).collect(Collectors.joining());
        Run run = analyze("", rootless + """
                {"e":"class","name":"Shop","rpcs":[{"name":"Open","kind":"Client"}]}
                {"e":"spawn","actor":20,"class":"Shop","position":[0,0,0]}
                {"e":"rpc","actor":20,"name":"Open"}
                """);

        assertThat(run.out()).containsOnlyOnce("never-relevant").contains("rpc-no-owner", "and 9 more findings");
    }

    @Test
    void channelsThatWereNotMeasuredHaveNoError() {
        Run run = analyze("", "{\"e\":\"measured\",\"connection\":1,\"bytes\":19}\n");

        assertThat(run.out()).contains("Model error  +100% in bytes, against the engine's counters");
    }
}
