package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.repscope;
import static dev.repscope.cli.WhatIfFiles.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapacityCommandsTest {
    @TempDir
    static Path folder;

    private static Path arena;

    @BeforeAll
    static void generate() {
        arena = folder.resolve("arena");
        repscope("generate", "arena", "--seconds", 1, "--players", 4, "-o", arena);
    }

    @Test
    void theSummaryAndThePageHaveTheServersCostAndSayWhatIsAssumed() throws IOException {
        Path output = folder.resolve("analysis");
        Run run = repscope("analyze", arena, "--set", "Players=7", "--tables", "none", "-o", output);

        JsonNode summary = json(output.resolve("summary.json"));
        assertThat(summary.get("connections").findValuesAsText("name"))
                .hasSize(7)
                .contains("Falcon_copy1");
        assertThat(summary.at("/server/work/connections").asDouble()).isEqualTo(7);
        assertThat(summary.at("/server/replicationMs/low").asDouble())
                .isPositive()
                .isLessThan(summary.at("/server/replicationMs/high").asDouble());
        assertThat(run.out()).containsPattern("Server .* Mbit/s, .* GB a player-hour; replication .* to .* ms");
        assertThat(run.err()).contains("extrapolation from the 3 players");
        assertThat(output.resolve("report.html")).content(UTF_8).contains("Time by class", "extrapolation");
    }

    @Test
    void aCopyCanBeAskedAbout() {
        Run run = repscope(
                "why", arena, "--set", "Players=6", "--actor", "Falcon_State_copy1", "--connection", "Badger_copy1");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("Falcon_State_copy1", "Badger_copy1", "extrapolation from the 3 players");
        assertThat(repscope("why", arena, "--set", "Players=6", "--connection", "Badger_copy1")
                        .out())
                .contains("extrapolation from the 3 players");
    }

    @Test
    void askingForAPlayerWhoIsLeftOutNamesTheSetting() {
        Run run = repscope(
                "check",
                arena,
                "--set",
                "Players=1",
                "--connection",
                "Falcon",
                "--connection",
                "Badger",
                "--budget",
                "opens:min=0");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("has no connection", "the Players setting");
    }

    @Test
    void budgetsTakeTheServersFiguresAndARangeMeansItsHighEnd() {
        Run run = repscope(
                "check",
                WALK_AWAY,
                "--budget",
                "server.replicationMs:max=0.001",
                "--budget",
                "server.replicationMs.high:max=0.001",
                "--budget",
                "server.gigabytesPerPlayerHour:max=1");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("2 of 3 budgets broken").containsPattern("(?s)( 0\\.\\d{3,} ms).*\\1");
    }

    @Test
    void theServersFiguresCannotBeCheckedOnOneConnection() {
        Run run = repscope("check", arena, "--connection", 1, "--budget", "server.bytesPerSecond:max=1");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("whole server's");
    }

    @Test
    void aSweepNamesTheLimitsOfEachSystem() {
        Path output = folder.resolve("sweep");
        Run run = repscope(
                "sweep", arena, "--vary", "Players=2,6", "--vary", "Replication=Default,Graph,Iris", "-o", output);

        assertThat(run.out())
                .contains("Replication=Default: ", "Replication=Graph: ", "Replication=Iris: ", "Today, Players is 3");
        assertThat(output.resolve("sweep.html")).content(UTF_8).contains("Where the limits are");
        assertThat(output.resolve("sweep.csv")).content(UTF_8).contains(",replicationMsLow,replicationMsHigh,");
    }
}
