package dev.repscope.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class BrowserTest {
    private static final String PROPERTIES = ".table:has([aria-label='By property']) ";

    private static Browser browser;
    private static Path arena;
    private static Path walkAway;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        browser = new Browser();
        arena = Reports.arena(folder.resolve("arena"));
        walkAway = Reports.write(Reports.walkAway(), folder.resolve("walk-away"));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void theConsoleIsEmptyAndNothingWasFetched() throws IOException {
        assertThat(browser.consoleMessages()).isEmpty();
        assertThat(browser.requests())
                .filteredOn(address -> !address.startsWith("data:") && !address.startsWith("blob:"))
                .isNotEmpty()
                .allMatch(address -> address.matches("file:.*/report\\.html"));
    }

    /** In seconds; every group of charts must show the same. */
    private static double[] range() {
        List<String> ranges = browser.findAll(".time-charts").stream()
                .map(group -> group.getDomAttribute("data-range"))
                .toList();
        assertThat(ranges).hasSizeGreaterThan(1).containsOnly(ranges.get(0));
        return Arrays.stream(ranges.get(0).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static List<String> texts(String selector) {
        return browser.findAll(selector).stream().map(WebElement::getText).toList();
    }

    private static List<Double> values(String selector) {
        return browser.findAll(selector).stream()
                .map(cell -> Double.valueOf(cell.getDomAttribute("data-value")))
                .toList();
    }

    private static Object pictureOf(String canvas) {
        return browser.evaluate("document.querySelector('" + canvas + "').toDataURL()");
    }

    private static List<String> statesOnTheMapAt(String moment) {
        browser.awaitText("output", moment);
        return texts(".legend li").stream()
                .filter(entry -> !entry.endsWith("\n0"))
                .map(entry -> entry.replace('\n', ' '))
                .toList();
    }

    @Test
    void draggingZoomsEveryChartAndADoubleClickResets() {
        browser.open(walkAway);
        WebElement plot = browser.reach(".u-over");
        Object before = pictureOf(".uplot canvas");
        int tenth = plot.getSize().getWidth() / 10;
        browser.hands()
                .moveToElement(plot)
                .clickAndHold()
                .moveByOffset(3 * tenth, 0)
                .release()
                .perform();

        assertThat(range()).containsExactly(5, 8);
        assertThat(browser.selection()).isEqualTo("from=5&to=8");
        assertThat(pictureOf(".uplot canvas")).isNotEqualTo(before);

        browser.hands().doubleClick(plot).perform();
        assertThat(range()).containsExactly(0, 10);
    }

    @Test
    void theKeysZoomAndPanWithinTheMatch() {
        browser.open(walkAway);
        WebElement plots = browser.reach(".plots");

        plots.sendKeys("+");
        assertThat(range()).containsExactly(3, 8);
        plots.sendKeys(Keys.SHIFT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(range()).containsExactly(5, 10);
        plots.sendKeys("0");
        assertThat(range()).containsExactly(0, 10);
    }

    @Test
    void oneCursorReadsEveryChart() {
        browser.open(walkAway);
        WebElement plot = browser.reach(".u-over");
        browser.hands()
                .moveToElement(plot, plot.getSize().getWidth() * 28 / 100, 0)
                .perform();
        browser.awaitText("td", "at 0:07 (7 s)");

        // 32 idle packets of 38 bytes and their limit; no saturation, channel or reopen; one miss.
        assertThat(texts("#timeline .u-series:not(:first-child) .u-value"))
                .containsExactly("1,216", "100,000", "0", "0", "0", "1");
    }

    @Test
    void theArrowsReadTheValues() {
        browser.open(walkAway, "from=6&to=9");

        browser.reach(".plots").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);

        browser.awaitText("td", "at 0:07 (7 s)");
        assertThat(texts("#timeline .u-series:not(:first-child) .u-value"))
                .containsExactly("1,216", "100,000", "0", "0", "0", "1");
        assertThat(browser.find(".spoken").getDomProperty("value"))
                .startsWith("At 0:07. Bytes a second: sent 1,216, limit 100,000.")
                .endsWith("misses 1.");
    }

    @Test
    void aColumnSortsByValueFromTheMouseAndTheKeyboard() {
        browser.open(arena);
        browser.rows("By property");
        String bytes = PROPERTIES + "td:nth-child(4)";
        WebElement heading = browser.reach(PROPERTIES + "th:nth-child(4) button");

        heading.click();
        assertThat(values(bytes)).isSortedAccordingTo(Comparator.reverseOrder());
        heading.sendKeys(Keys.ENTER);
        assertThat(values(bytes)).hasSizeGreaterThan(10).isSorted();
        assertThat(browser.find(PROPERTIES + "th[aria-sort]").getDomAttribute("aria-sort"))
                .isEqualTo("ascending");
    }

    @Test
    void aLongTableIsFoldedAndTheFilterSearchesAllOfIt() throws IOException {
        browser.open(arena);
        String shown = PROPERTIES + "tbody tr:not([hidden])";
        int all = Jsoup.parse(arena).select(PROPERTIES + "tbody tr").size();
        assertThat(browser.findAll(shown)).hasSize(10);

        WebElement filter = browser.reach(PROPERTIES + "input");
        filter.sendKeys("barrel HEALTH");
        assertThat(texts(shown)).singleElement().asString().startsWith("BP_Barrel Health");
        filter.sendKeys(" nonesuch");
        assertThat(browser.find(PROPERTIES).getText()).contains("No row matches.");

        filter.sendKeys(Keys.ESCAPE);
        browser.reach(PROPERTIES + "> button").click();
        assertThat(browser.findAll(shown)).hasSize(all).hasSizeGreaterThan(10);
    }

    @Test
    void theMapFollowsAnActorThroughItsStates() {
        browser.open(walkAway);
        WebElement slider = browser.reach("[type=range]");

        assertThat(statesOnTheMapAt("5.00 s")).contains("in grace 1", "this viewer 1");
        slider.sendKeys(Keys.ARROW_RIGHT.toString().repeat(7));
        assertThat(statesOnTheMapAt("6.75 s")).contains("absent 1").doesNotContain("in grace 1");
        slider.sendKeys(Keys.END);
        assertThat(statesOnTheMapAt("9.25 s")).contains("replicating 1", "place of churn 1");
    }

    @Test
    void theMapZoomsAndNamesAnActorFromTheKeyboard() {
        browser.open(walkAway);
        browser.awaitText("output", "5.00 s");
        WebElement map = browser.reach(".map-body > canvas");
        Object before = pictureOf(".map-body > canvas");

        map.sendKeys("+");
        assertThat(pictureOf(".map-body > canvas")).isNotEqualTo(before);
        map.sendKeys("n");
        assertThat(browser.find(".readout").getText())
                .contains(
                        "Barrel, actor 7\nin grace",
                        "Not relevant: beyond the cull distance.",
                        "210 m from the viewer; cull distance 150 m.");
    }

    @Test
    void theMapFindsAnActorAndKeepsItWhileTimeMoves() {
        browser.open(walkAway);

        browser.reach("[data-find]").sendKeys("barr", Keys.ENTER);
        browser.find("[type=range]").sendKeys(Keys.END);

        browser.awaitText("output", "9.25 s");
        assertThat(browser.selection()).isEqualTo("at=9.25&actor=7");
        assertThat(browser.find(".readout").getText())
                .contains("Barrel 7", "replicating", "Relevant: within the cull distance.");
        assertThat(browser.find("[data-why] code").getText())
                .isEqualTo("repscope why test --actor 7 --connection 1 --at 9.25");
    }

    @Test
    void whatCannotBeSelectedIsSaidAndChangesNothing() {
        browser.open(walkAway, "connection=9&class=Nonesuch&from=x");
        WebElement fault = browser.find("[name=fault]");
        assertThat(fault.getText()).isEqualTo("This report has no connection 9. This report has no class Nonesuch.");
        browser.find("[name=at]").sendKeys("1:12", Keys.ENTER);
        assertThat(fault.getText()).isEqualTo("1:12 is outside this report, which covers 0:00 to 0:10.");
        browser.find("[name=from]").sendKeys("x", Keys.ENTER);
        assertThat(fault.getText()).contains("is not a time");
        browser.find("[name=actor]").sendKeys("8", Keys.ENTER);
        assertThat(fault.getText()).isEqualTo("No actor has the id or name \"8\".");
        assertThat(browser.find("#bytes .covers").getText()).isEqualTo("connection 1, 0:00 to 0:10");
    }

    @Test
    void aLinkAReloadAndBackAllRestoreTheSelection() {
        browser.open(arena);
        browser.find("[name=connection]").sendKeys("Raven");
        browser.find("[name=at]").sendKeys("0:32", Keys.ENTER);
        String address = browser.selection();
        List<Map<String, String>> classes = browser.rows("By class");
        browser.find("nav a[href='#bytes']").click();
        browser.reach("[aria-label='By class'] a").click();
        assertThat(browser.rows("By class")).containsExactly(classes.get(0));

        browser.back();
        assertThat(browser.rows("By class")).isEqualTo(classes);
        browser.reload();
        assertThat(browser.rows("By class")).isEqualTo(classes);
        assertThat(browser.selection()).isEqualTo(address).matches("connection=\\d+&from=27&to=37&at=32");
        assertThat(browser.find("#rpcs .covers").getText()).isEqualTo("Raven, 0:27 to 0:37");
    }

    @Test
    void aMomentInAFindingSelectsItsPlayerAndTime() {
        browser.open(arena);

        browser.reach(".finding[open] li a[href*='at=']").click();

        assertThat(browser.find("#churn .covers").getText()).isEqualTo("Walrus, 0:41 to 0:51");
        assertThat(browser.rows("Disconnected by the reliable buffer")).hasSize(1);
        assertThat(browser.find(".finding.named .kind").getText()).isEqualTo("reliable-overflow");
    }

    @Test
    void theMenusAreSorted() {
        browser.open(arena);

        assertThat(texts("[name=class] option:not(:first-child)"))
                .hasSizeGreaterThan(10)
                .isSortedAccordingTo(String.CASE_INSENSITIVE_ORDER);
        assertThat(texts("[name=connection] option:not(:first-child)"))
                .hasSizeGreaterThan(5)
                .isSorted();
    }

    @Test
    void anEpisodeLeadsToItsConnectionAndTime() {
        browser.open(arena);
        Map<String, String> episode = browser.rows("Episodes").get(1);

        browser.reach("[aria-label=Episodes] tr:nth-child(2) td:nth-child(2) a").sendKeys(Keys.ENTER);

        double start = Double.parseDouble(episode.get("Start").replace(" s", ""));
        assertThat(browser.find("#timeline .covers").getText()).startsWith(episode.get("Connection") + ", ");
        assertThat(range()[0]).isPositive().isBetween(start - 6, start);
        assertThat(browser.rows("Episodes"))
                .contains(episode)
                .allMatch(row -> row.get("Connection").equals(episode.get("Connection")));
    }

    @Test
    void theThemeButtonTurnsThePageAndItsChartsOverUntilItIsPressedAgain() {
        browser.open(walkAway);
        String paper = browser.find("body").getCssValue("background-color");
        Object chart = pictureOf(".uplot canvas");
        browser.find("#theme").sendKeys(Keys.SPACE);

        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(paper);
        assertThat(pictureOf(".uplot canvas")).isNotEqualTo(chart);
        browser.reload();
        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(paper);
        browser.evaluate("localStorage.clear()");
    }

    @Test
    void aNarrowWindowDoesNotScrollSideways() {
        browser.open(arena, 400, true);
        browser.find(".legend li");

        assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(400);
    }

    @Test
    void withoutJavaScriptTheFindingsTablesAndPicturesShow() {
        Needs.fonts();
        browser.open(arena, 1300, false);

        assertThat(browser.findAll("img")).hasSize(4).allMatch(WebElement::isDisplayed);
        assertThat(browser.find(".finding .advice").isDisplayed()).isTrue();
        assertThat(browser.find(PROPERTIES + "tbody tr:last-child").isDisplayed())
                .isTrue();
        assertThat(browser.findAll(".selection, .world-map, #theme")).noneMatch(WebElement::isDisplayed);
    }

    @ParameterizedTest
    @ValueSource(strings = {AwkwardNames.MARKUP, AwkwardNames.KOREAN})
    void theScriptKeepsANameAsText(String name, @TempDir Path folder) throws IOException {
        browser.open(AwkwardNames.report(name, folder));
        browser.find(".legend li");
        browser.reach(".map-body > canvas").sendKeys("n");

        assertThat(browser.find(".readout").getText()).contains(name + ", actor 7");
        assertThat(texts("[name=connection] option"))
                .containsExactly("All players", name + " (connection 1)", name + " (connection 2)");
        assertThat(browser.rows("By property"))
                .singleElement()
                .extracting(row -> row.get("Class"))
                .isEqualTo(name);
        assertThat(browser.find("h1").getText()).isEqualTo(name);
        assertThat(browser.evaluate("document.querySelector('blink')")).isNull();
    }

    @Test
    void aMatchOfDaysWithFewTicksGetsWideSteps(@TempDir Path folder) throws IOException {
        browser.open(
                Reports.write(
                        Match.atRate(30).timed(tick -> 20_000.0 * tick).join(1).until(15), folder),
                "from=100&to=110");

        assertThat(range()).containsExactly(96, 112);
    }

    @Test
    void aMatchWithNoConnectionTakesASelection(@TempDir Path folder) throws IOException {
        browser.open(Reports.write(Match.atRate(30).spawn(1, "Actor", 0, 0).until(90), folder), "from=1&actor=1");

        assertThat(browser.find("#bytes .covers").getText()).isEqualTo("All 0 players, 0:01 to 0:04, Actor");
    }

    @Test
    void aMatchOfOneEmptyTickOpens(@TempDir Path folder) throws IOException {
        browser.open(Reports.write(Match.atRate(30).join(1), folder));

        assertThat(range()).containsExactly(0, 1);
        assertThat(browser.find("#map").getText()).contains("There is no map");
    }
}
