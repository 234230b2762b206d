package dev.repscope.cli;

import static dev.repscope.cli.Run.repscope;
import static dev.repscope.cli.WhatIfFiles.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.fleet.DiskStore;
import dev.repscope.fleet.MatchSummary;
import dev.repscope.fleet.SummaryFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCommandsTest {
    @TempDir
    static Path folder;

    private static Path arena;
    private static Path estimate;
    private static Run estimating;

    @BeforeAll
    static void generate() {
        arena = folder.resolve("arena");
        estimate = folder.resolve("estimate");
        repscope("generate", "arena", "--seconds", 2, "-o", arena);
        estimating = repscope("analyze", arena, "--sample", 3, "-o", estimate);
    }

    @Test
    void theSummaryIsScaledUpAndMarked() throws IOException {
        JsonNode summary = json(estimate.resolve("summary.json"));

        assertThat(summary.get("sample")).hasToString("{\"connections\":3,\"of\":9}");
        long ofTheSample = summary.get("connections")
                .valueStream()
                .mapToLong(each -> each.get("bytes").asLong())
                .sum();
        long bytes = summary.at("/totals/bytes").asLong();
        assertThat(bytes).isEqualTo(3 * ofTheSample);
        assertThat(summary.at("/estimate/bytes/low").asDouble()).isLessThan((double) bytes);
        assertThat(summary.at("/estimate/bytes/high").asDouble()).isGreaterThan((double) bytes);
        assertThat(summary.get("classes")
                        .valueStream()
                        .mapToLong(each -> each.get("bunchBits").asLong())
                        .sum())
                .isEqualTo(summary.at("/totals/bunchBits").asLong());
    }

    @Test
    void everyOutputSaysThatItIsAnEstimate() {
        assertThat(estimating.exitCode()).isZero();
        assertThat(estimating.out())
                .contains("estimated from 3 of 9 connections", "95% interval", "dormant for everyone");
        assertThat(estimate.resolve("report.html"))
                .content(UTF_8)
                .contains("estimates from a sample of 3 of 9", "95% interval", "retries");
    }

    @Test
    void findingsAreTheSamplesAndThoseThatNeedEveryoneAreNotMade() throws IOException {
        JsonNode summary = json(estimate.resolve("summary.json"));

        assertThat(summary.get("findings"))
                .isNotEmpty()
                .allSatisfy(finding ->
                        assertThat(finding.get("evidence").toString()).contains("a sample of 3 of 9"));
        assertThat(summary.get("findings").findValuesAsText("id")).doesNotContain("never-relevant", "partial-dormancy");
        assertThat(summary.get("unchecked").toString()).contains("never-relevant", "partial-dormancy");
    }

    @Test
    void aSampleOfEveryoneIsTheExactResult() throws IOException {
        repscope("analyze", arena, "--tables", "none", "-o", folder.resolve("exact"));
        repscope("analyze", arena, "--tables", "none", "--sample", 9, "-o", folder.resolve("nine"));

        assertThat(folder.resolve("nine/summary.json")).hasSameBinaryContentAs(folder.resolve("exact/summary.json"));
        assertThat(json(folder.resolve("nine/summary.json")).has("sample")).isFalse();
    }

    @Test
    void aComparisonHasAnIntervalForItsChange() throws IOException {
        Path output = folder.resolve("compare");
        Run run = repscope(
                "compare", arena, "--sample", 3, "--with", "BP_PatrolDrone:NetUpdateFrequency=5", "-o", output);

        JsonNode comparison = json(output.resolve("compare.json"));
        assertThat(comparison.at("/after/connections").findValuesAsText("id"))
                .isEqualTo(comparison.at("/before/connections").findValuesAsText("id"));
        assertThat(comparison.at("/measures/bytes/after")).isEqualTo(comparison.at("/after/totals/bytes"));
        double change = comparison.at("/measures/bytes/after").asDouble()
                        / comparison.at("/measures/bytes/before").asDouble()
                - 1;
        assertThat(comparison.at("/estimatedChangeInBytes/value").asDouble()).isCloseTo(change, withinPercentage(0.01));
        assertThat(run.out()).contains("Estimated from 3 of 9 connections: bytes -");
        assertThat(output.resolve("compare.html")).content(UTF_8).contains("95% interval");
    }

    @Test
    void aSweepHasAnIntervalForEachRunThatIsSampled() throws IOException {
        Path output = folder.resolve("sweep");
        Run run = repscope("sweep", arena, "--sample", 4, "--vary", "Players=3,12", "-o", output);

        assertThat(run.out()).contains("estimated from a sample", "95% interval", "exact");
        assertThat(Files.readAllLines(output.resolve("sweep.csv")).get(0))
                .endsWith("estimatedBytesPerConnectionSecondHigh");
        assertThat(output.resolve("sweep.html")).content(UTF_8).contains("4 of 12 connections");
    }

    @Test
    void aFleetTakesAnEstimateForAllItsPlayersAndSaysSo() throws IOException {
        Path file = estimate.resolve("summary.json");
        MatchSummary summary = SummaryFormat.read(new DiskStore(), file.toString());

        assertThat(summary.perConnectionSecond(summary.totals().number("bytes")))
                .isCloseTo(summary.root().number("rates/bytesPerConnectionSecond"), withinPercentage(0.01));
        Run run = repscope("fleet", file, "-o", folder.resolve("fleet"));
        assertThat(run.out() + run.err()).contains("estimated from a sample");
    }

    @Test
    void aBudgetIsNeverHeldToAnEstimate() {
        Run sampling = repscope("check", arena, "--sample", 3, "--budget", "bytes:max=1");
        Run against = repscope("check", arena, "--baseline", estimate, "--budget", "bytes:max=+5pct");

        assertThat(sampling.exitCode()).isEqualTo(2);
        assertThat(against.exitCode()).isEqualTo(2);
        assertThat(against.err()).contains("summary.json", "without --sample");
    }

    @Test
    void aSampleOfNoOneOrOfNamedPlayersIsRefused() {
        Path output = folder.resolve("refused");

        assertThat(repscope("analyze", arena, "--sample", 0, "-o", output).err())
                .contains("expected 1 or more");
        assertThat(repscope("analyze", arena, "--sample", 2, "--connection", 1, "-o", output)
                        .err())
                .contains("give one of the two");
        assertThat(output).doesNotExist();
    }
}
