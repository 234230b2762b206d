package dev.repscope.replication;

import static dev.repscope.replication.LabMeter.CENSUS_SECONDS;
import static dev.repscope.replication.LabMeter.MATCH_SECONDS;
import static dev.repscope.replication.PublishedFigure.between;
import static dev.repscope.replication.PublishedFigure.number;
import static dev.repscope.replication.PublishedFigure.within;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Spawn;
import dev.repscope.scenario.Scenario;
import dev.repscope.settings.SettingLayers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds the three replication systems to posts 14 and 15 of github.com/hon454/ue-dedicated-server-optimization-lab. Each
 * run takes its settings from the command that the manual gives for it.
 */
class PublishedSystemsTest {
    private static final String NPC = "Npc";
    private static final String CHARACTER = "BP_Character";
    private static final String CONTROLLER = "BP_PlayerController";

    /** The players' cells end within 130 m of the origin and reach 150 m further, and an NPC roams over 60 m. */
    static final Predicate<Spawn> OUT_OF_REACH = spawn -> spawn.position() != null
            && Math.max(
                            Math.abs(spawn.position().x()),
                            Math.abs(spawn.position().y()))
                    > 34_000;

    private static String manual;
    private static LabMeter driver;
    private static LabMeter graph;
    private static LabMeter noTrickle;
    private static LabMeter flat;
    private static LabMeter sphere;

    /** To save time, a run leaves out the actors on which none of its figures depends. */
    @BeforeAll
    static void measure() throws IOException {
        manual = Files.readString(Path.of("docs", "accuracy.md"));
        driver = LabMeter.measure(seed -> Scenario.SYSTEMS.source(MATCH_SECONDS, seed), settingsOf("default"));
        graph = run("graph", MATCH_SECONDS, OUT_OF_REACH);
        noTrickle = run("no-trickle", CENSUS_SECONDS, OUT_OF_REACH.or(spawn -> NPC.equals(spawn.className())));
        flat = run("flat", MATCH_SECONDS, OUT_OF_REACH);
        sphere = run("sphere", MATCH_SECONDS, OUT_OF_REACH);
    }

    /** The miss is no pass: {@link #theManualShowsTheseFigures} pins its figure, and the manual explains it. */
    @Test
    void everyCheckHoldsButTheDocumentedMiss() {
        assertThat(figures())
                .filteredOn(PublishedFigure::isMissed)
                .extracting(PublishedFigure::name)
                .containsExactly("Bytes, Iris sphere against flat, %");
    }

    @Test
    void noRunIsSaturated() {
        assertThat(List.of(driver, graph, flat, sphere))
                .extracting(LabMeter::saturatedShare)
                .containsOnly(0.0);
    }

    @Test
    void aClientHoldsMostNodesUnderTheGraphAndFewestUnderIris() {
        assertThat(driver.nodesHeld())
                .isLessThan(graph.nodesHeld())
                .isGreaterThan(flat.nodesHeld())
                .isGreaterThan(sphere.nodesHeld());
    }

    @Test
    void theManualShowsTheseFigures() {
        List<String> rows = figures().stream().map(PublishedFigure::row).toList();
        rows.forEach(System.out::println);

        assertThat(manual).contains(rows);
    }

    @Test
    void theManualSaysWhereTheSphereSaves() {
        assertThat(manual.replaceAll("\\s+", " "))
                .contains("saves %s bytes a second, of which %s on characters and %s on NPCs"
                        .formatted(
                                number(Math.rint(flat.bytesPerSecond() - sphere.bytesPerSecond())),
                                savedOn(CHARACTER),
                                savedOn(NPC)));
    }

    private static List<PublishedFigure> figures() {
        return List.of(
                within(15, "Bytes a second, Default", 9_791, driver.bytesPerSecond()),
                within(15, "Bytes a second, Graph", 10_452, graph.bytesPerSecond()),
                within(15, "Bytes a second, Iris flat", 10_109, flat.bytesPerSecond()),
                within(15, "Bytes a second, Iris sphere", 8_882, sphere.bytesPerSecond()),
                between(3, 12, "Bytes, Graph against Default, %", 6.8, moreBytesPercent(graph, driver)),
                between(-5, 15, "Bytes, Iris flat against Default, %", 3.2, moreBytesPercent(flat, driver)),
                between(-20, -6, "Bytes, Iris sphere against flat, %", -12.1, moreBytesPercent(sphere, flat)),
                within(15, "Open channels, Default", 77, driver.openChannels()),
                within(15, "Open channels, Graph", 77, graph.openChannels()),
                within(30, "Nodes held, Default", 176, driver.nodesHeld()),
                within(30, "Nodes held, Graph", 380, graph.nodesHeld()),
                within(30, "Nodes held, Iris flat", 112, flat.nodesHeld()),
                within(30, "Nodes held, Iris sphere", 112, sphere.nodesHeld()),
                between(
                        -10,
                        10,
                        "Nodes held, Graph without trickle against Default, %",
                        0,
                        percentOver(noTrickle.nodesHeld(), driver.nodesHeld())),
                within(2, "Mean ms between an NPC's updates, Default", 133.4, driver.meanMsBetweenNpcUpdates()),
                within(2, "Mean ms between an NPC's updates, Graph", 133.7, graph.meanMsBetweenNpcUpdates()),
                within(2, "Mean ms between an NPC's updates, Iris flat", 133.7, flat.meanMsBetweenNpcUpdates()),
                within(8, "Mean ms between an NPC's updates, Iris sphere", 143.8, sphere.meanMsBetweenNpcUpdates()),
                between(133, 175, "99th percentile of that time, Default", 171, driver.p99MsBetweenNpcUpdates()),
                between(133, 175, "99th percentile of that time, Graph", 171, graph.p99MsBetweenNpcUpdates()),
                between(133, 175, "99th percentile of that time, Iris flat", 171, flat.p99MsBetweenNpcUpdates()),
                between(367, 440, "99th percentile of that time, Iris sphere", 407, sphere.p99MsBetweenNpcUpdates()),
                within(5, "Active actors, Default", 5_272, driver.activeActors()),
                within(10, "Considered actors, Default", 413, driver.consideredPerTick()),
                within(10, "NPC evaluations, Default", 114.5, driver.evaluationsPerTickOf(NPC)),
                within(10, "NPC evaluations, Graph", 112.8, graph.evaluationsPerTickOf(NPC)),
                within(3, "Character evaluations, Default", 49, driver.evaluationsPerTickOf(CHARACTER)),
                within(3, "Character evaluations, Graph", 64, graph.evaluationsPerTickOf(CHARACTER)),
                within(3, "Controller evaluations, Default", 6.2, driver.evaluationsPerTickOf(CONTROLLER)),
                within(3, "Controller evaluations, Graph", 8, graph.evaluationsPerTickOf(CONTROLLER)),
                within(10, "All evaluations, Default", 183.1, driver.evaluationsPerTick()));
    }

    private static LabMeter run(String name, double seconds, Predicate<Spawn> leftOut) {
        return LabMeter.measure(
                seed -> LeavingOut.actors(leftOut, Scenario.SYSTEMS.source(seconds, seed)), settingsOf(name));
    }

    private static SettingLayers settingsOf(String run) {
        String start = "repscope analyze systems --from 30 -o " + run + " --set ";
        List<String> commands =
                manual.lines().filter(line -> line.startsWith(start)).toList();
        assertThat(commands).as("the manual's command for " + run).hasSize(1);
        SettingLayers layers = SettingLayers.NONE;
        for (String setting : commands.get(0).substring(start.length()).split(" --set ", -1)) {
            layers = layers.with(setting);
        }
        return layers;
    }

    private static String savedOn(String className) {
        return number(Math.rint(flat.bytesPerSecondOf(className) - sphere.bytesPerSecondOf(className)));
    }

    private static double moreBytesPercent(LabMeter run, LabMeter base) {
        return percentOver(run.bytesPerSecond(), base.bytesPerSecond());
    }

    private static double percentOver(double value, double base) {
        return 100 * (value / base - 1);
    }
}
