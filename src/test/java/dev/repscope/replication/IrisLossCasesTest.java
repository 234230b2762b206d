package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Entry.Kind.ARRIVED;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.DELIVERED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.SATURATED;
import static dev.repscope.replication.IrisCases.THING;
import static dev.repscope.replication.IrisCases.thingAt;
import static dev.repscope.replication.IrisCases.world;
import static dev.repscope.replication.Losses.seedLosing;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.testing.Match;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.LossEvent;
import java.util.function.Supplier;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * K24 to K26. Ticks are those of writing: a packet arrives two ticks later, and a loss shows after five. Alone in its
 * packet, an update is 153 bits and a destroy 89.
 */
class IrisLossCasesTest {
    private static final double TICK_SECONDS = 1.0 / 30;
    private static final long OTHER = 840;

    @Nested
    class ALostValue {
        @Test
        void goesAgainAtTheNakWithNoPoll() {
            Supplier<Match> slow =
                    () -> thingAt(1_000, frequency(2)).change(THING, "Health").force(THING);
            Match dormant = thingAt(1_000, DORMANT).change(THING, "Health").flush(THING);

            assertThat(losing(dormant, "P100").bunches()).containsExactly("153 at 100", "153 at 105");
            assertThat(losing(slow.get(), "P100").resends()).containsExactly("153 at 105");
            assertThat(hear(slow.get(), "P100").arrivalDelays)
                    .singleElement()
                    .satisfies(delay -> assertThat(delay).isCloseTo(7 * TICK_SECONDS, within(1e-9)));
        }

        @Test
        void doesNotWaitForPriority() {
            assertThat(losing(thingAt(12_000).change(THING, "Health"), "P109").ticks(BUNCH))
                    .containsExactly(109L, 114L);
        }

        @Test
        void isNotSentAgainIfALaterPacketCarriesIt() {
            Outcome outcome =
                    losing(thingAt(1_000).change(THING, "Health").at(101).change(THING, "Health"), "P100");

            assertThat(outcome.ticks(BUNCH)).containsExactly(100L, 101L);
            assertThat(outcome.ticks(ARRIVED)).containsExactly(101L);
            assertThat(outcome.resends()).isEmpty();
        }

        @Test
        void goesAgainWithoutThoseThatWereOvertaken() {
            Match match = thingAt(1_000).change(THING, "Health").change(THING, "Armour");
            Outcome outcome = losing(match.at(101).change(THING, "Health"), "P100");

            assertThat(outcome.at(105).names(Entry.Kind.PROPERTY)).containsExactly("Armour");
        }

        @Test
        void isNeverRepairedOnceATearOffHasOvertakenItsNak() {
            Match match = thingAt(1_000).change(THING, "Health").at(101).tearOff(THING);

            assertThat(hear(match, "P100").all(LossEvent.ValueNeverRepaired.class))
                    .extracting(LossEvent.ValueNeverRepaired::reason)
                    .containsExactly(CloseReason.TEAR_OFF);
        }
    }

    @Nested
    class Calls {
        @Test
        void runInOrderOnEachObjectIfReliable() {
            assertThat(losing(twoCalls(), "P100").deliveries()).containsExactly("Explode at 105", "Explode at 105");
            assertThat(Losses.losing(twoCalls(), "P100").about(OTHER).ticks(DELIVERED))
                    .containsExactly(101L);
            assertThat(losing(twoCalls(), "P100", "P105").ticks(DELIVERED)).containsExactly(110L, 110L);
        }

        @Test
        void payAgainOnlyForTheOneThatWasLost() {
            assertThat(losing(twoCalls(), "P100").resends())
                    .as("the batch's headers, and the call")
                    .containsExactly("112 at 105", "103 at 105");
        }

        @Test
        void neitherReturnNorWaitIfUnreliable() {
            Match match = thingAt(1_000)
                    .rpc(THING, "Explode")
                    .rpc(THING, "Spark")
                    .at(101)
                    .rpc(THING, "Smoke");
            Outcome outcome = losing(match, "P100");

            assertThat(outcome.deliveries()).containsExactly("Smoke at 101", "Explode at 105");
            assertThat(outcome.misses()).containsExactly("packet-lost");
        }

        @Test
        void goWithTheDestroyIfTheirActorIsGone() {
            Outcome outcome =
                    losing(thingAt(1_000).rpc(THING, "Explode").at(101).destroy(THING), "P100");

            assertThat(outcome.at(105).names(BUNCH)).containsExactly("DESTRUCTION_INFO");
            assertThat(outcome.deliveries()).containsExactly("Explode at 105");
        }

        private Match twoCalls() {
            Match match = thingAt(1_000).at(0).spawn(OTHER, "Thing", 1_000, 0);
            return match.at(100)
                    .rpc(THING, "Explode")
                    .at(101)
                    .rpc(THING, "Explode")
                    .rpc(OTHER, "Explode");
        }
    }

    @Nested
    class ALostCreation {
        @Test
        void isWrittenAfreshWithTheLatestValues() {
            Outcome outcome = losing(spawned().at(101).change(THING, "Health"), "P100");

            assertThat(outcome.names(BUNCH)).containsExactly("INITIAL", "INITIAL");
            assertThat(outcome.ticks(ARRIVED)).containsExactly(105L);
            assertThat(outcome.ticks(OPENED)).containsExactly(100L);
        }

        @Test
        void exportsItsClassAgain() {
            assertThat(losing(spawned().with("Model.ExportPaths=true"), "P100").entries())
                    .filteredOn(entry -> entry.detail().contains("export=480"))
                    .extracting(Entry::tick)
                    .containsExactly(100L, 105L);
        }

        @Test
        void isNeverMadeUpForIfItsActorIsDestroyedFirst() {
            Outcome outcome = losing(spawned().rpc(THING, "Explode").at(102).destroy(THING), "P100");

            assertThat(outcome.ticks(BUNCH)).containsExactly(100L);
            assertThat(outcome.misses()).containsExactly("packet-lost");
        }

        private Match spawned() {
            return world().spawn(THING, "Thing", 1_000, 0);
        }
    }

    @Nested
    class ALostDestroy {
        @Test
        void isWrittenAfresh() {
            assertThat(losing(thingAt(1_000).destroy(THING), "P100").bunches())
                    .containsExactly("89 at 100", "89 at 105");
        }

        @Test
        void holdsUpTheNextCreation() {
            Match match = thingAt(1_000).at(91).move(THING, 20_000, 0).at(102).move(THING, 1_000, 0);
            Outcome outcome = losing(match, "P100");

            assertThat(outcome.names(BUNCH)).startsWith("CLOSE", "CLOSE", "INITIAL");
            assertThat(outcome.ticks(BUNCH)).startsWith(100L, 105L, 109L);
        }

        @Test
        void bringsItsStateAgainIfItIsATearOff() {
            Outcome outcome = losing(
                    thingAt(1_000).change(THING, "Health").rpc(THING, "Spark").tearOff(THING), "P100");

            assertThat(outcome.ticks(ARRIVED)).containsExactly(105L);
            assertThat(outcome.misses()).containsExactly("packet-lost");
        }
    }

    @Test
    void aSplitBatchResendsOnlyItsLostPiece() {
        Match match = thingAt(1_000).resize(THING, "Health", 20_000).at(101).change(THING, "Armour");
        Outcome outcome = losing(match, "P100.1");

        assertThat(outcome.resends()).containsExactly((7_616 + 27) + " at 104");
        assertThat(outcome.ticks(ARRIVED)).containsExactly(104L, 108L);
    }

    /** Packets are counted from tick 99, in which the link is first impaired, and none of them is answered. */
    @Test
    void writingStopsAt252UnansweredPacketsAndNotAfterASecondAndAHalf() {
        Match match = thingAt(1_000).at(99).loss(A, 1e-12).at(100).loss(A, 1);
        Outcome outcome = Outcome.of(match.during(100, 400, each -> each.change(THING, "Health")));

        assertThat(outcome.ticks(BUNCH)).endsWith(350L);
        assertThat(outcome.ticks(SATURATED)).startsWith(351L);
    }

    @Test
    void aTimeoutLosesTheReliableCallsThatWereHeldUp() {
        Match match = thingAt(1_000).with("ConnectionTimeout=1").loss(A, 1).rpc(THING, "Explode");
        Outcome outcome = Outcome.of(match.until(140));

        assertThat(outcome.ticks(Entry.Kind.TIMED_OUT))
                .as("a second after the last answer, at 101")
                .containsExactly(132L);
        assertThat(outcome.at(132).misses()).containsExactly("packet-lost");
    }

    private static Outcome losing(Match match, String... packets) {
        return Losses.losing(match, packets).about(THING);
    }

    private static Heard hear(Match match, String... packets) {
        return Heard.in(match, seedLosing(match, packets));
    }
}
