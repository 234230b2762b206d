package dev.repscope.replication;

import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

class WireCostTest {
    /** A lone value of over 16,383 bits comes with a block header of 26, 9 for the list and 8 for its handle. */
    private static final int LARGE_FRAMING_BITS = 43;

    @Test
    void anEmptyPacketIs38Bytes() {
        assertThat(Outcome.of(world().with("Model.IdlePackets=true")).amounts(PACKET))
                .containsExactly(38L);
    }

    @Test
    void oneFloatIs86BitsIn49Bytes() {
        assertLoneBunch(oldThing().change(THING, "Health"), 86, 49);
    }

    @Test
    void aCloseIs52BitsIn45Bytes() {
        assertLoneBunch(oldThing().destroy(THING), 52, 45);
    }

    @Test
    void aSpawnWithOneFloatIs240BitsIn68Bytes() {
        assertLoneBunch(newThing().change(THING, "Health"), 240, 68);
    }

    @Test
    void aReliableCallOf33BitsIs103BitsIn51Bytes() {
        assertLoneBunch(oldThing().rpc(THING, "Explode"), 103, 51);
    }

    @Test
    void aFirstExportMakesThatSpawn772BitsIn135Bytes() {
        assertLoneBunch(newThing().change(THING, "Health").with("Model.ExportPaths=true"), 772, 135);
    }

    @Test
    void aClassIsExportedUntilAcknowledgedAndEachStartupActorOnce() {
        Match match = newThing()
                .with("Model.ExportPaths=true")
                .at(4)
                .spawn(1, "Thing", 1000, 0)
                .at(5)
                .place(2, "Thing", 1000, 0)
                .at(6)
                .place(3, "Thing", FAR, 0)
                .destroy(3);

        assertThat(Outcome.of(match).amounts(BUNCH))
                .containsExactly(51L + 480 + 49 + 133, 48L + 133, 51L + 300 + 49 + 16, 51L + 300 + 55 + 16);
    }

    @Test
    void aLargeUpdateIsSplitAndStaysUnreliable() {
        Outcome outcome = Outcome.of(
                oldThing().resize(THING, "Health", 20_000 - LARGE_FRAMING_BITS).until(1));

        assertThat(outcome.amounts(BUNCH)).containsExactly(20_000L + 3 * 30);
        assertThat(outcome.amounts(PACKET)).containsExactly(994L, 992L, 636L);
        assertThat(outcome.ticks(EVALUATED)).containsExactly(0L, 1L);
    }

    @Test
    void eightPiecesAreReliableAndPauseTheChannel() {
        Match match = oldThing().with("NetSpeed=1000000").resize(THING, "Health", 60_000 - LARGE_FRAMING_BITS);
        Outcome outcome = Outcome.of(match.until(5));

        assertThat(outcome.amounts(BUNCH)).containsExactly(60_000L + 8 * 49);
        assertThat(outcome.amounts(PACKET)).containsExactly(996L, 995L, 995L, 995L, 995L, 995L, 995L, 879L);
        assertThat(outcome.ticks(EVALUATED)).containsExactly(0L, 4L, 5L);
    }

    @Test
    void aReliableCallExtendsThatPauseButDoesNotReviveIt() {
        Match during = oldThing()
                .with("NetSpeed=1000000")
                .resize(THING, "Health", 60_000)
                .at(3)
                .rpc(THING, "Explode");
        Match after = oldThing()
                .with("NetSpeed=1000000")
                .resize(THING, "Health", 60_000)
                .at(4)
                .rpc(THING, "Explode");

        assertThat(Outcome.of(during.until(7)).ticks(EVALUATED)).containsExactly(0L, 7L);
        assertThat(Outcome.of(after).ticks(EVALUATED)).containsExactly(0L, 4L);
    }

    @Test
    void aBunchHolds7620Bits() {
        Match match = oldThing().resize(THING, "Health", 7620 - 35).at(1).resize(THING, "Health", 7621 - 35);

        assertThat(Outcome.of(match).amounts(BUNCH)).containsExactly(7620L + 27, 7621L + 2 * 30);
    }

    @Test
    void anUpdateOverTheSizeLimitKeepsItsChanges() {
        Match match = oldThing()
                .resize(THING, "Health", 600_000)
                .change(THING, "Ammo")
                .at(3)
                .resize(THING, "Health", 32);

        assertThat(Outcome.of(match).ticks(PROPERTY)).containsExactly(3L, 3L);
    }

    @Test
    void callsShareAHeaderUnlessTheEarlierOneIsFirstInItsPacket() {
        Match match = oldThing().times(4, calls -> calls.rpc(THING, "Explode"));

        assertThat(Outcome.of(match).amounts(BUNCH)).containsExactly(103L, 103L, 57L, 57L);
    }

    @Test
    void aJointBunchThatNoLongerFitsMovesWholeToTheNextPacket() {
        Match match = oldThing()
                .rpc(THING, "Explode", 4000)
                .rpc(THING, "Explode", 3000)
                .rpc(THING, "Explode", 3000);

        // 76 + 46 + 4040 + 1 bits, then 65 + 46 + 2 × 3040 + 1.
        assertThat(Outcome.of(match).amounts(PACKET)).containsExactly(521L + 28, 774L + 28);
    }

    @Test
    void anUpdateSentBeforeTheOpeningIsAcknowledgedIsSentAgain() {
        Outcome outcome = Outcome.of(newThing()
                .at(2)
                .change(THING, "Health")
                .at(5)
                .change(THING, "Ammo")
                .until(20));

        assertThat(outcome.bunches()).containsExactly("181 at 0", "86 at 2", "86 at 4", "86 at 5");
    }

    @Test
    void everyMoveIsANewValueOfReplicatedMovement() {
        Match match = world().declare(Blueprint.actor("Mover").property("ReplicatedMovement", 84))
                .spawn(THING, "Mover", 1000, 0)
                .at(10)
                .move(THING, 1000, 0);

        assertThat(Outcome.of(match).bunches()).containsExactly("181 at 0", (27 + 111) + " at 10");
    }

    private static void assertLoneBunch(Match match, long bits, long bytes) {
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.amounts(BUNCH)).containsExactly(bits);
        assertThat(outcome.amounts(PACKET)).containsExactly(bytes);
    }
}
