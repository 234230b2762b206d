package dev.repscope.replication;

import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.OTHER;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.ARRIVED;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.DELIVERED;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.MISSED;
import static dev.repscope.replication.Entry.Kind.OVERFLOWED;
import static dev.repscope.replication.Entry.Kind.REFUSED;
import static dev.repscope.replication.Entry.Kind.RESENT;
import static dev.repscope.replication.Entry.Kind.TIMED_OUT;
import static dev.repscope.replication.Losses.losing;
import static dev.repscope.replication.Losses.seedLosing;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.replication.Entry.Kind;
import dev.repscope.testing.Match;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.LossEvent;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A packet takes two ticks each way. An update is 86 bits, a reliable call 103 and an opening 181. */
class LossCasesTest {
    private static final int TRIP_TICKS = 2;
    private static final double TICK_SECONDS = 1.0 / 32;

    @Test
    void aLostAckOnlyDelays() {
        Outcome outcome = losing(oldThing().at(100).change(THING, "Health").set(THING, DORMANT), "C102");

        assertThat(atClient(outcome, ARRIVED)).containsExactly(102L);
        assertThat(outcome.closes()).as("at the ack").containsExactly("dormancy at 105");
        assertThat(outcome.ticks(RESENT)).isEmpty();
    }

    @Nested
    class ReliableCalls {
        @Test
        void waitForALostOneOfTheirOwnActorOnly() {
            Outcome outcome = losing(twoCalls().rpc(OTHER, "Explode"), "P100");

            assertThat(outcome.resends()).containsExactly("103 at 105");
            assertThat(atClient(outcome.about(THING), DELIVERED)).containsExactly(107L, 107L);
            assertThat(atClient(outcome.about(OTHER), DELIVERED)).containsExactly(103L);
        }

        @Test
        void areHeldUpFromWhenEachWasDue() {
            assertThat(hear(twoCalls(), "P100").all(LossEvent.CallHeldUp.class))
                    .extracting(LossEvent.CallHeldUp::seconds)
                    .containsExactly(5 * TICK_SECONDS, 4 * TICK_SECONDS);
        }

        @ParameterizedTest
        @CsvSource({"108, 3", "109, 1"})
        void freeTheirSlotsInOrder(long thirdCallTick, int slots) {
            assertThat(hear(twoCalls().at(thirdCallTick).rpc(THING, "Explode"), "P100").slotsUsed)
                    .endsWith(slots);
        }

        @Test
        void areResentAsOftenAsItTakes() {
            assertThat(atClient(losing(twoCalls(), "P100", "P105"), DELIVERED)).containsExactly(112L, 112L);
        }

        @Test
        void areNotKnownToBeLostUntilALaterPacketArrives() {
            Outcome outcome = losing(twoCalls(), "P100", "P101");

            assertThat(outcome.resends()).containsExactly("103 at 106", "103 at 106");
            assertThat(atClient(outcome, DELIVERED)).containsExactly(108L, 108L);
        }

        private Match twoCalls() {
            return twoThings().at(100).rpc(THING, "Explode").at(101).rpc(THING, "Explode");
        }
    }

    @Nested
    class ALostProperty {
        @Test
        void goesAgainAtTheNak() {
            Outcome outcome = losing(changed(), "P100");

            assertThat(outcome.bunches()).containsExactly("86 at 100", "86 at 105");
            assertThat(outcome.resends()).containsExactly("86 at 105");
            assertThat(hear(changed(), "P100").arrivalDelays).containsExactly(7 * TICK_SECONDS);
        }

        @Test
        void waitsForItsActorsNextTurn() {
            Match slow = world().at(83).spawn(THING, "Thing", 1000, 0, frequency(2));

            assertThat(losing(slow.at(100).change(THING, "Health"), "P100").bunches())
                    .containsExactly("86 at 100", "86 at 117");
        }

        @Test
        void goesAgainThoughANewerValueHasArrived() {
            Outcome outcome = losing(changed().at(101).change(THING, "Health"), "P100");

            assertThat(atClient(outcome, ARRIVED)).containsExactly(103L);
            assertThat(outcome.bunches()).containsExactly("86 at 100", "86 at 101", "86 at 105");
        }

        private Match changed() {
            return oldThing().at(100).change(THING, "Health");
        }
    }

    @Test
    void aLostOpeningHasLaterPacketsRefused() {
        Match match = world().at(0).spawn(OTHER, "Thing", 1000, 0);
        match.at(100).spawn(THING, "Thing", 1000, 0);
        Outcome outcome = losing(match.at(101).change(THING, "Health").change(OTHER, "Health"), "P100");

        assertThat(outcome.ticks(REFUSED)).containsExactly(101L);
        assertThat(outcome.about(THING).bunches()).containsExactly("181 at 100", "86 at 101", "86 at 105", "86 at 109");
        assertThat(outcome.about(THING).resends()).containsExactly("181 at 105", "86 at 105");
        assertThat(atClient(outcome.about(THING), ARRIVED)).containsExactly(107L);
        assertThat(atClient(outcome.about(OTHER), ARRIVED)).containsExactly(103L);
        assertThat(outcome.about(OTHER).resends()).containsExactly("86 at 105");
    }

    @Nested
    class Dormancy {
        @Test
        void waitsForTheOpeningAndResendsItsClose() {
            Outcome outcome = losing(world().at(100).spawn(THING, "Thing", 1000, 0, DORMANT), "P100", "P109");

            assertThat(outcome.closes()).containsExactly("dormancy at 109");
            assertThat(outcome.resends()).containsExactly("181 at 105", "52 at 114");
        }

        /** The sleeper has index 127, and the next takes 8 bits more to write. */
        @ParameterizedTest
        @CsvSource({"117, 189", "118, 181"})
        void keepsItsIndexUntilThatIsAcknowledged(long tick, long openingBits) {
            Match match = world();
            for (long filler = 1000; filler < 1123; filler++) {
                match.spawn(filler, "Thing", 1000, 0, Cases.ON_DEMAND);
            }
            match.at(100).spawn(THING, "Thing", 1000, 0, DORMANT).at(tick).spawn(OTHER, "Thing", 1000, 0);

            assertThat(losing(match, "P100", "P109").about(OTHER).amounts(BUNCH))
                    .containsExactly(openingBits);
        }
    }

    @Test
    void aTearOffLosesItsLastValueAndCallForGood() {
        Match match =
                oldThing().at(100).change(THING, "Health").rpc(THING, "Spark").tearOff(THING);
        Outcome outcome = losing(match, "P100");

        assertThat(outcome.resends()).as("the close alone").containsExactly("52 at 105");
        assertThat(outcome.ticks(ARRIVED)).isEmpty();
        assertThat(outcome.misses()).containsExactly("packet-lost");
        assertThat(hear(match, "P100").all(LossEvent.ValueNeverRepaired.class))
                .singleElement()
                .returns("Health", lost -> lost.property().name())
                .returns(CloseReason.TEAR_OFF, LossEvent.ValueNeverRepaired::reason);
    }

    @Nested
    class ASplitBunch {
        private static final int THREE_PACKETS_BITS = 20_000;

        @Test
        void goesAgainWholeIfUnreliable() {
            Outcome outcome = losing(oldThing().at(100).resize(THING, "Health", THREE_PACKETS_BITS), "P100.1");

            assertThat(outcome.ticks(BUNCH)).containsExactly(100L, 104L);
            assertThat(outcome.ticks(REFUSED)).containsExactly(100L);
            assertThat(atClient(outcome, ARRIVED)).containsExactly(106L);
        }

        @Test
        void resendsOnlyTheLostPieceIfReliable() {
            Outcome outcome = losing(oldThing().at(100).rpc(THING, "Explode", THREE_PACKETS_BITS), "P100.1");

            assertThat(outcome.resends()).containsExactly((7_616 + 49) + " at 104");
            assertThat(atClient(outcome, DELIVERED)).containsExactly(106L);
        }
    }

    @Nested
    class AnOutage {
        @Test
        void stopsTheDefaultDriverAfterASecondAndAHalfAndEndsAfterAMinute() {
            Outcome outcome = Outcome.of(
                    cutOff().during(149, 150, each -> each.rpc(THING, "Spark")).until(2030));

            assertThat(outcome.ticks(EVALUATED)).endsWith(148L);
            assertThat(outcome.at(149).ticks(MISSED)).isEmpty();
            assertThat(outcome.at(150).misses()).containsExactly("no-view-target");
            assertThat(outcome.ticks(TIMED_OUT)).containsExactly(2022L);
        }

        @Test
        void doesNotStopTheGraph() {
            assertThat(Outcome.of(cutOff().with("Replication=Graph").until(200))
                            .about(THING)
                            .ticks(EVALUATED))
                    .anyMatch(tick -> tick > 190);
        }

        @ParameterizedTest
        @CsvSource({"Engine=5.6, 611", "Engine=4.27, 355"})
        void fillsTheReliableBuffer(String engine, long tick) {
            Match match = cutOff().with(engine).during(100, 620, each -> each.rpc(THING, "Notify"));

            assertThat(Outcome.of(match).ticks(OVERFLOWED)).containsExactly(tick);
        }

        @Test
        void hasAllItsNaksComeTogether() {
            Match match = cutOff().with("Model.OutageMs=500").during(100, 115, each -> each.rpc(THING, "Notify"));

            assertThat(Outcome.of(match.until(130)).ticks(RESENT)).hasSize(16).containsOnly(120L);
        }

        @Test
        void ofOneDirectionEndsTheConnectionToo() {
            Match deaf = oldThing().with("PktLoss=100", "ConnectionTimeout=10").until(130);

            assertThat(Outcome.of(deaf).ticks(TIMED_OUT)).containsExactly(122L);
        }

        @Test
        void isNotMadeByALongFrameAndOneLostPacket() {
            Match match = oldThing().timed(tick -> (double) tick * TICK_SECONDS + (tick > 103 ? 100 : 0));
            Outcome outcome = losing(match, "P101", "C102");

            assertThat(outcome.ticks(TIMED_OUT)).isEmpty();
            assertThat(outcome.about(THING).ticks(EVALUATED)).contains(104L, 140L);
        }

        /** The match's clock starts 200 ticks before its tick 0. */
        private Match cutOff() {
            return oldThing(owner(CONTROLLER_A))
                    .with("Model.OutageAtSeconds=" + 300 * TICK_SECONDS, "Model.OutageMs=100000");
        }
    }

    @Nested
    class APath {
        @Test
        void goesWithEveryOpeningUntilItIsAcknowledged() {
            assertThat(exporting(Outcome.of(aSpawnInEachTick()).from(100))).containsExactly(100L, 101L, 102L, 103L);
        }

        @Test
        void waitsForTheResendOfItsFirstCarrier() {
            assertThat(exporting(losing(aSpawnInEachTick(), "P100"))).containsExactlyElementsOf(Cases.ticks(100, 108));
        }

        private Match aSpawnInEachTick() {
            Match match = world().with("Model.ExportPaths=true");
            Cases.ticks(100, 112).forEach(tick -> match.at(tick).spawn(1000 + tick, "Thing", 1000, 0));
            return match;
        }

        private List<Long> exporting(Outcome outcome) {
            return outcome.entries().stream()
                    .filter(entry -> entry.detail().contains("export=480"))
                    .map(Entry::tick)
                    .toList();
        }
    }

    private static Match twoThings() {
        return oldThing().spawn(OTHER, "Thing", 1000, 0);
    }

    private static Heard hear(Match match, String... packets) {
        return Heard.in(match, seedLosing(match, packets));
    }

    private static List<Long> atClient(Outcome outcome, Kind kind) {
        return outcome.ticks(kind).stream().map(written -> written + TRIP_TICKS).toList();
    }
}
