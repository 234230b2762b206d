package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.piping;
import static dev.repscope.cli.Run.repscope;
import static dev.repscope.cli.WhatIfFiles.busy;
import static dev.repscope.cli.WhatIfFiles.contentsOf;
import static dev.repscope.cli.WhatIfFiles.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compare, sweep and tune on small matches. */
class WhatIfCommandsTest {
    private static final String HOSTILE = "=1+1\u001b[2J</title><img src=x>\n[RepScope]\nNetSpeed=1";

    @TempDir
    Path folder;

    static Stream<String> commands() {
        return Stream.of(
                "compare - --with *:NetUpdateFrequency=5",
                "sweep - --vary *:NetUpdateFrequency=2.5,10",
                "sweep - --vary *:NetUpdateFrequency=2.5,10 --vary Lan=false,true",
                "tune -");
    }

    private static Run run(String capture, String command, Object... more) {
        return piping(
                capture,
                Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toArray());
    }

    @Test
    void bothSidesOfAComparisonAreWhatAnalyzeWrites() throws IOException {
        Run run =
                repscope("compare", WALK_AWAY, "--set", "Model.Jitter=0", "--with", "RelevantTimeout=10", "-o", folder);
        repscope("analyze", WALK_AWAY, "--set", "Model.Jitter=0", "-o", folder.resolve("before"));
        repscope(
                "analyze",
                WALK_AWAY,
                "--set",
                "Model.Jitter=0",
                "--set",
                "RelevantTimeout=10",
                "-o",
                folder.resolve("after"));

        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .contains("RelevantTimeout: 5 -> 10", "It cannot know")
                .containsPattern("Reopens +1 +0 +-100% +better");
        for (String side : List.of("before", "after")) {
            assertThat(json(folder.resolve("compare.json")).get(side))
                    .isEqualTo(json(folder.resolve(side).resolve("summary.json")));
        }
        assertThat(folder.resolve("compare.html")).content(UTF_8).contains("It cannot know", "data-charts");
        assertThat(Jsoup.parse(folder.resolve("compare.html")).select("#totals td.number:matches(\\d)"))
                .hasSizeGreaterThan(10)
                .allMatch(cell -> cell.hasAttr("data-value"), "has a value to sort by");
    }

    @Test
    void twoMatchesAreCompared() throws IOException {
        Run run = piping(busy("Npc"), "compare", WALK_AWAY, "-", "-o", folder);

        assertThat(run.out()).contains("walk-away against Npc", "Evaluations per connection-second");
        assertThat(json(folder.resolve("compare.json"))
                        .at("/after/recording/name")
                        .asText())
                .isEqualTo("Npc");
    }

    @Test
    void aSweepTablesTheVariedKeyAndThenTheCounts() throws IOException {
        Run run = repscope(
                "sweep", WALK_AWAY, "--vary", "RelevantTimeout=2..10:4", "--set", "Model.Jitter=0", "-o", folder);
        List<List<String>> rows = Files.readAllLines(folder.resolve("sweep.csv")).stream()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        int reopens = rows.get(0).indexOf("reopens");

        assertThat(run.exitCode()).isZero();
        assertThat(rows.get(0))
                .startsWith("RelevantTimeout", "bytes", "packets", "bunchBits")
                .contains("closes.relevancy")
                .doesNotHaveDuplicates();
        assertThat(rows.subList(1, rows.size()))
                .extracting(row -> row.get(0) + " " + row.get(reopens))
                .containsExactly("2 1", "6 1", "10 0");
        assertThat(rows).allSatisfy(row -> assertThat(row).hasSameSizeAs(rows.get(0)));
    }

    @Test
    void aHeatMapIsDeepestWhereTheCostIsHighest() throws IOException {
        run(busy("Npc"), "sweep - --vary Npc:NetUpdateFrequency=1,100 --vary Lan=false,true", "-o", folder);
        BufferedImage image = ImageIO.read(folder.resolve("sweep.png").toFile());
        List<Integer> reds = IntStream.range(105, 165)
                .mapToObj(y -> new Color(image.getRGB(150, y)).getRed())
                .toList();

        assertThat(reds).as("a pale row of few bytes above a deep one of many").containsSubsequence(240, 240, 97, 97);
    }

    @Test
    void theTunedIniHoldsTheUsersSettingsAndGivesThePromisedFigures() throws IOException {
        Path match = Files.writeString(folder.resolve("match.jsonl"), busy("Game/Npc.v2#1 b", "드론"));
        Path ini = Files.writeString(
                folder.resolve("DefaultEngine.ini"),
                "[/Script/OnlineSubsystemUtils.IpNetDriver]\nMaxClientRate=5000\n");
        Run run = repscope("tune", match, "--ini", ini, "--set", "RttMs=80", "--seed", 7, "--from", 1, "-o", folder);
        repscope(
                "analyze",
                match,
                "--ini",
                folder.resolve("tuned.ini"),
                "--seed",
                7,
                "--from",
                1,
                "-o",
                folder.resolve("proof"));
        JsonNode promised = json(folder.resolve("compare.json"));

        assertThat(promised.get("changes").findValuesAsText("key"))
                .containsExactlyInAnyOrder("Game/Npc.v2#1 b:NetUpdateFrequency", "드론:NetUpdateFrequency");
        assertThat(json(folder.resolve("proof").resolve("summary.json"))).isEqualTo(promised.get("after"));
        assertThat(run.out()).containsPattern("Proof: repscope analyze .*tuned.ini\"? --seed 7 --from 1.0");
        assertThat(folder.resolve("changes.txt"))
                .content(UTF_8)
                .contains("\nSetNetUpdateFrequency(10.0f);\n", "Net Update Frequency = 10");
    }

    @Test
    void aMatchWithNothingToGainSaysSo() throws IOException {
        Run run = repscope("tune", WALK_AWAY, "-o", folder);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("Nothing to gain");
        assertThat(Files.readAllLines(folder.resolve("tuned.ini")))
                .allMatch(line -> line.isEmpty() || line.startsWith(";"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void namesStayText(String command) throws IOException {
        Run run = run(busy(HOSTILE, "Npc"), command, "-o", folder);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out() + run.err()).contains("\\u001b[2J").doesNotContain("\u001b", "\nNetSpeed=1");
        contentsOf(folder).forEach((name, content) -> {
            if (name.endsWith(".html")) {
                assertThat(content).contains("&lt;img src=x&gt;").doesNotContain("<img src=x");
            } else if (!name.endsWith(".png")) {
                assertThat(content).as(name).doesNotContain("\u001b", "\nNetSpeed=1", ",=1+1", ",\"=1+1");
            }
        });
    }

    @ParameterizedTest
    @MethodSource("commands")
    void outputDependsOnNeitherThreadsNorLocale(String command) throws IOException {
        String capture = busy("Npc", "Item");
        Run first = run(capture, command, "-o", folder, "--threads", 1);
        Map<String, String> files = contentsOf(folder);
        Locale locale = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(run(capture, command, "-o", folder, "--threads", 3)).isEqualTo(first);
        } finally {
            Locale.setDefault(locale);
        }
        assertThat(contentsOf(folder)).hasSizeGreaterThan(3).isEqualTo(files);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCutMatchIsDoneAndSaysSo(String command) throws IOException {
        String capture = busy("Npc");
        Run run = run(capture.substring(0, capture.length() / 2), command, "-o", folder);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("incomplete");
        assertThat(contentsOf(folder).values())
                .anyMatch(content -> content.contains("role=\"alert\">The match is incomplete"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aFailedRunLeavesTheFolderAsItWas(String command) throws IOException {
        run(busy("Npc"), command, "-o", folder);
        Files.writeString(folder.resolve("notes.txt"), "mine");
        Map<String, String> earlier = contentsOf(folder);

        assertThat(run(busy("Item"), command, "-o", folder, "--set", "Npc:NetPriority=2")
                        .exitCode())
                .isEqualTo(2);
        assertThat(contentsOf(folder)).isEqualTo(earlier);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compare -                                         | nothing to compare with
            compare - -                                       | only one of the two
            compare - --with RelevantTimout=1                 | --with: unknown
            compare - --with Npx:NetPriority=1                | --with: "Npx" matches no class
            sweep -                                           | --vary
            sweep - --vary Npx:NetPriority=1,2,3              | --vary: "Npx" matches no class
            sweep - --vary Lan=true --vary lan=false          | twice
            sweep - --vary Lan=true --vary RttMs=1 --vary NetSpeed=9000 | one setting or two
            tune - --max-staleness 100ms                      | --max-staleness: "100ms" is not a limit
            tune - --keep Npx                                 | nearest: Npc
            tune - --time 0                                   | --time is 0
            """)
    void aMistakeIsNamedAndWritesNothing(String command, String cause) throws IOException {
        Run run = run(busy("Npc"), command, "-o", folder.resolve("out"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }
}
