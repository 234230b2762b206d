package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.ON_DEMAND;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.oneBitInDebt;
import static dev.repscope.replication.Cases.saturatedUntil;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.CONSIDERED;
import static dev.repscope.replication.Entry.Kind.DEBT;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static dev.repscope.replication.Entry.Kind.SATURATED;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.LinkFields;
import dev.repscope.testing.Match;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetTest {
    @Test
    void creditStopsAtTwoTicksWorthAndExactlyZeroIsReady() {
        Outcome outcome = Outcome.of(withNoCredit().netSpeed(A, 100_000).until(2));

        assertThat(outcome.amounts(DEBT)).containsExactly(-25_000L, -50_000L, -50_000L);
        assertThat(outcome.ticks(SATURATED)).isEmpty();
    }

    @Test
    void debtSaturatesEveryTickUntilItHasDrained() {
        // This call takes 7,500 bytes, so tick 0 starts at +60,000.
        Match match =
                withNoCredit().at(-1).rpc(CONTROLLER_A, "Load", 57_189).at(0).netSpeed(A, 100_000);
        Outcome outcome = Outcome.of(match.until(3));

        assertThat(outcome.amounts(DEBT)).containsExactly(35_000L, 10_000L, -15_000L, -40_000L);
        assertThat(outcome.ticks(SATURATED)).containsExactly(0L, 1L, 2L);
    }

    @Test
    void aSlowFrameEarnsNoExtraAndAShortOneEarnsLess() {
        Match slow = withNoCredit().netSpeed(A, 100_000).timed(tick -> (double) tick / 2);
        Match quick = withNoCredit().netSpeed(A, 100_000).timed(tick -> (double) tick / 64);

        assertThat(Outcome.of(slow).amounts(DEBT)).containsExactly(-25_000L);
        assertThat(Outcome.of(quick).amounts(DEBT)).containsExactly(-12_500L);
    }

    @Test
    void at30HzTheFloorIsTwiceATruncatedDrain() {
        assertThat(Outcome.of(Match.exact(30).join(A).until(99)).amounts(DEBT))
                .hasSize(100)
                .containsOnly(-53_332L);
    }

    @Test
    void theLastActorOvershootsAndIsRetriedWithThoseAfterIt() {
        Match match = world().with("NetSpeed=20000");
        for (long id = 1; id <= 5; id++) {
            match.at(-17).spawn(id, "Thing", 1000, 0, frequency(2)).at(0).resize(id, "Health", 3965);
        }
        Outcome outcome = Outcome.of(match.until(1));

        assertThat(outcome.amounts(BUNCH)).containsOnly(4027L);
        assertThat(outcome.at(0).actors(BUNCH)).containsExactly(1L, 2L, 3L);
        assertThat(outcome.at(1).actors(CONSIDERED)).containsExactly(3L, 4L, 5L);
        assertThat(outcome.at(1).actors(BUNCH)).containsExactly(4L);
        assertThat(outcome.amounts(PACKET)).containsExactly(1045L, 540L, 541L);
        assertThat(outcome.amounts(DEBT)).containsExactly(-2320L, -2992L);
    }

    @Test
    void aConnectionSaturatedFromTheStartOnlyMarksItsActors() {
        Match match = oneBitInDebt(world())
                .at(-32)
                .spawn(1, "Thing", 1000, 0, ON_DEMAND)
                .at(-96)
                .spawn(2, "Thing", 1000, 0, ON_DEMAND)
                .at(-192)
                .spawn(3, "Thing", 1000, 0, ON_DEMAND)
                .at(0)
                .move(1, FAR, 0)
                .move(3, FAR, 0)
                .force(1)
                .force(2)
                .force(3)
                .spawn(4, "Thing", 1000, 0, ON_DEMAND)
                .at(1)
                .move(2, FAR, 0)
                .during(159, 160, tick -> tick.force(2));
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.ticks(SATURATED)).containsExactly(0L);
        assertThat(outcome.at(0).bunches()).isEmpty();
        assertThat(outcome.at(1).actors(CONSIDERED)).containsExactly(1L, 2L, 4L);
        assertThat(outcome.ticks(OPENED)).containsExactly(1L);
        // Marking refreshed the RelevantTime of 2, and the overdue close of 3 is still postponed.
        assertThat(outcome.closes()).containsExactly("relevancy at 160");
    }

    @Test
    void destructionInfosIgnoreTheBudget() {
        // 200 bytes a second make the floor −100.
        Match match = world().at(-1)
                .netSpeed(A, 200)
                .at(0)
                .place(1, "Thing", 1000, 0)
                .place(2, "Thing", 1000, 0)
                .destroy(1)
                .destroy(2)
                .spawn(THING, "Thing", 0, 4000, ON_DEMAND);
        Outcome outcome = Outcome.of(match.until(1));

        assertThat(outcome.bunches()).containsExactly("68 at 0", "68 at 0");
        assertThat(outcome.ticks(OPENED)).containsExactly(0L);
        assertThat(outcome.amounts(PACKET)).containsExactly(55L);
        assertThat(outcome.amounts(RANKED)).containsExactly(26_214L, 27_034L);
    }

    @ParameterizedTest(name = "{0} players with {1}: {2} bytes a second")
    @CsvSource(textBlock = """
            50, TotalNetBandwidth=1000,                                  100000
             1, ConfiguredInternetSpeed=500000,                          100000
             1, ConfiguredInternetSpeed=500000 MaxClientRate=500000,     100000
             1, ConfiguredLanSpeed=500000 MaxClientRate=500000 Lan=true, 500000
             1, ConfiguredInternetSpeed=1000,                              1800
             5, ListenServer=true,                                         6400
            10, ListenServer=true,                                         4000
            10, ListenServer=true Lan=true,                              100000
            """)
    void theSpeedThatApplies(int players, String settings, long bytesPerSecond) {
        Match match = Match.exact().with(settings.split(" ", -1));
        LongStream.range(0, players).forEach(match::join);

        // At 32 Hz, two ticks of credit in bits are half the speed in bytes.
        assertThat(Outcome.of(match.until(40)).at(40).amounts(DEBT))
                .hasSize(players)
                .containsOnly(-bytesPerSecond / 2);
    }

    @Test
    void aReplayConnectionIsNeverSaturated() {
        Match match =
                saturatedUntil(5, oldThing()).event(sink -> sink.link(A, new LinkFields(null, null, null, true, null)));

        assertThat(Outcome.of(match).ticks(EVALUATED)).containsExactlyElementsOf(ticks(0, 5));
    }

    @Test
    void aSilentClientGetsOnlyKeepAlives() {
        Match match = world().with("Model.IdlePackets=true").at(2).silent(A, true);

        assertThat(Outcome.of(match.until(16)).ticks(PACKET)).containsExactly(0L, 1L, 8L, 15L);
    }

    /** With no drain the floor is 0, and so is QueuedBits. */
    private static Match withNoCredit() {
        return world().at(-2).netSpeed(A, 1).at(0);
    }
}
