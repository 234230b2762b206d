package dev.repscope.cli;

import static dev.repscope.cli.Run.piping;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionOptionsTest {
    /** The third takes the first's name after that has left. The fourth is named as the second is numbered. */
    private static final String MATCH = """
            {"e":"session","format":1}
            {"e":"class","name":"Door","properties":[{"name":"bOpen"}],"rpcs":[{"name":"Slam","kind":"NetMulticast","reliable":true},{"name":"Tell","kind":"Client"}]}
            {"e":"connect","connection":1,"name":"Raven"}
            {"e":"view","connection":1,"position":[0,0,0]}
            {"e":"connect","connection":2,"name":"Ada"}
            {"e":"view","connection":2,"position":[90000,0,0]}
            {"e":"connect","connection":4,"name":"2"}
            {"e":"view","connection":4,"position":[0,0,0]}
            {"e":"spawn","actor":7,"class":"Door","position":[100,0,0]}
            {"e":"tick","n":30}
            {"e":"change","actor":7,"property":"bOpen"}
            {"e":"rpc","actor":7,"name":"Slam"}
            {"e":"rpc","actor":7,"name":"Tell"}
            {"e":"tick","n":60}
            {"e":"disconnect","connection":1}
            {"e":"tick","n":90}
            {"e":"connect","connection":3,"name":"raven"}
            {"e":"view","connection":3,"position":[0,0,0]}
            {"e":"tick","n":150}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Default", "Graph", "Iris"})
    void limitsOnlyTheCounting(String system) throws IOException {
        JsonNode all = summary("--set Replication=" + system);
        JsonNode two = summary("--set Replication=" + system + " --connection 1 --connection ADA");

        assertThat(two.get("connections").findValuesAsText("id")).containsExactly("1", "2");
        for (String count : List.of(
                "/bytes",
                "/bunchBits",
                "/opens",
                "/rpcsDelivered",
                "/rpcsMissed/no-channel",
                "/rpcsMissed/no-owning-connection")) {
            assertThat(two.at("/totals" + count).asLong())
                    .as(count)
                    .isEqualTo(all.at("/connections/0" + count).asLong()
                            + all.at("/connections/1" + count).asLong());
        }
        assertThat(all.get("members").findValuesAsText("sends")).containsExactlyInAnyOrder("3", "2");
        assertThat(two.get("members").findValuesAsText("sends")).containsExactly("1", "1");
        assertThat(two.get("unchecked").toString()).contains("never-relevant", "run without --connection");
    }

    @Test
    void anIdBeatsANameAndTheWindowChoosesAmongNamesakes() throws IOException {
        assertThat(summary("--connection 2").get("connections").findValuesAsText("name"))
                .containsExactly("Ada");
        assertThat(summary("--connection Raven --from 0:03").get("connections").findValuesAsText("id"))
                .containsExactly("3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "analyze --connection Raven|matches 2 connections; give one of these ids: 1 (Raven, from 0.00 s to 2.00 s), 3 (raven, from 3.00 s)",
                "compare --with RttMs=50 --connection Adda|no connection \"Adda\"; nearest: Ada"
            })
    void refusesANameThatMeansNoneOrSeveral(String command, String message) {
        Run run = piping(
                MATCH,
                Stream.concat(Stream.of(command.split(" ")), Stream.of("-", "-o", folder))
                        .toArray());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private JsonNode summary(String options) throws IOException {
        Path file = folder.resolve("summary.json");
        Stream<Object> check = Stream.of("check", "-", "--budget", "opens>=0", "--force", "--summary", file);
        assertThat(piping(
                                MATCH,
                                Stream.concat(check, Stream.of(options.split(" ")))
                                        .toArray())
                        .exitCode())
                .isZero();
        return new ObjectMapper().readTree(file.toFile());
    }
}
