package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Cases.worldOfTwo;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.NEAR_MISS;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChannelLifetimeTest {
    @ParameterizedTest(name = "irrelevant from tick {0} with {1}: closes at {2}")
    @CsvSource(textBlock = """
            63, Model.Jitter=0,      192
            65, Model.Jitter=0,      224
            41, Model.Jitter=0.5,    208
            65, Engine=4.27,         193
            67, Engine=4.27,         226
            41, RelevantTimeout=0.5,  48
            """)
    void theGracePeriodRunsFromTheLastPassedTest(long leaves, String setting, long closes) {
        Outcome outcome = Outcome.of(
                newThing().with(setting).at(leaves).move(THING, FAR, 0).until(230));

        assertThat(outcome.ticks(EVALUATED)).containsExactlyElementsOf(ticks(0, closes - 1));
        assertThat(outcome.closes()).containsExactly("relevancy at " + closes);
    }

    @Test
    void theLegacyRulesCloseARelevantActorWhenTheTimeoutIsBelowASecond() {
        Outcome outcome =
                Outcome.of(newThing().with("Engine=4.27", "RelevantTimeout=0.5").until(17));

        assertThat(outcome.closes()).containsExactly("relevancy at 16");
        assertThat(outcome.ticks(OPENED)).containsExactly(0L, 17L);
    }

    @Test
    void anActorThatReturnsAtTheTimeoutIsANearMiss() {
        Outcome outcome = awayFromTick40Until(192);

        assertThat(outcome.closes()).isEmpty();
        assertThat(outcome.ticks(NEAR_MISS)).containsExactly(192L);
    }

    @Test
    void anActorThatReturnsOneTickLaterIsRespawned() {
        Outcome outcome = awayFromTick40Until(193);

        assertThat(outcome.bunches()).containsExactly("240 at 0", "52 at 192", "240 at 193");
        assertThat(outcome.ticks(NEAR_MISS)).isEmpty();
    }

    @Test
    void aSlowActorGetsNoGrace() {
        Match match = newThing(frequency(0.125)).at(250).move(THING, FAR, 0);

        assertThat(Outcome.of(match.until(260)).closes()).containsExactly("relevancy at 257");
    }

    @Test
    void anAbsenceBetweenTwoTestsIsNeverNoticed() {
        Match match =
                newThing(frequency(0.125)).at(10).move(THING, FAR, 0).at(257).move(THING, 1000, 0);

        assertThat(Outcome.of(match.until(600)).closes()).isEmpty();
    }

    @Test
    void aStartupActorGoesSilentAndKeepsItsChannel() {
        Match match = world().place(THING, "Thing", 1000, 0)
                .at(63)
                .move(THING, FAR, 0)
                .at(200)
                .change(THING, "Health")
                .at(250)
                .rpc(THING, "Explode")
                .rpc(THING, "Spark")
                .at(320)
                .move(THING, 10_000, 0);
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.closes()).isEmpty();
        assertThat(outcome.from(191).ticks(EVALUATED)).containsExactly(191L, 320L);
        assertThat(outcome.deliveries()).containsExactly("Explode at 250");
        assertThat(outcome.misses()).containsExactly("not-relevant");
        assertThat(outcome.at(320).amounts(RANKED)).containsExactly(105_677L);
        assertThat(outcome.at(320).amounts(BUNCH)).containsExactly(86L);
    }

    @Test
    void aTornOffActorClosesWhereItIsOpenAndNeverReachesTheRest() {
        Match match = worldOfTwo()
                .camera(B, FAR, 0)
                .spawn(THING, "Thing", 1000, 0)
                .at(10)
                .tearOff(THING)
                .at(11)
                .camera(B, 0, 0)
                .rpc(THING, "Explode");
        Outcome outcome = Outcome.of(match.until(50));

        assertThat(outcome.on(A).ticks(EVALUATED)).endsWith(10L);
        assertThat(outcome.on(A).closes()).containsExactly("tearOff at 10");
        assertThat(outcome.on(A).bunches()).containsExactly("181 at 0", "52 at 10");
        assertThat(outcome.on(B).ticks(OPENED)).isEmpty();
        assertThat(outcome.misses()).containsExactly("torn-off", "torn-off");
    }

    @Test
    void aTemporaryActorCostsOneBunch() {
        Match match = newThing(TEMPORARY)
                .change(THING, "Health")
                .at(5)
                .change(THING, "Health")
                .at(10)
                .destroy(THING);
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.bunches()).containsExactly("244 at 0");
        assertThat(outcome.closes()).containsExactly("temporary at 0");
    }

    @Test
    void aDisconnectSendsTheOpenPacketAndCountsNoClose() {
        Outcome outcome = Outcome.of(oldThing()
                .rpc(THING, "Explode")
                .rpc(THING, "Spark")
                .disconnect(A)
                .until(5));

        assertThat(outcome.amounts(PACKET)).containsExactly(51L);
        assertThat(outcome.misses()).containsExactly("channel-closed");
        assertThat(outcome.closes()).isEmpty();
    }

    @Test
    void anIndexAbove127CostsAByteAndAClosedOneIsHeldUntilAcknowledged() {
        Match match = world().at(-1);
        // The controller has index 3, and these have 4 to 127.
        LongStream.range(1000, 1124).forEach(id -> match.spawn(id, "Thing", 1000, 0));
        match.at(0).destroy(1000).at(3).spawn(1, "Thing", 1000, 0).at(4).spawn(2, "Thing", 1000, 0);

        assertThat(Outcome.of(match).bunches()).containsExactly("52 at 0", "189 at 3", "181 at 4");
    }

    @Test
    void aConnectionRunsOutOfChannelIndices() {
        Match match = world().with("NetSpeed=1000000000");
        LongStream.range(1000, 41_000).forEach(id -> match.spawn(id, "Thing", 1000, 0));
        Outcome outcome = Outcome.ofFastAlone(match.at(1).rpc(40_999, "Explode"));

        // Indices 3 to 32,766, one of which the controller has.
        assertThat(outcome.ticks(OPENED)).hasSize(32_763);
        assertThat(outcome.misses()).containsExactly("channel-limit");
    }

    private static Outcome awayFromTick40Until(long returns) {
        return Outcome.of(newThing()
                .change(THING, "Health")
                .at(40)
                .move(THING, FAR, 0)
                .at(returns)
                .move(THING, 1000, 0)
                .until(250));
    }
}
