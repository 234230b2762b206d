package dev.repscope.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.testing.Match;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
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
                .singleElement()
                .asString()
                .startsWith("file:")
                .endsWith(Report.PAGE);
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

        assertThat(range()).containsExactly(new double[] {5, 8}, within(0.1));
        assertThat(pictureOf(".uplot canvas")).isNotEqualTo(before);

        browser.hands().doubleClick(plot).perform();
        assertThat(range()).containsExactly(0, 10);
    }

    @Test
    void theKeysZoomAndPanWithinTheMatch() {
        browser.open(walkAway);
        WebElement plots = browser.reach(".plots");

        plots.sendKeys("+");
        assertThat(range()).containsExactly(2.5, 7.5);
        plots.sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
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
        browser.awaitText("td", "at 7 s");

        // 32 idle packets of 38 bytes and their limit; no saturation, channel or reopen; one miss.
        assertThat(texts(".u-series:not(:first-child) .u-value"))
                .containsExactly("1,216", "100,000", "0", "0", "0", "1");
    }

    @Test
    void aColumnSortsByValueFromTheMouseAndTheKeyboard() {
        browser.open(arena);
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
    void aLongTableIsFoldedAndTheFilterSearchesAllOfIt() {
        browser.open(arena);
        String shown = PROPERTIES + "tbody tr:not([hidden])";
        int all = browser.findAll(PROPERTIES + "tbody tr").size();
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

        assertThat(statesOnTheMapAt("4.75 s")).contains("in grace 1", "this viewer 1");
        slider.sendKeys(Keys.ARROW_RIGHT.toString().repeat(8));
        assertThat(statesOnTheMapAt("6.75 s")).contains("absent 1").doesNotContain("in grace 1");
        slider.sendKeys(Keys.END);
        assertThat(statesOnTheMapAt("9.25 s")).contains("replicating 1", "place of churn 1");
    }

    @Test
    void theMapZoomsAndNamesAnActorFromTheKeyboard() {
        browser.open(walkAway);
        browser.awaitText("output", "4.75 s");
        WebElement map = browser.reach(".map-body > canvas");
        Object before = pictureOf(".map-body > canvas");

        map.sendKeys("+");
        assertThat(pictureOf(".map-body > canvas")).isNotEqualTo(before);
        map.sendKeys("n");
        assertThat(browser.find(".readout").getText())
                .isEqualTo("Barrel, actor 7\nin grace\n210 m from the viewer\ncull distance 150 m");
    }

    @Test
    void anEpisodeLeadsToItsConnectionAndTime() {
        browser.open(arena);
        WebElement link = browser.reach("[aria-label=Episodes] tr:nth-child(2) a");
        String[] focus = link.getDomAttribute("data-focus").split(" ", -1);
        link.sendKeys(Keys.ENTER);

        assertThat(browser.findAll("select[data-connection]"))
                .hasSize(2)
                .allMatch(menu -> focus[0].equals(menu.getDomProperty("value")));
        assertThat(range()[0]).isPositive().isLessThanOrEqualTo(Double.parseDouble(focus[1]));
        assertThat(range()[1]).isGreaterThanOrEqualTo(Double.parseDouble(focus[2]));
    }

    @Test
    void theThemeButtonTurnsThePageAndItsChartsOver() {
        browser.open(walkAway);
        String paper = browser.find("body").getCssValue("background-color");
        Object chart = pictureOf(".uplot canvas");
        browser.find("#theme").sendKeys(Keys.SPACE);

        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(paper);
        assertThat(pictureOf(".uplot canvas")).isNotEqualTo(chart);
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
        assertThat(browser.findAll(".time-charts, .world-map, #theme")).noneMatch(WebElement::isDisplayed);
    }

    @ParameterizedTest
    @ValueSource(strings = {AwkwardNames.MARKUP, AwkwardNames.KOREAN})
    void theScriptKeepsANameAsText(String name, @TempDir Path folder) throws IOException {
        browser.open(AwkwardNames.report(name, folder));
        browser.find(".legend li");
        browser.reach(".map-body > canvas").sendKeys("n");

        assertThat(browser.find(".readout").getText()).startsWith(name + ", actor 7");
        assertThat(browser.find("h1").getText()).isEqualTo(name);
        assertThat(browser.evaluate("document.querySelector('blink')")).isNull();
    }

    @Test
    void aMatchOfOneEmptyTickOpens(@TempDir Path folder) throws IOException {
        browser.open(Reports.write(Match.atRate(30).join(1), folder));

        assertThat(range()).containsExactly(0, 1);
        assertThat(browser.find("#map").getText()).contains("There is no map");
    }
}
