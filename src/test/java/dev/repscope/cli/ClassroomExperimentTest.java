package dev.repscope.cli;

import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the claims that docs/model.md makes about the example. */
class ClassroomExperimentTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void record() {
        Path capture = Path.of("recordings", "listen-server-starvation.jsonl");
        assertThat(repscope("record", capture, "-o", folder.resolve("match")).exitCode())
                .isZero();
    }

    @Test
    void theBillboardIsDeferredUntilItsAgeLiftsItOverThePawns() throws IOException {
        List<String> ticks = new ArrayList<>();
        for (int tick = 60; tick <= 66; tick++) {
            JsonNode considered = why("--at", tick / 30.0).get("consideration");
            assertThat(considered.get("netSpeed").asInt()).isEqualTo(4000);
            ticks.add(considered.get("priority") + " " + considered.get("rank") + " "
                    + considered.get("decision").asText());
        }

        // Each tick of waiting adds 65,536 x NetPriority 0.5 x factor 2 / 30.
        assertThat(ticks)
                .containsExactly(
                        "2185 5 deferred",
                        "4369 5 deferred",
                        "6554 5 deferred",
                        "8738 4 deferred",
                        "10923 4 deferred",
                        "13107 4 deferred",
                        "15292 3 sent");
    }

    @Test
    void itSendsFewOfItsChangesAndAllOfThemOnADedicatedServer() throws IOException {
        assertThat(updates(why())).isEqualTo(13);
        assertThat(updates(why("--set", "ListenServer=false"))).isEqualTo(90);
    }

    private static int updates(JsonNode life) {
        return life.get("intervals")
                .valueStream()
                .mapToInt(span -> span.get("updates").asInt())
                .sum();
    }

    private static JsonNode why(Object... more) throws IOException {
        List<Object> args = new ArrayList<>(List.of("why", folder.resolve("match"), "--actor", "Billboard"));
        args.addAll(List.of("--connection", "Red", "--property", "Pixels", "--json"));
        args.addAll(List.of(more));
        return repscope(args.toArray()).json();
    }
}
