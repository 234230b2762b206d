package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.CONSIDERED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static dev.repscope.replication.Entry.Kind.SATURATED;
import static dev.repscope.replication.IrisCases.THING;
import static dev.repscope.replication.IrisCases.thingAt;
import static dev.repscope.replication.IrisCases.world;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worked cases of docs/iris.md, in their order. */
class IrisCasesTest {
    /** What the first batch in a packet pays besides its own bits. */
    private static final long PACKET_HEADER = 67;

    @ParameterizedTest
    @CsvSource({"100, 1", "20, 1", "10, 3", "4, 7", "2, 15"})
    void thePollingPeriodIsAWholeNumberOfTicks(double hertz, long period) {
        Outcome outcome = Outcome.of(thingAt(1_000, frequency(hertz)).until(104 + 2 * period))
                .about(THING);

        assertThat(outcome.from(105).ticks(CONSIDERED)).containsExactly(105L, 105 + period);
    }

    @Test
    void aChangeWaitsForItsPollUnlessItIsForced() {
        Supplier<Match> changed = () -> thingAt(1_000, frequency(10)).change(THING, "Health");

        assertThat(from100(changed.get().until(120)).ticks(BUNCH)).containsExactly(102L);
        assertThat(from100(changed.get().force(THING).until(120)).ticks(BUNCH)).containsExactly(100L);
    }

    @ParameterizedTest
    @CsvSource({"1000, 100, 101, 102", "6000, 101, 103, 105", "8500, 102, 105, 108", "12000, 109, 119, 129"})
    void aDistantActorIsSlowedWithBandwidthToSpare(double distanceCm, long first, long second, long third) {
        Outcome outcome = from100(thingAt(distanceCm).during(100, third, match -> match.change(THING, "Health")));

        assertThat(outcome.ticks(BUNCH)).containsExactly(first, second, third);
        assertThat(outcome.ticks(SATURATED)).isEmpty();
    }

    @Test
    void aSendCarriesTheValuesOfTheLastPoll() {
        Match match = thingAt(12_000, frequency(7.5));
        for (long tick : ticks(100, 135)) {
            // Each value's size says in which tick it was set.
            match.at(tick).resize(THING, "Health", (int) tick);
        }

        assertThat(from100(match).ticks(BUNCH)).containsExactly(109L, 121L, 133L);
        assertThat(from100(match).amounts(PROPERTY)).containsExactly(108L, 120L, 132L);
    }

    @Test
    void aCreationGoesAtOnceAndUpdatesWaitForItsAck() {
        Match near = world().spawn(THING, "Thing", 1_000, 0).during(100, 105, match -> match.change(THING, "Health"));

        assertThat(from100(near).ticks(BUNCH)).containsExactly(100L, 104L, 105L);
        assertThat(from100(world().spawn(THING, "Thing", 14_000, 0).until(105)).ticks(OPENED))
                .containsExactly(100L);
    }

    @Test
    void evenADormantActorIsDestroyedTenTicksAfterItsLastPass() {
        Supplier<Match> leaving = () -> thingAt(1_000, DORMANT).at(101).camera(A, Cases.FAR, 0);

        assertThat(from100(leaving.get().until(130)).closes()).containsExactly("relevancy at 110");
        assertThat(from100(leaving.get().at(109).camera(A, 0, 0).until(130)).bunches())
                .isEmpty();
        assertThat(from100(leaving.get().at(111).camera(A, 0, 0).until(130)).ticks(OPENED))
                .containsExactly(114L);
    }

    @Test
    void aFlushSendsOnlyTheChange() {
        Outcome outcome = from100(thingAt(1_000, DORMANT)
                .change(THING, "Health")
                .at(120)
                .flush(THING)
                .until(160));

        assertThat(outcome.bunches()).containsExactly((PACKET_HEADER + 86) + " at 120");
        assertThat(outcome.closes()).isEmpty();
    }

    @Test
    void batchesShareOneBunch() {
        Match twoProperties = thingAt(1_000).change(THING, "Health").change(THING, "Armour");

        assertThat(bitsOf(changing(1))).isEqualTo(153);
        assertThat(bitsOf(changing(10))).isEqualTo(927);
        assertThat(bitsOf(twoProperties)).isEqualTo(190);
    }

    @Test
    void aTickTakesThreePacketsAtMost() {
        Outcome outcome = from100(changing(400).until(105));

        assertThat(outcome.at(100).ticks(BUNCH)).hasSize(264);
        assertThat(outcome.at(101).ticks(BUNCH)).hasSize(136);
        assertThat(outcome.ticks(PACKET)).containsExactly(100L, 100L, 100L, 101L, 101L);
        assertThat(outcome.amounts(SATURATED)).containsExactly(136L);
    }

    @Test
    void aReliableCallWaitsForPriorityAndNeedsScope() {
        assertThat(from100(thingAt(1_000).rpc(THING, "Explode").until(120)).deliveries())
                .containsExactly("Explode at 100");
        assertThat(from100(thingAt(12_000).rpc(THING, "Explode").until(120)).deliveries())
                .containsExactly("Explode at 109");
        assertThat(from100(thingAt(15_001).rpc(THING, "Explode").until(120)).misses())
                .containsExactly("no-channel");
    }

    @Test
    void aBurstOfUnreliableMulticastsLosesTheOldest() {
        Outcome outcome = from100(thingAt(1_000)
                .times(2, match -> match.rpc(THING, "Smoke"))
                .times(10, match -> match.rpc(THING, "Spark")));

        assertThat(outcome.deliveries()).hasSize(10).containsOnly("Spark at 100");
        assertThat(outcome.misses()).containsExactly("over-call-cap", "over-call-cap");
    }

    private static Match changing(int actors) {
        Match match = world().at(0);
        ticks(1, actors).forEach(id -> match.spawn(id, "Thing", 1_000, 0));
        match.at(100);
        ticks(1, actors).forEach(id -> match.change(id, "Health"));
        return match;
    }

    private static long bitsOf(Match match) {
        return from100(match).amounts(BUNCH).stream().mapToLong(Long::longValue).sum();
    }

    private static Outcome from100(Match match) {
        return Outcome.of(match).from(100);
    }
}
