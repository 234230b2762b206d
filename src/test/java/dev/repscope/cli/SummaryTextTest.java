package dev.repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryTextTest {
    private static final String ONE_CLIENT = """
            {"e":"connect","connection":1}
            {"e":"view","connection":1,"position":[0,0,0]}
            """;

    @TempDir
    Path folder;

    private Run analyze(String sessionFields, String events) {
        String capture = "{\"e\":\"session\",\"format\":1" + sessionFields + "}\n" + ONE_CLIENT + events
                + "{\"e\":\"tick\",\"n\":90}\n";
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
                .containsSequence(
                        "Nothing found in what could be checked.",
                        "",
                        "Guess 1 is 8.3 Hz.",
                        "Caveats: 9 assumptions of the source, listed in the report.",
                        "Could not be checked: Dormancy.",
                        "Report: " + folder.resolve("report.html"));
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("Guess 9 is 8.3 Hz. It has details.", "Dormancy: it is not recorded.");
    }

    /** Of 91 packets of at least 40 bytes, only the first carries a bunch. */
    @Test
    void theBytesAreSplitByClassMemberAndHeader() {
        Run run = analyze("", """
            {"e":"class","name":"Map","properties":[{"name":"Seed"},{"name":"Tiles","bits":4000}]}
            {"e":"spawn","actor":1,"class":"Map","position":[0,0,0]}
            {"e":"change","actor":1,"property":"Seed"}
            {"e":"change","actor":1,"property":"Tiles"}
            """);

        assertThat(run.out())
                .containsPattern("Classes +14\\.\\d% +\\d+ B +Map")
                .containsPattern("Members +11\\.\\d% +501 B +Map.Tiles\\R +0.1% +5 B +Map.Seed")
                .containsPattern("Overhead +85\\.\\d% .* packet headers");
    }

    @Test
    void theRpcLineLeadsWithTheMissesThatAPlayerCouldNotice() {
        Run run = analyze(
                "",
                """
            {"e":"class","name":"Gun","rpcs":[{"name":"Fire","kind":"NetMulticast"}]}
            {"e":"spawn","actor":1,"class":"Gun","position":[0,0,0]}
            {"e":"spawn","actor":2,"class":"Gun","position":[900000,0,0]}
            {"e":"tick","n":0}
            {"e":"tick","n":5}
            """ + "{\"e\":\"rpc\",\"actor\":1,\"name\":\"Fire\"}\n".repeat(5)
                        + "{\"e\":\"rpc\",\"actor\":2,\"name\":\"Fire\"}\n".repeat(9));

        assertThat(run.out())
                .containsPattern(
                        "RPCs +3 missed that a player could notice \\(Gun.Fire 3 times\\), 2 delivered, 9 more missed as not relevant");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compare --with RelevantTimeout=2",
                "sweep --vary RelevantTimeout=2,3",
                "tune",
                "check --budget bytes<=9999"
            })
    void noCommandListsEveryAssumption(String command) {
        String capture = """
            {"e":"session","format":1,"source":{"kind":"replay","description":"A replay","assumptions":["First guess.","Second guess."]}}
            """ + ONE_CLIENT + "{\"e\":\"tick\",\"n\":90}\n";
        String output = command.startsWith("check") ? "--junit" : "-o";
        Run run = Run.piping(
                capture,
                Stream.concat(Stream.of(command.split(" ")), Stream.of("-", output, folder.resolve("out")))
                        .toArray());

        assertThat(run.exitCode()).isZero();
        assertThat(run.out() + run.err())
                .contains("2 assumptions of the source")
                .doesNotContain("Second guess");
    }

    @Test
    void anotherDriverIsAWarning() {
        Run run = analyze(",\"driver\":\"SpatialNetDriver\"", "");

        assertThat(run.err()).contains("warning: The game replicates with SpatialNetDriver.");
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

        assertThat(run.out()).containsOnlyOnce("never-relevant").contains("rpc-no-owner", "(+9 similar)");
    }

    @Test
    void channelsThatWereNotMeasuredHaveNoError() {
        Run run = analyze("", "{\"e\":\"measured\",\"connection\":1,\"bytes\":20}\n");

        assertThat(run.out()).contains("Model error  +100% in bytes, against the engine's counters");
    }
}
