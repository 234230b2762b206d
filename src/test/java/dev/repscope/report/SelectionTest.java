package dev.repscope.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.CountedConnections;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.experience.Experience;
import dev.repscope.analysis.experience.Experiences;
import dev.repscope.analysis.experience.PlayerEvent;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.assertj.core.data.Offset;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.WebElement;

/** What the script works out for a selection, against the CSV files and against an analysis limited to that selection. */
class SelectionTest {
    /** A series knows the time of a peak only to the step, and keeps another of several equal peaks. */
    private static final Set<String> WHERE_A_PEAK_WAS =
            Set.of("Until", "At", "Sent at", "Actor", "Connection", "Slowest property");

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void theConsoleIsEmpty() {
        assertThat(browser.consoleMessages()).isEmpty();
    }

    @Test
    void onePlayerOfTheDemo() throws IOException {
        browser.open(Reports.arena(folder), "connection=2&from=22&to=49");

        assertShowsTheSameAs(Reports.arena(limited(Run.DEFAULT, 2L, 22, 49), folder.resolve("limited")));
        assertAgreesWithTheCsvFiles(2L, 22, 49);
        assertThat(browser.find("[data-live=selection] code").getText())
                .isEqualTo("repscope analyze arena --connection 2 --from 22 --to 49 -o reports/selection");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Graph", "Iris"})
    void underAnotherSystem(String system) throws IOException {
        Match match = walkers(3).with("Replication=" + system);
        browser.open(Reports.write(match, folder), "connection=2&from=9&to=31");

        assertShowsTheSameAs(report(match, 2L, 9, 31));
        assertAgreesWithTheCsvFiles(2L, 9, 31);
    }

    @Test
    void aHundredPlayers() throws IOException {
        Match match = walkers(100);
        browser.open(Reports.write(match, folder), "connection=37&from=9&to=31");
        assertShowsTheSameAs(report(match, 37L, 9, 31));
        assertAgreesWithTheCsvFiles(37L, 9, 31);

        browser.select("from=20&to=22");
        assertAgreesWithTheCsvFiles(null, 20, 22);
        assertThat(browser.rows("Connections")).hasSize(100);
    }

    @Test
    void onALossyLink() throws IOException {
        Match match = walkers(3).with("PktLoss=20");
        browser.open(Reports.write(match, folder), "connection=2&from=9&to=31");

        assertShowsTheSameAs(report(match, 2L, 9, 31));
        assertThat(browser.find("[data-live=timeline]").getText()).contains("Packets lost a second");
    }

    @Test
    void aLonePlayer() throws IOException {
        Match match = walkers(1);
        browser.open(Reports.write(match, folder), "from=5&to=33");

        assertShowsTheSameAs(report(match, null, 5, 33));
        assertAgreesWithTheCsvFiles(null, 5, 33);
    }

    @Test
    void withWiderStepsTheRangeGrowsToThemAndStaysExact() throws IOException {
        Match match = walkers(3);
        Path page = Reports.write("test", match, match.session(), runOf(match), folder, series -> {
            if (series.stepSeconds() < 4) {
                series.widen();
            }
        });
        browser.open(page, "from=9&to=30");

        assertThat(browser.find("[data-live=selection]").getText())
                .contains("4 s steps", "bytes.csv", "--from 8 --to 32");
        assertShowsTheSameAs(report(match, null, 8, 32));
        assertAgreesWithTheCsvFiles(null, 8, 32);
    }

    @Test
    void aClassOrAnActorNarrowsTheTablesAndTheLists() throws IOException {
        browser.open(Reports.write(walkers(3), folder), "class=Crate");
        assertThat(browser.rows("By class")).extracting(row -> row.get("Class")).containsExactly("Crate");
        assertThat(browser.sum("Ledger", "Noticeable misses")).isPositive().isEqualTo((double) csv("missed-rpcs.csv")
                .filter(row -> row.get("class").equals("Crate"))
                .count());

        browser.select("actor=3");
        assertThat(browser.rows("Each absence"))
                .isNotEmpty()
                .allMatch(row -> row.get("Actor").equals("Crate 3"))
                .hasSize((int) csv("absences.csv")
                        .filter(row -> row.get("actor").equals("3"))
                        .count());
    }

    @Test
    void aPlayerAndARangeGetTheListOfWhy() throws IOException {
        Match match = walkers(3);
        Window window = new Window(10, 20);
        Experiences experiences = new Experiences(window, 1000);
        Experience second =
                experiences.result(Reports.analyze(match, experiences)).get(1);
        Set<String> topics = new HashSet<>();
        List<PlayerEvent> expected = second.events().stream()
                .filter(event -> topics.add(event.topic()))
                .toList();

        browser.open(Reports.write(match, folder), "connection=2&from=10&to=20");

        assertThat(browser.rows("What the player saw"))
                .hasSizeGreaterThan(2)
                .zipSatisfy(
                        expected,
                        (row, event) -> assertThat(row.get("What happened"))
                                .startsWith(event.text())
                                .contains(String.join(" ", event.whyArguments(second.client()))));
    }

    @Test
    void playersAreRankedByTheirWorstStretch() throws IOException {
        Match match = Match.exact()
                .declare(Blueprint.actor("Radio").reliableMulticast("Play", 200_000))
                .join(1)
                .join(2)
                .netSpeed(2, 5000)
                .spawn(1, "Radio", 0, 0)
                .at(20 * 32)
                .rpc(1, "Play")
                .until(40 * 32);
        browser.open(Reports.write(match, folder));
        assertThat(browser.rows("Players by their worst stretch").get(0))
                .containsEntry("Player", "connection 2")
                .containsEntry("Stretch", "0:20 to 0:30");

        browser.reach("[data-live=stretches] td:nth-child(2) a").click();
        assertThat(browser.rows("What the player saw").get(0)).containsEntry("Kind", "saturated");
    }

    /** For 40 s, players on a slow link walk to and fro past crates and drones, which change and call. */
    private static Match walkers(int players) {
        Random random = new Random(1);
        Match match = Match.atRate(10)
                .declare(Blueprint.actor("Crate").property("Health").reliableMulticast("Break", 64))
                .declare(Blueprint.actor("Drone").property("Path", 6000));
        for (int actor = 1; actor <= 8; actor++) {
            match.spawn(actor, actor % 2 == 1 ? "Crate" : "Drone", 1000.0 * actor, 0);
        }
        for (int player = 1; player <= players; player++) {
            match.join(player).netSpeed(player, 5000);
        }
        for (int tick = 1; tick <= 400; tick++) {
            match.at(tick);
            for (int player = 1; player <= players; player++) {
                match.camera(player, 4000 + 30_000 * Math.abs(Math.sin(player + tick / 45.0)), 0);
            }
            match.change(2 + 2L * random.nextInt(4), "Path").change(1 + 2L * random.nextInt(4), "Health");
            if (tick % 7 == 0) {
                match.rpc(1 + 2L * random.nextInt(4), "Break");
            }
        }
        return match;
    }

    private static Run runOf(Match match) {
        return new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, 1);
    }

    private static Run limited(Run run, @Nullable Long connection, int from, int to) {
        Set<Long> others = LongStream.rangeClosed(1, 100)
                .boxed()
                .filter(id -> connection != null && !id.equals(connection))
                .collect(Collectors.toSet());
        return run.within(new Window(from, to)).counting(new CountedConnections(others));
    }

    private Path report(Match match, @Nullable Long connection, int from, int to) throws IOException {
        return Reports.write(
                "test", match, match.session(), limited(runOf(match), connection, from, to), folder.resolve("limited"));
    }

    /** Each tile and each cell of each computed table, so that a column that the script lacks fails here. */
    private static void assertShowsTheSameAs(Path limitedPage) throws IOException {
        Document expected = Jsoup.parse(limitedPage);
        assertThat(browser.findAll(".tiles a > *"))
                .extracting(WebElement::getText)
                .isEqualTo(expected.select(".tiles a > *").eachText());
        assertThat(browser.find("[data-live=bytes]").getText())
                .isEqualTo(expected.select("[data-live=bytes]").text());
        assertThat(expected.select("[data-computed] table")).hasSizeGreaterThan(12);
        for (Element table : expected.select("[data-computed] table")) {
            String title = table.attr("aria-label");
            List<String> headings = table.select("th").eachText();
            List<String> compared = headings.stream()
                    .filter(heading -> isCompared(title, heading))
                    .toList();
            List<List<String>> rows = table.select("tbody tr").stream()
                    .map(row -> compared.stream()
                            .map(heading -> row.child(headings.indexOf(heading)).text())
                            .toList())
                    .toList();
            List<List<String>> shown = browser.rows(title).stream()
                    .map(row -> compared.stream().map(row::get).toList())
                    .toList();
            if (title.equals("The worst pairs")) {
                // An analysis keeps the worst few of each class, and the script all.
                assertThat(shown).as(title).containsAll(rows);
            } else {
                assertThat(shown).as(title).containsExactlyInAnyOrderElementsOf(rows);
            }
        }
    }

    private static boolean isCompared(String title, String heading) {
        return switch (title) {
            case "Who starved", "Reliable buffer", "From a change to its sending" ->
                !WHERE_A_PEAK_WAS.contains(heading);
            case "The worst pairs" ->
                !Set.of("Spent on respawning", "Farthest close").contains(heading);
            default -> true;
        };
    }

    private void assertAgreesWithTheCsvFiles(@Nullable Long connection, int from, int to) throws IOException {
        Predicate<CSVRecord> isOwn =
                row -> connection == null || row.get("connection").equals(connection.toString());
        Function<String, Predicate<CSVRecord>> within =
                column -> isOwn.and(row -> number(row, column) >= from && number(row, column) < to);

        assertThat(browser.sum("By purpose", "Bytes") / 8)
                .isPositive()
                .isEqualTo(csv("bytes.csv")
                        .filter(within.apply("second"))
                        .mapToDouble(row -> number(row, "bytes"))
                        .sum());
        assertThat(browser.sum("Connections", "Reopens")).isEqualTo((double) csv("channels.csv")
                .filter(within.apply("time"))
                .filter(row -> row.get("reason").equals("reopen"))
                .count());
        assertThat(browser.sum("Ledger", "Noticeable misses")).isPositive().isEqualTo((double)
                csv("missed-rpcs.csv").filter(within.apply("time")).count());
        assertThat(browser.sum("Each absence", "Absent"))
                .isPositive()
                .isCloseTo(
                        csv("absences.csv")
                                .filter(within.apply("time"))
                                .mapToDouble(row -> number(row, "lengthSeconds"))
                                .sum(),
                        Offset.offset(1e-3));
        assertThat(browser.rows("Episodes")).hasSize((int) csv("saturation.csv")
                .filter(isOwn)
                .filter(row -> number(row, "start") < to && number(row, "end") >= from)
                .count());
    }

    private static double number(CSVRecord row, String column) {
        return Double.parseDouble(row.get(column));
    }

    private Stream<CSVRecord> csv(String name) throws IOException {
        return CSVParser.parse(
                Files.readString(folder.resolve(name)),
                CSVFormat.DEFAULT.builder().setHeader().get())
                .getRecords()
                .stream();
    }
}
