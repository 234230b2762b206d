package dev.repscope.replication;

import static dev.repscope.replication.LabMeter.MATCH_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.scenario.Scenario;
import dev.repscope.settings.SettingLayers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the model to the measurement of Unreal 5.8.3 in github.com/hon454/ue-dedicated-server-optimization-lab. */
class PublishedLabTest {
    private static final String DORMANT_NODES = "ResourceNode:NetDormancy=DORM_DormantAll";

    private static LabMeter culled;
    private static LabMeter dormantNodes;
    private static LabMeter slowerNpcs;
    private static LabMeter slowestNpcs;
    private static LabMeter overloaded;

    @BeforeAll
    static void measure() {
        SettingLayers dormant = SettingLayers.NONE.with(DORMANT_NODES);
        culled = lab(SettingLayers.NONE);
        dormantNodes = lab(dormant);
        slowerNpcs = lab(dormant.with("Npc:NetUpdateFrequency=10"));
        slowestNpcs = lab(dormant.with("Npc:NetUpdateFrequency=2"));
        overloaded = LabMeter.measure(seed -> Scenario.overloadedLab(MATCH_SECONDS, seed), SettingLayers.NONE);
    }

    @Test
    void actorsUpdateAsSeldomAsInTheEngine() {
        assertThat(dormantNodes.ticksBetweenNpcUpdates()).isCloseTo(1.3, withinPercentage(2));
        assertThat(slowerNpcs.ticksBetweenNpcUpdates()).isCloseTo(4, withinPercentage(2));
        assertThat(slowestNpcs.ticksBetweenNpcUpdates()).isCloseTo(16, withinPercentage(2));
    }

    @Test
    void aTenthOfTheFrequencyLeavesAThirdOfTheUpdates() {
        assertThat(slowerNpcs.npcUpdates() / dormantNodes.npcUpdates()).isCloseTo(0.324, within(0.01));
    }

    @Test
    void distanceCullingLeavesAsManyChannelsOpen() {
        assertThat(culled.openChannels()).isCloseTo(118, withinPercentage(15));
    }

    @Test
    void dormantNodesLeaveAsManyChannelsOpen() {
        assertThat(dormantNodes.openChannels()).isCloseTo(20, withinPercentage(20));
    }

    @Test
    void eachStepCostsAsManyBytes() {
        assertThat(culled.bytesPerSecond()).isCloseTo(4475, withinPercentage(15));
        assertThat(dormantNodes.bytesPerSecond()).isCloseTo(4317, withinPercentage(15));
        assertThat(slowerNpcs.bytesPerSecond()).isCloseTo(2400, withinPercentage(15));
    }

    @Test
    void slowerNpcsSaveAsManyBytes() {
        assertThat(dormantNodes.bytesPerSecond() - slowerNpcs.bytesPerSecond()).isCloseTo(1917, withinPercentage(20));
    }

    @Test
    void anOverloadedServerIsSaturatedInEveryFrameAtAFifthOfItsRate() {
        assertThat(overloaded.saturatedShare()).isEqualTo(1);
        assertThat(overloaded.bytesPerSecond()).isCloseTo(19_854, withinPercentage(5));
    }

    @Test
    void theManualShowsTheseFigures() throws IOException {
        List<String> rows = List.of(
                row("Ticks between updates at 100 Hz", "%.2f", 1.3, dormantNodes.ticksBetweenNpcUpdates()),
                row("Ticks between updates at 10 Hz", "%.2f", 4, slowerNpcs.ticksBetweenNpcUpdates()),
                row("Ticks between updates at 2 Hz", "%.2f", 16, slowestNpcs.ticksBetweenNpcUpdates()),
                row(
                        "NPC updates in C over those in B",
                        "%.3f",
                        0.324,
                        slowerNpcs.npcUpdates() / dormantNodes.npcUpdates()),
                row("Open channels in A", "%.1f", 118, culled.openChannels()),
                row("Open channels in B", "%.1f", 20, dormantNodes.openChannels()),
                row("Open channels in C", "%.1f", 20, slowerNpcs.openChannels()),
                row("Bytes a second in A", "%,.0f", 4475, culled.bytesPerSecond()),
                row("Bytes a second in B", "%,.0f", 4317, dormantNodes.bytesPerSecond()),
                row("Bytes a second in C", "%,.0f", 2400, slowerNpcs.bytesPerSecond()),
                row("Saved from A to B", "%,.0f", 158, culled.bytesPerSecond() - dormantNodes.bytesPerSecond()),
                row("Saved from B to C", "%,.0f", 1917, dormantNodes.bytesPerSecond() - slowerNpcs.bytesPerSecond()),
                row("Per cent of frames saturated when overloaded", "%.0f", 100, 100 * overloaded.saturatedShare()),
                row("Bytes a second when overloaded", "%,.0f", 19_854, overloaded.bytesPerSecond()));
        rows.forEach(System.out::println);

        assertThat(Files.readString(Path.of("docs", "accuracy.md"))).contains(rows);
    }

    private static LabMeter lab(SettingLayers layers) {
        return LabMeter.measure(seed -> Scenario.LAB.source(MATCH_SECONDS, seed), layers);
    }

    private static String row(String figure, String format, double published, double modelled) {
        String pattern = "| %s | %s | " + format + " | %+.1f%% |";
        String asPublished =
                new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(published);
        return String.format(Locale.ROOT, pattern, figure, asPublished, modelled, 100 * (modelled / published - 1));
    }
}
