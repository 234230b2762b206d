package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.replication.link.PacketDice;
import dev.repscope.testing.Match;
import dev.repscope.traffic.LossEvent;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds long runs to the closed forms. Each margin is three standard errors or more. */
class LinkStatisticsTest {
    private static final int TICKS = 200_000;
    private static final int TICK_RATE_HZ = 32;

    /** r = p / (1 − p) resends, which make it r × (4 + 1 / (1 − p) + q / (1 − q)) ticks late. */
    @Test
    void aReliableBunchIsResentAndLateByTheClosedForms() {
        int calls = 40_000;
        int actors = 40;
        Match match = Cases.world().with("PktLoss=5", "PktIncomingLoss=5");
        for (int actor = 0; actor < actors; actor++) {
            match.spawn(1000 + actor, "Thing", 0, 0, owner(CONTROLLER_A), Cases.ON_DEMAND);
        }
        // Each actor's calls are far enough apart that none waits for another (K6).
        for (int call = 0; call < calls; call++) {
            match.at(100 + call).rpc(1000 + call % actors, "Notify");
        }
        Heard heard = Heard.in(match.until(calls + 200), 1);
        double lateSeconds = heard.all(LossEvent.CallHeldUp.class).stream()
                .mapToDouble(LossEvent.CallHeldUp::seconds)
                .sum();

        assertThat(heard.callsRun).isEqualTo(calls);
        assertThat((double) heard.all(LossEvent.BunchResent.class).size() / calls)
                .isCloseTo(0.0526, withinPercentage(7));
        assertThat(lateSeconds * TICK_RATE_HZ / calls).isCloseTo(0.269, withinPercentage(7));
    }

    @ParameterizedTest
    @CsvSource({"100, 1", "20000, 3"})
    void anUnreliableBunchArrivesOnlyIfAllItsPacketsDo(int bits, int packets) {
        int calls = 10_000;
        Match match = oldThing(owner(CONTROLLER_A)).with("PktLoss=10", "NetSpeed=1000000");
        match.during(100, 99 + calls, each -> each.rpc(THING, "Hint", bits));

        assertThat((double) Heard.in(match, 1).callsRun / calls).isCloseTo(Math.pow(0.9, packets), within(0.014));
    }

    @Test
    void updatesArriveAsMuchLessOftenAsPacketsDo() {
        int periodTicks = 4;
        int updates = 10_000;
        Match match = oldThing(frequency(10)).with("PktLoss=20");
        match.during(100, 99 + periodTicks * updates, each -> each.change(THING, "Health"));

        assertThat((double) periodTicks
                        * updates
                        / Heard.in(match, 1).arrivalDelays.size())
                .isCloseTo(periodTicks / 0.8, withinPercentage(1.5));
    }

    @Test
    void aPacketLostAtOneRateIsLostAtAHigherOneWhateverTheLag() {
        BitSet few = lostTicks("PktLoss=2");
        BitSet more = lostTicks("PktLoss=5", "PktLag=200", "PktIncomingLoss=9");

        assertThat((double) few.cardinality() / TICKS).isCloseTo(0.02, within(0.001));
        assertThat((double) more.cardinality() / TICKS).isCloseTo(0.05, within(0.0015));
        few.andNot(more);
        assertThat(few.isEmpty()).isTrue();
    }

    @Test
    void burstsKeepTheMeanLossAndHaveTheirMeanLength() {
        BitSet lost = lostTicks("PktLoss=10", "Model.LossBurstMs=250");
        long bursts = lost.stream().filter(tick -> !lost.get(tick + 1)).count();

        assertThat((double) lost.cardinality() / TICKS).isCloseTo(0.1, within(0.008));
        assertThat((double) lost.cardinality() / (double) bursts).isCloseTo(8, withinPercentage(6));
    }

    /** A tick is 31.25 ms, and the link's own trip takes two. */
    @ParameterizedTest
    @CsvSource({
        "PktLag=100, 6, 6",
        "PktLag=100 PktLagVariance=40, 4, 7",
        "PktLagMin=100 PktLagMax=200, 6, 9",
        "PktLagMin=100, 6, 6",
        "PktLag=100 PktLagMin=500, 6, 6",
        "PktJitter=100 PktLag=500, 2, 6",
        "PktEmulationProfile=Average, 3, 4",
        "PktIncomingLagMin=100, 2, 2"
    })
    void lagAddsWholeTicksToTheTrip(String settings, long least, long most) {
        PacketDice link = toClient(1, settings.split(" ", -1));
        List<Long> trips =
                LongStream.range(0, 2000).map(link::tripTicks).sorted().boxed().toList();

        assertThat(trips).startsWith(least).endsWith(most);
    }

    /** K17: each odd tick's packet takes four ticks more than the next tick's. */
    @Test
    void aPacketThatIsOvertakenIsDiscarded() {
        BitSet lost = lostTicks("PktJitter=100");

        assertThat(lost.cardinality()).isEqualTo(TICKS / 2);
        assertThat(lost.stream().allMatch(tick -> tick % 2 == 1)).isTrue();
        assertThat(lostTicks("PktJitter=30").isEmpty())
                .as("a swap within a frame")
                .isTrue();
    }

    /** Twenty seeds in a row, so that no one seed's luck decides. */
    private static BitSet lostTicks(String... settings) {
        int ticksOfASeed = TICKS / 20;
        BitSet lost = new BitSet();
        for (int first = 0; first < TICKS; first += ticksOfASeed) {
            PacketDice link = toClient(1 + first / ticksOfASeed, settings);
            for (int tick = 0; tick < ticksOfASeed; tick++) {
                lost.set(first + tick, link.loses(tick, 0));
            }
        }
        return lost;
    }

    private static PacketDice toClient(long seed, String... settings) {
        Match match = Match.exact().with(settings);
        PacketDice link = new PacketDice(seed, A, true, match.layers().resolve(match.session()));
        link.adopt(0, 0, 2);
        return link;
    }
}
