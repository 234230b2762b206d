package dev.repscope.replication;

import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Entry.Kind.DELIVERED;
import static dev.repscope.replication.Entry.Kind.OVERFLOWED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReliableBufferTest {
    @ParameterizedTest(name = "{0}: call {1}, in tick {2}")
    @CsvSource({"Engine=5.8, 512, 3", "Engine=4.27, 256, 1"})
    void theCallThatFindsTheBufferFullDisconnectsTheClient(String engine, int fatalCall, long tick) {
        Outcome thing = Outcome.of(owned().with(engine).during(0, tick, each -> callApart(each, 128)))
                .about(THING);

        assertThat(thing.ticks(DELIVERED)).hasSize(fatalCall - 1);
        assertThat(thing.ticks(OVERFLOWED)).containsExactly(tick);
        assertThat(thing.misses()).containsExactly("reliable-buffer-full");
    }

    @Test
    void acksKeepPaceWith127CallsATick() {
        Outcome outcome = Outcome.of(owned().during(0, 11, each -> callApart(each, 127)));

        assertThat(outcome.about(THING).ticks(DELIVERED)).hasSize(12 * 127);
        assertThat(outcome.ticks(OVERFLOWED)).isEmpty();
    }

    @Test
    void aFullBufferDropsUnreliableCallsAndHoldsBackItsOwnPropertiesOnly() {
        Match match = callApart(owned().with("NetSpeed=10000000"), 511);
        Outcome outcome = Outcome.of(match.rpc(THING, "Hint")
                .change(THING, "Health")
                .change(1, "Health")
                .until(5));

        assertThat(outcome.misses()).containsExactly("reliable-buffer-full");
        assertThat(outcome.about(THING).ticks(PROPERTY)).containsExactly(4L);
        assertThat(outcome.about(1).ticks(PROPERTY)).containsExactly(0L);
    }

    @Test
    void mergedCallsShareASlot() {
        Outcome outcome = Outcome.of(owned().times(600, each -> each.rpc(THING, "Notify")));

        assertThat(outcome.ticks(DELIVERED)).hasSize(600);
    }

    @Test
    void afterAnOverflowTheConnectionGetsNothing() {
        Match match = callApart(owned().with("Model.IdlePackets=true"), 512)
                .at(1)
                .rpc(THING, "Notify")
                .rpc(THING, "Explode");
        Outcome outcome = Outcome.of(match.until(20)).from(1);

        assertThat(outcome.misses()).containsExactlyInAnyOrder("connection-closed", "no-view-target");
        assertThat(outcome.ticks(PACKET)).isEmpty();
    }

    private static Match owned() {
        return oldThing(owner(CONTROLLER_A))
                .at(-17)
                .spawn(1, "Thing", 0, 0, owner(CONTROLLER_A))
                .spawn(2, "Thing", 0, 0, owner(CONTROLLER_A))
                .at(0);
    }

    /** Calls on two other actors come between, so that none merge. */
    private static Match callApart(Match match, int calls) {
        for (int call = 0; call < calls; call++) {
            match.rpc(1 + call % 2, "Notify").rpc(THING, "Notify");
        }
        return match;
    }
}
