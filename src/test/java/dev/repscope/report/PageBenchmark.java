package dev.repscope.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints how long a report.html takes to open, and to answer selections, in headless Chromium with no GPU. */
public final class PageBenchmark {
    private static final int RUNS = 5;

    /** Long enough for the charts that are out of sight to be drawn. */
    private static final long PAUSE_MILLIS = 600;

    private PageBenchmark() {}

    /** The one argument is the page. */
    public static void main(String[] arguments) throws InterruptedException {
        Map<String, List<Double>> millis = new LinkedHashMap<>();
        try (Browser browser = new Browser()) {
            for (int run = 0; run < RUNS; run++) {
                browser.open(Path.of(arguments[0]));
                millis.computeIfAbsent("opening", any -> new ArrayList<>())
                        .add(((Number) browser.evaluate("performance.now()")).doubleValue());
                String player = "connection="
                        + browser.find("[name=connection] option:last-child").getDomProperty("value");
                String type = browser.find("[aria-label='By class'] a").getDomAttribute("data-select");
                for (String selection :
                        List.of(player + "&from=10&to=20", player, "from=10", String.valueOf(type), "all")) {
                    Thread.sleep(PAUSE_MILLIS);
                    millis.computeIfAbsent(selection, any -> new ArrayList<>()).add(browser.millisToAnswer(selection));
                }
            }
        }
        millis.forEach((what, times) -> System.out.printf(
                Locale.ROOT, "%6.0f ms  %s%n", times.stream().sorted().toList().get(RUNS / 2), what));
    }
}
