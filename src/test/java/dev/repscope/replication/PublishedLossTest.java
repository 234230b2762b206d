package dev.repscope.replication;

import static dev.repscope.replication.LabMeter.MATCH_SECONDS;
import static dev.repscope.replication.PublishedFigure.between;
import static dev.repscope.replication.PublishedFigure.within;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.scenario.Scenario;
import dev.repscope.settings.SettingLayers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds loss and lag to post 13 of github.com/hon454/ue-dedicated-server-optimization-lab. */
class PublishedLossTest {
    private static final int SEEDS = 3;
    private static final int PERCENTILE_MARGIN_MS = 40;

    private static List<PublishedFigure> figures;

    @BeforeAll
    static void measure() {
        LabMeter clean = run();
        LabMeter lossy = run("PktLoss=5", "PktIncomingLoss=5");
        LabMeter laggy = run("PktLagMin=100", "PktLagMax=200", "PktIncomingLagMin=100", "PktIncomingLagMax=200");
        LabMeter average = run("PktEmulationProfile=Average");
        LabMeter bad = run("PktEmulationProfile=Bad");
        figures = List.of(
                mean("clean", 133.5, clean),
                mean("5% loss", 140.6, lossy),
                mean("100 to 200 ms", 133.6, laggy),
                mean("`Average`", 134.8, average),
                mean("`Bad`", 140.6, bad),
                percentile("clean", 167, clean),
                percentile("5% loss", 282, lossy),
                percentile("100 to 200 ms", 221, laggy),
                PublishedFigure.unchecked("99th percentile, `Average`", 233, average.p99MsBetweenNpcUpdates()),
                percentile("`Bad`", 305, bad),
                between(
                        -2,
                        2,
                        "Bytes, 5% loss against clean, %",
                        percentOver(10_003, 10_084),
                        percentOver(lossy, clean)),
                between(
                        -2,
                        2,
                        "Bytes, `Bad` against 100 to 200 ms, %",
                        percentOver(9_179, 9_183),
                        percentOver(bad, laggy)),
                PublishedFigure.unchecked(
                        "Bytes, 100 to 200 ms against clean, %",
                        percentOver(9_183, 10_084), percentOver(laggy, clean)));
    }

    @Test
    void everyCheckHolds() {
        assertThat(figures).noneMatch(PublishedFigure::isMissed);
    }

    @Test
    void theManualShowsTheseFigures() throws IOException {
        List<String> rows = figures.stream().map(PublishedFigure::row).toList();
        rows.forEach(System.out::println);

        assertThat(Files.readString(Path.of("docs", "accuracy.md"))).contains(rows);
    }

    private static PublishedFigure mean(String link, double publishedMs, LabMeter run) {
        return within(1, "Mean ms between arrivals, " + link, publishedMs, run.meanMsBetweenNpcUpdates());
    }

    private static PublishedFigure percentile(String link, int publishedMs, LabMeter run) {
        return between(
                publishedMs - PERCENTILE_MARGIN_MS,
                publishedMs + PERCENTILE_MARGIN_MS,
                "99th percentile, " + link,
                publishedMs,
                run.p99MsBetweenNpcUpdates());
    }

    private static LabMeter run(String... settings) {
        SettingLayers layers = SettingLayers.NONE;
        for (String setting : settings) {
            layers = layers.with(setting);
        }
        return LabMeter.measure(
                SEEDS,
                seed -> LeavingOut.actors(
                        PublishedSystemsTest.OUT_OF_REACH, Scenario.SYSTEMS.source(MATCH_SECONDS, seed)),
                layers);
    }

    private static double percentOver(LabMeter run, LabMeter base) {
        return percentOver(run.bytesPerSecond(), base.bytesPerSecond());
    }

    private static double percentOver(double value, double base) {
        return 100 * (value / base - 1);
    }
}
