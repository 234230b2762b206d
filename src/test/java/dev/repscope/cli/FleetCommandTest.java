package dev.repscope.cli;

import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.FileUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FleetCommandTest {
    private static final String OWNER_ONLY = "COND_OwnerOnly";

    @TempDir
    Path folder;

    private Path night;
    private Path out;

    @BeforeEach
    void name() {
        night = folder.resolve("night");
        out = folder.resolve("out");
    }

    @Test
    void aMatchHasTheFiguresThatAnalyzeGivesIt() throws IOException {
        Path match = play(night, 1, OWNER_ONLY);
        JsonNode summary = json(summaryOf(match));

        assertThat(repscope("fleet", night, "-o", out).exitCode()).isZero();

        CSVRecord row = table("matches").get(0);
        assertThat(row.get("bytes")).isEqualTo(summary.at("/totals/bytes").asText());
        assertThat(Double.parseDouble(row.get("bytesPerConnectionSecond")))
                .isCloseTo(summary.at("/rates/bytesPerConnectionSecond").asDouble(), within(0.001));
        assertThat(table("classes"))
                .extracting(each -> each.get("bunchBits"))
                .isEqualTo(summary.get("classes").findValuesAsText("bunchBits"));
        assertThat(table("members"))
                .extracting(each -> each.get("bits"))
                .isEqualTo(summary.get("members").findValuesAsText("bits"));
        assertThat(table("findings"))
                .extracting(each -> each.get("id"))
                .isEqualTo(summary.get("findings").findValuesAsText("id"));
    }

    @Test
    void aBadFileIsListedAndStopsNothing() throws IOException {
        play(night, 1, OWNER_ONLY);
        Path cut = play(night, 2, OWNER_ONLY);
        Files.writeString(cut, Files.readString(cut).substring(0, 3000));
        Path junk = Files.write(night.resolve("junk.replay"), new byte[] {-1, -2, 0, 7, -128});
        Path halfASummary = Files.writeString(night.resolve("summary-3.json"), "{\"schema\":1,\"totals\":{");
        Files.writeString(night.resolve("server.log"), "LogNet: all is well");

        Run run = repscope("fleet", night, folder.resolve("absent"), "-o", out);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(fleet().get("matches").asInt()).isEqualTo(2);
        assertThat(fleet().get("failed").findValuesAsText("input"))
                .containsExactly(folder.resolve("absent").toString(), junk.toString(), halfASummary.toString());
        assertThat(fleet().get("cutShort").findValuesAsText("input")).containsExactly(cut.toString());
        assertThat(run.out()).contains("no such file or folder", "not whole JSON", "passed over", "server.log");
        assertThat(run.err()).contains("[4/4]");
    }

    @Test
    void aRerunRedoesOnlyWhatChanged() throws IOException {
        playNight(night, 1, 3, OWNER_ONLY);
        Path ini = Files.writeString(folder.resolve("RepScope.ini"), "[RepScope Rifle]\nNetUpdateFrequency=20\n");
        repscope("fleet", night, "-o", out, "--ini", ini, "--threads", 3);
        String first = Files.readString(out.resolve("fleet.json"));

        assertThat(repscope("fleet", night, "-o", out, "--ini", ini, "--threads", 1)
                        .out())
                .contains("3 were already done");
        assertThat(out.resolve("fleet.json")).hasContent(first);

        Files.move(play(folder, 9, OWNER_ONLY), night.resolve("1.jsonl"), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(out.resolve(fleet().at("/summaries/1/summary").asText()), "{");
        assertThat(repscope("fleet", night, "-o", out, "--ini", ini).out()).contains("1 were already done");

        Files.writeString(ini, "[RepScope Rifle]\nNetUpdateFrequency=10\n");
        assertThat(repscope("fleet", night, "-o", out, "--ini", ini).out()).doesNotContain("already done");
    }

    @Test
    void theRecordingsCanBeThrownAway() throws IOException {
        playNight(night, 1, 2, OWNER_ONLY);
        repscope("fleet", night, "-o", out);
        JsonNode first = fleet();
        FileUtils.deleteDirectory(night.toFile());

        assertThat(repscope("fleet", out, "-o", out).exitCode()).isZero();
        assertThat(fleet().get("distributions")).isEqualTo(first.get("distributions"));

        repscope("fleet", out, play(night, 3, OWNER_ONLY), "-o", out);
        assertThat(fleet().get("matches").asInt()).isEqualTo(3);
    }

    @Test
    void anOutputInsideTheInputIsNoInput() throws IOException {
        play(night, 1, OWNER_ONLY);
        out = night.resolve("fleet");
        repscope("fleet", night, "-o", out);

        assertThat(repscope("fleet", night, night.resolve("1.jsonl"), "-o", out).exitCode())
                .isZero();
        assertThat(fleet().get("matches").asInt()).isEqualTo(1);
    }

    @Test
    void aLiftedConditionIsNamedAndAnUnchangedNightIsQuiet() throws IOException {
        Path baseline = folder.resolve("baseline");
        repscope("fleet", playNight(folder.resolve("monday"), 1, 5, OWNER_ONLY), "-o", baseline);

        Run same = repscope(
                "fleet",
                playNight(night, 11, 5, OWNER_ONLY),
                "-o",
                out,
                "--baseline",
                baseline,
                "--fail-on-regression");
        assertThat(same.exitCode()).isZero();
        assertThat(fleet().get("regressions")).isEmpty();
        assertThat(fleet().at("/baseline/tested").asInt()).isPositive();

        playNight(night, 11, 5, "COND_None");
        assertThat(repscope("fleet", night, "-o", out, "--baseline", baseline).exitCode())
                .isZero();
        assertThat(repscope("fleet", night, "-o", out, "--baseline", baseline, "--fail-on-regression")
                        .exitCode())
                .isEqualTo(1);
        assertThat(fleet().get("regressions"))
                .filteredOn(each -> !each.get("member").isNull())
                .singleElement()
                .satisfies(ammo -> {
                    assertThat(ammo.get("class").asText() + "."
                                    + ammo.get("member").asText())
                            .isEqualTo("Rifle.Ammo");
                    // Four clients get what one did.
                    assertThat(3.0)
                            .isBetween(
                                    ammo.get("low").asDouble(), ammo.get("high").asDouble());
                    assertThat(ammo.get("suspects").toString()).contains("COND_OwnerOnly", "COND_None");
                });
        assertThat(page().select("#regressions table").first().text()).contains("Rifle.Ammo");
    }

    @Test
    void thePageGivesCommandsThatRunAndKeepsNamesAsText() throws IOException {
        Path match = play(night, 1, OWNER_ONLY);
        Files.writeString(match, Files.readString(match).replace("Rifle", "=<i>Rifle"));
        repscope("fleet", night, "-o", out, "--seed", 7);

        assertThat(page().select("main i")).isEmpty();
        assertThat(table("classes")).extracting(row -> row.get("class")).contains("'=<i>Rifle");
        assertThat(page().select("#matches code").text())
                .startsWith("repscope analyze ")
                .contains("1.jsonl")
                .endsWith("--seed 7");
        String[] why = page().select("#players code")
                .first()
                .text()
                .replace("\"", "")
                .substring("repscope ".length())
                .split(" ");
        assertThat(repscope((Object[]) why).exitCode()).isZero();
    }

    @Test
    void whatAnOlderSummaryDoesNotMeasureIsNotZero() throws IOException {
        Path older = summaryOf(play(folder, 1, OWNER_ONLY));
        Files.writeString(older, ((ObjectNode) json(older)).without("members").toString(), StandardCharsets.UTF_16);
        Path newer = play(folder, 2, OWNER_ONLY);

        assertThat(repscope("fleet", older, "-o", out).out()).contains("1 match analyzed", "an earlier RepScope");
        assertThat(table("members")).isEmpty();
        assertThat(repscope("compare", older, newer, "-o", folder.resolve("both"))
                        .out())
                .contains("does not measure properties")
                .doesNotContain("Rifle.Ammo");
    }

    @Test
    void twoSummariesCompareAsTheirMatchesDo() throws IOException {
        Path before = play(folder, 1, OWNER_ONLY);
        Path after = play(folder, 2, "COND_None");
        repscope("compare", before, after, "-o", folder.resolve("replayed"));

        Run run = repscope("compare", summaryOf(before), summaryOf(after).getParent(), "-o", out);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("Rifle.Ammo");
        JsonNode replayed = json(folder.resolve("replayed/compare.json"));
        JsonNode compared = json(out.resolve("compare.json"));
        assertThat(compared.get("membersMoved").findValuesAsText("name"))
                .isEqualTo(replayed.get("membersMoved").findValuesAsText("name"));
        assertThat(compared.get("after")).isEqualTo(replayed.get("after"));
        for (String measure : List.of(
                "bytes",
                "bytesPerConnectionSecond",
                "peakBytesPerSecond",
                "evaluations",
                "work",
                "replicationMsLow",
                "busyFrameShareHigh",
                "serverBytesPerSecond")) {
            String field = "/measures/" + measure + "/after";
            assertThat(compared.at(field).asDouble())
                    .as(measure)
                    .isPositive()
                    .isCloseTo(replayed.at(field).asDouble(), within(0.001));
        }
        assertThat(compared.at("/measures/overflows/after").isNull())
                .as("what no summary holds")
                .isTrue();
        assertThat(repscope("compare", summaryOf(before), "--with", "RelevantTimeout=1")
                        .err())
                .contains("cannot be replayed");
    }

    @Test
    void theSmallSummaryOfAMatchKeepsEveryMeasureOfTheWholeOne() throws IOException {
        Path match = play(folder, 1, OWNER_ONLY);
        Path report = folder.resolve("report");
        repscope("analyze", match, "--set", "PktLoss=20", "-o", report, "--tables", "none");

        repscope("compare", report, match, "--set", "PktLoss=20", "-o", out);

        JsonNode measures = json(out.resolve("compare.json")).get("measures");
        assertThat(measures.at("/arrivalP95Seconds/after").asDouble()).isPositive();
        assertThat(measures.at("/longestHoldUpSeconds/after").isNumber()).isTrue();
        measures.forEachEntry(
                (id, measure) -> assertThat(measure.get("after")).as(id).isEqualTo(measure.get("before")));
    }

    @Test
    void aSummaryOfChosenConnectionsDoesNotStandForItsMatch() throws IOException {
        Path baseline = folder.resolve("baseline");
        repscope("fleet", playNight(night, 1, 3, OWNER_ONLY), "-o", baseline);
        Path third = Files.move(night.resolve("3.jsonl"), folder.resolve("3.jsonl"));
        Path ofOne = folder.resolve("of-one.json");
        repscope("check", third, "--connection", 1, "--budget", "opens>=0", "--summary", ofOne);

        assertThat(repscope("fleet", night, ofOne, "-o", out, "--baseline", baseline)
                        .out())
                .contains("1 of 3 matches: only the connections", "Nothing was tested");
        assertThat(repscope("compare", third, ofOne, "-o", folder.resolve("both"))
                        .out())
                .contains("The after counts only the connections");
    }

    @Test
    void aUsersFileIsNotOverwritten() throws IOException {
        play(night, 1, OWNER_ONLY);
        Path theirs = Files.writeString(Files.createDirectory(out).resolve("matches.csv"), "map,winner\n");

        assertThat(repscope("fleet", night, "-o", out).err()).contains("matches.csv exists");
        assertThat(theirs).hasContent("map,winner");
        assertThat(repscope("fleet", night, theirs, "-o", out, "--force").err()).contains("already an input");
        assertThat(repscope("fleet", night, "-o", out, "--force").exitCode()).isZero();
    }

    @Test
    void wrongUsageIsRefusedBeforeAnyWork() throws IOException {
        Files.createDirectory(night);
        assertRefused("no match and no summary", repscope("fleet", night, "-o", out));
        play(night, 1, OWNER_ONLY);
        assertRefused("holds no fleet.json", repscope("fleet", night, "-o", out, "--baseline", night));
        assertRefused("add --baseline", repscope("fleet", night, "-o", out, "--fail-on-regression"));
        assertRefused("Nonsense", repscope("fleet", night, "-o", out, "--set", "Nonsense=1"));
    }

    private void assertRefused(String why, Run run) {
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(why);
        assertThat(out).doesNotExist();
    }

    private static Path playNight(Path into, int firstSeed, int matches, String condition) throws IOException {
        for (int seed = firstSeed; seed < firstSeed + matches; seed++) {
            play(into, seed, condition);
        }
        return into;
    }

    /** Four clients stand together for 10 s. Each owns a rifle, whose Ammo and Heat change at random. */
    private static Path play(Path into, int seed, String condition) throws IOException {
        StringBuilder text = new StringBuilder("""
                {"e":"session","format":1,"name":"match-%d"}
                {"e":"class","name":"Controller","base":"PlayerController"}
                {"e":"class","name":"Rifle","properties":[{"name":"Ammo","condition":"%s"},{"name":"Heat"}]}
                {"e":"tick","n":0}
                """.formatted(seed, condition));
        for (int client = 1; client <= 4; client++) {
            text.append("""
                    {"e":"spawn","actor":1#,"class":"Controller","position":[0,0,0]}
                    {"e":"connect","connection":#,"controller":1#}
                    {"e":"view","connection":#,"position":[0,0,0]}
                    {"e":"spawn","actor":2#,"class":"Rifle","position":[0,0,0],"owner":1#}
                    """.replace("#", Integer.toString(client)));
        }
        Random random = new Random(seed);
        for (int tick = 1; tick <= 300; tick++) {
            text.append("""
                    {"e":"tick","n":%d}
                    {"e":"change","actor":%d,"property":"%s"}
                    """.formatted(tick, 21 + random.nextInt(4), random.nextBoolean() ? "Ammo" : "Heat"));
        }
        return Files.writeString(
                Files.createDirectories(into).resolve(seed + ".jsonl"), text.append("{\"e\":\"end\"}\n"));
    }

    private Path summaryOf(Path match) {
        Path report = folder.resolve("report-" + match.getFileName());
        assertThat(repscope("analyze", match, "-o", report, "--tables", "none").exitCode())
                .isZero();
        return report.resolve("summary.json");
    }

    private JsonNode fleet() throws IOException {
        return json(out.resolve("fleet.json"));
    }

    private Document page() throws IOException {
        return Jsoup.parse(out.resolve("fleet.html"));
    }

    private List<CSVRecord> table(String name) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        return CSVParser.parse(Files.readString(out.resolve(name + ".csv")), format)
                .getRecords();
    }

    private static JsonNode json(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }
}
