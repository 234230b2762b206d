package dev.repscope.whatif;

import static dev.repscope.whatif.WhatIfs.busy;
import static dev.repscope.whatif.WhatIfs.replay;
import static dev.repscope.whatif.WhatIfs.replaysOf;
import static dev.repscope.whatif.WhatIfs.runOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    private static final Match NPCS = busy(
            Match.atRate(30)
                    .declare(Blueprint.actor("Npc").property("Health"))
                    .join(1)
                    .join(2),
            "Npc",
            10,
            30,
            1000,
            90);
    private static final List<Axis> AXES =
            List.of(Axis.parse("Npc:NetUpdateFrequency=2,10,100"), Axis.parse("NetSpeed=2000..8000:2000"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RelevantTimeout=1,2,5          | 1 2 5
            RelevantTimeout=0.1..0.4:0.1   | 0.1 0.2 0.3 0.4
            RelevantTimeout=1..6:2,10,3    | 1 3 5 10
            RelevantTimeout=3..1:1         | 3 2 1
            Npc:NetDormancy=DORM_Awake, DORM_Initial | DORM_Awake DORM_Initial
            """)
    void valuesAreListsAndRanges(String text, String values) {
        assertThat(String.join(" ", Axis.parse(text).values())).isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RelevantTimeout              | is not KEY=VALUES
            RelevantTimeout=1..5         | FROM..TO:STEP
            RelevantTimeout=1..5:0       | is 0
            RelevantTimeout=1..5:0.00001 | at most 1,000
            RelevantTimeout=1,soon       | soon
            RelevantTimout=1             | nearest: RelevantTimeout
            """)
    void aBadAxisIsRefusedBeforeAnyReplay(String text, String cause) {
        assertThatThrownBy(() -> Axis.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"1, 1000", "3, 1000", "3, 20", "16, 1"})
    void everyPointIsWhatItsOwnReplayGivesOnAnyThreadsAndHeap(int threads, long heapMegabytes) {
        Replays replays = new Replays(
                "test", NPCS.session(), (sink, progress) -> NPCS.playInto(sink), done -> {}, heapMegabytes << 20);
        Sweep sweep = Sweep.of(replays, runOf(NPCS).onThreads(threads), AXES);

        assertThat(sweep.points()).hasSize(12).allSatisfy(point -> {
            Outcome alone = replay(
                    NPCS,
                    "Npc:NetUpdateFrequency=" + point.values().get(0),
                    "NetSpeed=" + point.values().get(1));
            assertThat(point.counts()).isEqualTo(alone.analysis().totals().byPath());
            assertThat(point.figures().get(Measure.STALENESS))
                    .isEqualTo(alone.classes().get(0).figures().get(Measure.STALENESS));
        });
        assertThat(sweep.measures())
                .contains(Measure.SATURATED_TICKS, Measure.STALENESS)
                .doesNotContain(Measure.REOPENS);
    }

    /** Twelve points and today's. The first run goes alone, to learn how much memory one takes. A small heap holds one at a time. */
    @ParameterizedTest
    @CsvSource({"1000, 5", "1, 13"})
    void runsShareAReadingAsFarAsTheHeapAllows(long heapMegabytes, int expected) {
        AtomicInteger readings = new AtomicInteger();
        Replays.Playable counted = (sink, progress) -> {
            readings.incrementAndGet();
            NPCS.playInto(sink);
        };
        Sweep.of(new Replays("test", NPCS.session(), counted, done -> {}, heapMegabytes << 20), runOf(NPCS), AXES);

        assertThat(readings).hasValue(expected);
    }

    @Test
    void aSettingThatDoesNothingSaysSo() {
        Sweep sweep = Sweep.of(replaysOf(NPCS), runOf(NPCS), List.of(Axis.parse("TotalNetBandwidth=10000,20000")));

        assertThat(sweep.warnings()).singleElement().asString().contains("TotalNetBandwidth");
        assertThat(sweep.notices()).singleElement().asString().contains("TotalNetBandwidth");
    }

    @Test
    void todaysValuesAreMarkedEvenIfNoPointHasThem() {
        Sweep sweep = Sweep.of(replaysOf(NPCS), runOf(NPCS), AXES);

        assertThat(sweep.labelsOf(0)).containsExactly("2", "10", "100 (today)");
        assertThat(sweep.describeToday()).startsWith("Today, Npc:NetUpdateFrequency is 100 and NetSpeed is 100000: ");
        assertThat(sweep.today().counts())
                .isEqualTo(replay(NPCS).analysis().totals().byPath());
        assertThat(sweep.notices()).isEmpty();
    }

    @Test
    void aClassThatOnlySomeRunsSendIsACaveat() {
        List<Axis> routes = List.of(Axis.parse("Npc:IrisFilter=Spatial,NotRouted"));

        assertThat(Sweep.of(replaysOf(NPCS), runOf(NPCS, "Replication=Iris"), routes)
                        .caveats())
                .contains("Lower figures are no saving in the runs in which Npc would not be sent.");
        assertThat(Sweep.of(replaysOf(NPCS), runOf(NPCS, "Replication=Iris", "Npc:IrisFilter=NotRouted"), AXES)
                        .caveats())
                .noneMatch(caveat -> caveat.contains("no saving"));
    }
}
