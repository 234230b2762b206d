package dev.repscope.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium. Naming the browser and its driver keeps Selenium Manager from looking for them online. */
final class Browser implements AutoCloseable {
    /** Held, since a logger that is collected forgets its level. Selenium warns of DevTools bindings that we do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ChromeDriver driver;

    Browser() {
        Path chromium = Needs.program("chromium", "chromium-browser", "google-chrome");
        Path chromedriver = Needs.program("chromedriver");
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-sync", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.toFile())
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(PATIENCE).scriptTimeout(PATIENCE);
    }

    /** Loads the page afresh in a laptop's window, with JavaScript. */
    void open(Path page) {
        open(page, 1366, true);
    }

    /** Loads it with a selection in its address. */
    void open(Path page, String selection) {
        load(page.toUri() + "#" + selection, 1366, true);
    }

    /** As a user who edits the address does. */
    void select(String selection) {
        driver.executeAsyncScript(
                "addEventListener('hashchange', () => arguments[1](), {once: true}); location.hash = arguments[0]",
                selection);
    }

    /** From a change of the address until the page has been painted. */
    double millisToAnswer(String selection) {
        return ((Number) driver.executeAsyncScript("""
        const start = performance.now();
        const painted = () => setTimeout(() => arguments[1](performance.now() - start));
        addEventListener('hashchange', () => requestAnimationFrame(painted), {once: true});
        location.hash = arguments[0];
        """, selection)).doubleValue();
    }

    String selection() {
        return (String) evaluate("location.hash.slice(1)");
    }

    void back() {
        driver.executeAsyncScript("addEventListener('hashchange', () => arguments[0](), {once: true}); history.back()");
    }

    void reload() {
        driver.navigate().refresh();
        find("html.ready");
    }

    /** Every row of a table, unfolded, as the texts of its cells by their headings. None if the table is not shown. */
    @SuppressWarnings("unchecked") // The script's arrays and objects come as lists and maps.
    List<Map<String, String>> rows(String title) {
        return (List<Map<String, String>>) driver.executeScript("""
        const table = [...document.querySelectorAll('table')].find((each) => each.ariaLabel === arguments[0]);
        if (!table || table.closest('[hidden]')) return [];
        const more = table.closest('.table').querySelector(':scope > button');
        while (!more.hidden) more.click();
        const headings = [...table.querySelectorAll('th:not([hidden])')].map((th) => th.textContent);
        const textOf = (cell) => cell.textContent.replace(/\\s+/g, ' ').trim();
        return [...table.tBodies[0].rows]
            .map((row) => Object.fromEntries([...row.cells].map((cell, i) => [headings[i], textOf(cell)])));
        """, title);
    }

    /** The sum of a column's exact values. */
    double sum(String title, String heading) {
        rows(title);
        return ((Number) driver.executeScript("""
        const table = document.querySelector(`table[aria-label="${arguments[0]}"]`);
        const column = [...table.querySelectorAll('th:not([hidden])')].findIndex((th) => th.textContent === arguments[1]);
        return [...table.tBodies[0].rows].reduce((sum, row) => sum + Number(row.cells[column].dataset.value), 0);
        """, title, heading)).doubleValue();
    }

    void open(Path page, int widthPixels, boolean scripts) {
        load(page.toUri().toString(), widthPixels, scripts);
    }

    private void load(String address, int widthPixels, boolean scripts) {
        driver.get("about:blank");
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", widthPixels, "height", 768, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !scripts));
        driver.manage().logs().get(LogType.PERFORMANCE);
        driver.get(address);
        if (scripts) {
            find("html.ready");
        }
    }

    /** Waits for it to be there. */
    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** Waits for at least one. */
    List<WebElement> findAll(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Waits until a script has put this text in an element of this kind. */
    WebElement awaitText(String tag, String text) {
        return driver.findElement(By.xpath("//" + tag + "[normalize-space() = '" + text + "']"));
    }

    /** Brought to the middle of the window, clear of the navigation bar. */
    WebElement reach(String selector) {
        WebElement element = find(selector);
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        return element;
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    Actions hands() {
        return new Actions(driver);
    }

    /** Since the last call. */
    List<String> consoleMessages() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** The addresses asked for since the page was opened. */
    List<String> requests() throws IOException {
        List<String> addresses = new ArrayList<>();
        for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
            JsonNode message = new ObjectMapper().readTree(entry.getMessage()).get("message");
            if (message.get("method").asText().equals("Network.requestWillBeSent")) {
                addresses.add(message.at("/params/request/url").asText());
            }
        }
        return addresses;
    }

    @Override
    public void close() {
        driver.quit();
    }
}
