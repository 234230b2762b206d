package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.repscope;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.repscope.testing.Needs;
import dev.repscope.text.ShellWord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzeCommandTest {
    private static final Path FIXTURES = Path.of("src", "test", "resources", "recordings");

    @TempDir
    Path folder;

    private static JsonNode summaryIn(Path report) throws IOException {
        return new ObjectMapper().readTree(report.resolve("summary.json").toFile());
    }

    @Test
    void walkingAwayAndBackClosesReopensAndMissesOnce() throws IOException {
        Run run = repscope("analyze", WALK_AWAY, "-o", folder, "--set", "Model.Jitter=0");
        JsonNode summary = summaryIn(folder);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("Report: " + folder.resolve("report.html"));
        assertThat(summary.at("/recording/seconds").asDouble()).isEqualTo(9.375);
        assertThat(summary.at("/recording/ticks").asInt()).isEqualTo(301);
        assertThat(summary.at("/totals/closes/relevancy").asInt()).isEqualTo(1);
        assertThat(summary.at("/totals/reopens").asInt()).isEqualTo(1);
        assertThat(summary.at("/totals/rpcsMissed/no-channel").asInt()).isEqualTo(1);
        assertThat(Files.readAllLines(folder.resolve("channels.csv")))
                .containsExactly(
                        "tick,time,connection,actor,class,event,reason,forced,closedSeconds",
                        "0,0,1,7,Barrel,open,first,false,",
                        "192,6,1,7,Barrel,close,relevancy,,",
                        "260,8.125,1,7,Barrel,open,reopen,false,2.125");
        assertThat(Files.readAllLines(folder.resolve("absences.csv")))
                .hasSize(2)
                .last()
                .asString()
                .matches("8.125,1,7,Barrel,[67]\\.\\d+,5,respawned");
        assertThat(Files.readAllLines(folder.resolve("missed-rpcs.csv")))
                .element(1)
                .isEqualTo("250,7.8125,1,7,Barrel,Explode,no-channel,21000,0.3125");
        assertThat(Files.readAllLines(folder.resolve("bytes.csv")))
                .contains("second,connection,bytes", "1,1," + 32 * 40);
    }

    @Test
    void theTableAndTheFindingGiveOneRateAndItIsEnough() throws IOException {
        Path match = Files.writeString(folder.resolve("busy.jsonl"), WhatIfFiles.busy("Npc"));
        Path slow = folder.resolve("slow");
        Path fast = folder.resolve("fast");

        repscope("analyze", match, "-o", slow, "--set", "NetSpeed=2000");
        List<String> table = Files.readAllLines(slow.resolve("saturation.csv"));
        int column = List.of(table.get(0).split(",")).indexOf("enoughBytesPerSecond");
        String rate = "NetSpeed=" + table.get(1).split(",", -1)[column];
        repscope("analyze", match, "-o", fast, "--set", rate);

        assertThat(summaryIn(slow).at("/findings/0/suggestions/0").asText()).isEqualTo(rate);
        assertThat(summaryIn(fast).get("findings").findValuesAsText("severity")).isSubsetOf("note");
    }

    @Test
    void everyFileIsTheSameOnAnyNumberOfThreads() throws IOException {
        Path match = folder.resolve("match");
        repscope("generate", "arena", "--seconds", 30, "-o", match);
        repscope("analyze", match, "-o", folder.resolve("one"), "--threads", 1);
        repscope("analyze", match, "-o", folder.resolve("three"), "--threads", 3);

        assertThat(summaryIn(folder.resolve("one")).at("/totals/saturatedTicks").asInt())
                .isPositive();
        for (String name : folder.resolve("one").toFile().list()) {
            assertThat(folder.resolve("three").resolve(name))
                    .hasSameBinaryContentAs(folder.resolve("one").resolve(name));
        }
    }

    @Test
    void aCutCaptureIsAnalyzedAndSaysWhereItStops() throws IOException {
        String whole = Files.readString(WALK_AWAY);
        Run run = Run.piping(whole.substring(0, whole.indexOf("\"n\":260")), "analyze", "-", "-o", folder);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("incomplete");
        assertThat(summaryIn(folder).at("/recording/complete").asBoolean()).isFalse();
        assertThat(summaryIn(folder).at("/recording/reason").asText()).isNotBlank();
    }

    @Test
    void aSettingThatMatchesNoClassLeavesThePreviousReport() throws IOException {
        repscope("analyze", WALK_AWAY, "-o", folder);
        JsonNode before = summaryIn(folder);
        Run run = repscope("analyze", WALK_AWAY, "-o", folder, "--seed", 2, "--set", "Barel:NetPriority=2");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("Barrel");
        assertThat(summaryIn(folder)).isEqualTo(before);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoFontItSaysWhatToInstallAndWritesTheRest() throws IOException, InterruptedException {
        Path report = folder.resolve("report");
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
        ProcessBuilder builder = Run.process(folder, "analyze", WALK_AWAY, "-o", report);
        // Java remembers the fonts that it found in the user's home.
        builder.command().add(1, "-Duser.home=" + folder);
        builder.environment().put("FONTCONFIG_FILE", noFonts.toString());
        Process process = builder.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).isZero();
        assertThat(printed)
                .contains("no PNG chart was drawn", "install fontconfig")
                .doesNotContain("Exception");
        assertThat(report.toFile().list())
                .contains("summary.json", "bytes.csv")
                .noneMatch(name -> name.endsWith(".png"));
        assertThat(report.resolve("report.html")).content(UTF_8).contains("missed-multicast", "PNG chart is missing");
    }

    @Test
    void tablesCanBeLeftOut() {
        repscope("analyze", WALK_AWAY, "-o", folder, "--tables", "none");

        assertThat(folder.toFile().list()).contains("summary.json").noneMatch(name -> name.endsWith(".csv"));
    }

    /** A later release may add fields, and may change a figure only to correct it. */
    @Test
    void thePagesCommandsNameTheirFilesInFull() throws IOException {
        Path match = Path.of(WALK_AWAY.toString()).toAbsolutePath();
        Path ini = Files.writeString(folder.resolve("Game.ini"), "");
        Path here = Path.of("").toAbsolutePath();

        repscope("analyze", here.relativize(match), "--ini", here.relativize(ini), "-o", folder);

        assertThat(Jsoup.parse(folder.resolve("report.html"))
                        .select(".command code")
                        .eachText())
                .hasSizeGreaterThan(2)
                .allMatch(command -> command.contains(
                        " " + ShellWord.quoted(match.toString()) + " --ini " + ShellWord.quoted(ini.toString())));
    }

    @Test
    void theFormatOneFixtureStillGivesItsSummary() throws IOException {
        // The stored summary has the packet headers of engines before 5.8 (W3).
        repscope("analyze", FIXTURES.resolve("format-1"), "-o", folder, "--set", "Engine=5.6");
        JsonNode summary = summaryIn(folder);
        JsonNode expected = new ObjectMapper()
                .readTree(FIXTURES.resolve("format-1.summary.json").toFile());

        assertThat(expected.at("/totals/bytes").asInt()).isPositive();
        // One class opens twice within a round trip, and so is exported twice (K15).
        Map<String, Integer> corrections = Map.of("exportBits", 480, "headerBits", 52, "bunchBits", 532, "bytes", 67);
        ObjectNode totals = (ObjectNode) expected.get("totals");
        corrections.forEach((count, more) -> totals.put(count, totals.get(count).asInt() + more));
        ((ObjectNode) totals.get("rpcsMissed")).put("packet-lost", 0);
        for (String part : List.of("recording", "totals")) {
            expected.get(part)
                    .properties()
                    .forEach(field -> assertThat(summary.get(part).get(field.getKey()))
                            .as(field.getKey())
                            .isEqualTo(field.getValue()));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"shootergame-ue4.23", "fortnite-12.00-ue4.25", "fortnite-19.00-ue5.0", "fortnite-22.00-ue5.1"})
    void aRealReplayHasOnePlayerAndOnlyNotes(String name) throws IOException {
        Path replay = Needs.realFile("replays", name + ".replay");
        Run run = repscope("analyze", replay, "-o", folder);
        JsonNode summary = summaryIn(folder);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("Could not be checked").doesNotContain("No findings");
        assertThat(summary.get("connections")).hasSize(1);
        assertThat(summary.at("/totals/propertyBits").asLong()).isPositive();
        assertThat(summary.get("findings").findValuesAsText("severity")).isSubsetOf("note");
    }
}
