package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.CONSIDERED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static dev.repscope.replication.IrisCases.THING;
import static dev.repscope.replication.IrisCases.thingAt;
import static dev.repscope.replication.IrisCases.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Condition;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules that no worked case reaches, each with a figure that can be checked by hand. */
class IrisRulesTest {

    @Test
    void aPollFrequencyOfZeroMeansEveryTick() {
        Match match = thingAt(1_000, Fields.frequency(1))
                .with("Thing:IrisPollFrequency=0")
                .until(102);

        assertThat(from100(match).ticks(CONSIDERED)).containsExactly(100L, 101L, 102L);
    }

    @Test
    void theCullDistanceItselfIsInRange() {
        assertThat(Outcome.of(thingAt(15_000)).ticks(OPENED)).containsExactly(0L);
        assertThat(Outcome.of(thingAt(15_001)).ticks(OPENED)).isEmpty();
    }

    @Test
    void theOwnerFilterBeatsAClassWithNoFilter() {
        Match match = world().with("Thing:IrisFilter=None")
                .declare(Blueprint.of("Controller", "PlayerController"))
                .spawn(1, "Controller", 0, 0)
                .join(B, 1)
                .spawn(THING, "Thing", FAR, 0, Fields.OWNER_ONLY, Fields.owner(1));

        assertThat(from100(match).on(A).actors(OPENED)).isEmpty();
        assertThat(from100(match).on(B).actors(OPENED)).containsExactly(1L, THING);
    }

    @Test
    void playerStatesTakeTurnsTwoAtATime() {
        Match match = world().at(0)
                .declare(Blueprint.of("State", "PlayerState")
                        .with(Fields.frequency(30))
                        .property("Score"));
        ticks(1, 5).forEach(id -> match.spawn(id, "State", 0, 0));
        match.during(100, 102, tick -> ticks(1, 5).forEach(id -> tick.change(id, "Score")));

        // Their creation at tick 0 left the rotation after 2.
        assertThat(from100(match).actors(BUNCH)).containsExactly(3L, 4L, 1L, 5L, 2L, 3L);
    }

    @Test
    void aChangeThatAConditionHeldBackGoesAtThePollAfterItsRelease() {
        Match match = world().at(0)
                .declare(Blueprint.of("Controller", "PlayerController"))
                .declare(Blueprint.actor("Gun").with(Fields.frequency(10)).property("Ammo", 32, Condition.OWNER_ONLY))
                .spawn(1, "Controller", 0, 0)
                .join(B, 1)
                .spawn(2, "Thing", 0, 0)
                .spawn(THING, "Gun", 0, 0, Fields.owner(2))
                .at(50)
                .change(THING, "Ammo")
                .at(100)
                .set(2, Fields.owner(1))
                .until(110);

        assertThat(Outcome.of(match).on(B).ticks(PROPERTY)).containsExactly(102L);
        assertThat(Outcome.of(match).on(A).ticks(PROPERTY)).isEmpty();
    }

    @Test
    void aMaskListsFewChangesAndSpellsOutMany() {
        Blueprint wide = Blueprint.actor("Wide");
        IntStream.range(0, 40).forEach(number -> wide.property("P" + number, 1));
        Match match = world().at(0).declare(wide).spawn(THING, "Wide", 0, 0).at(100);
        IntStream.of(0, 1, 2, 31, 39).forEach(number -> match.change(THING, "P" + number));

        // Two groups: four changes in two bytes, and one change.
        assertThat(from100(match).amounts(BUNCH)).containsExactly(67L + 39 + 6 + (1 + 2) + (6 + 16) + (2 + 5) + 5);
    }

    @Test
    void aHugeBatchIsSplitOutsideThePacketLimit() {
        Outcome outcome = from100(thingAt(1_000).resize(THING, "Health", 35_000));

        assertThat(outcome.at(100).ticks(PACKET)).hasSize(5);
        assertThat(outcome.amounts(BUNCH)).containsExactly(5 * 67L + 54 + 35_000);
    }

    @Test
    void aDestroyedActorsReliableCallsStillGo() {
        Outcome outcome = from100(thingAt(12_000)
                .rpc(THING, "Explode")
                .rpc(THING, "Spark")
                .change(THING, "Health")
                .destroy(THING));

        assertThat(outcome.deliveries()).containsExactly("Explode at 100");
        assertThat(outcome.misses()).containsExactly("channel-closed");
        assertThat(outcome.amounts(BUNCH)).containsExactly(67L + 22 + 39 + 6 + 70 + 33);
    }

    @Test
    void aCallInTheTickOfTheSpawnGoesWithTheCreation() {
        assertThat(from100(world().spawn(THING, "Thing", 12_000, 0).rpc(THING, "Explode"))
                        .deliveries())
                .containsExactly("Explode at 100");
    }

    @Test
    void aTearOffCarriesTheLastChange() {
        Outcome outcome = from100(thingAt(12_000, Fields.frequency(1))
                .tearOff(THING)
                .change(THING, "Health")
                .until(140));

        assertThat(outcome.names(PROPERTY)).containsExactly("Health");
        assertThat(outcome.closes()).containsExactly("tearOff at 100");
    }

    @Test
    void aStartupActorOutOfScopeIsPaidForAndKept() {
        Outcome outcome = from100(world().at(0)
                .place(THING, "Thing", 1_000, 0)
                .at(101)
                .camera(A, FAR, 0)
                .at(120)
                .camera(A, 0, 0));

        assertThat(outcome.names(BUNCH)).containsExactly("CLOSE", "INITIAL");
        assertThat(outcome.closes()).isEmpty();
    }

    private static Outcome from100(Match match) {
        return Outcome.of(match).from(100);
    }
}
