package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.CONTROLLER_B;
import static dev.repscope.replication.Cases.PAWN;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.saturatedUntil;
import static dev.repscope.replication.Cases.worldOfTwo;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static dev.repscope.testing.Fields.PHYSICS;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Condition;
import dev.repscope.event.LinkFields;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    private static final long REPLAY = 3;
    private static final long WEAPON = 10;

    /** The columns: a pawn to its owner, initially and later; to another player, likewise; its weapon; a replay. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            NONE,                           yes yes yes yes yes yes
            INITIAL_ONLY,                   yes no  yes no  no  no
            OWNER_ONLY,                     yes yes no  no  yes no
            SKIP_OWNER,                     no  no  yes yes no  yes
            SIMULATED_ONLY,                 no  no  yes yes yes yes
            AUTONOMOUS_ONLY,                yes yes no  no  no  no
            SIMULATED_OR_PHYSICS,           no  no  yes yes yes yes
            INITIAL_OR_OWNER,               yes yes yes no  yes no
            CUSTOM,                         yes yes yes yes yes yes
            REPLAY_OR_OWNER,                yes yes no  no  yes yes
            REPLAY_ONLY,                    no  no  no  no  no  yes
            SIMULATED_ONLY_NO_REPLAY,       no  no  yes yes yes no
            SIMULATED_OR_PHYSICS_NO_REPLAY, no  no  yes yes yes no
            SKIP_REPLAY,                    yes yes yes yes yes no
            DYNAMIC,                        yes yes yes yes yes yes
            NEVER,                          no  no  no  no  no  no
            """)
    void whoGetsWhat(Condition condition, String expected) {
        assertThat(whoGets(condition, match -> {})).containsExactly(expected.split(" +", -1));
    }

    @Test
    void physicsAlsoReachesTheAutonomousOwner() {
        assertThat(whoGets(Condition.SIMULATED_OR_PHYSICS, match -> match.set(PAWN, PHYSICS)))
                .containsOnly("yes");
        assertThat(whoGets(Condition.SIMULATED_OR_PHYSICS_NO_REPLAY, match -> match.set(PAWN, PHYSICS)))
                .containsExactly("yes", "yes", "yes", "yes", "yes", "no");
    }

    @Test
    void nobodyGetsAPropertyWhoseActiveSwitchIsOff() {
        Consumer<Match> switchOff = match -> match.event(sink -> {
            sink.condition(PAWN, "Value", null, false);
            sink.condition(WEAPON, "Value", null, false);
        });

        assertThat(whoGets(Condition.CUSTOM, switchOff)).containsOnly("no");
    }

    @Test
    void aChangeMadeWhileInactiveIsSentOnReactivation() {
        Match match = oldThing()
                .event(sink -> sink.condition(THING, "Health", null, false))
                .change(THING, "Health")
                .at(10)
                .event(sink -> sink.condition(THING, "Health", null, true));

        assertThat(Outcome.of(match).bunches()).containsExactly("86 at 10");
    }

    @Test
    void aRunTimeConditionAffectsOnlyADynamicProperty() {
        Consumer<Match> ownerOnly =
                match -> match.event(sink -> sink.condition(PAWN, "Value", Condition.OWNER_ONLY, null));

        assertThat(whoGets(Condition.DYNAMIC, ownerOnly)).containsExactly("yes", "yes", "no", "no", "yes", "no");
        assertThat(whoGets(Condition.NONE, ownerOnly)).containsOnly("yes");
    }

    @Test
    void aHeldBackChangeGoesToTheNextOwner() {
        Match match = oldThing(worldOfTwo(), owner(CONTROLLER_A))
                .with("Thing.Health:Condition=COND_OwnerOnly")
                .at(10)
                .change(THING, "Health")
                .at(20)
                .set(THING, owner(CONTROLLER_B));
        Outcome outcome = Outcome.of(match.until(30));

        assertThat(outcome.on(A).bunches()).containsExactly("86 at 10");
        assertThat(outcome.on(B).bunches()).containsExactly("86 at 20");
    }

    @Test
    void aChangeUndoneBetweenTwoComparisonsIsInvisible() {
        Match match = oldThing(frequency(2))
                .assign(THING, "Health", 1)
                .at(5)
                .assign(THING, "Health", 2)
                .at(9)
                .assign(THING, "Health", 1);

        assertThat(Outcome.of(match.until(17)).bunches()).containsExactly("86 at 0");
    }

    @Test
    void anUndoneChangeThatAnotherConnectionSawIsSent() {
        Match match = saturatedUntil(5, oldThing(worldOfTwo()))
                .at(-1)
                .assign(THING, "Health", 1)
                .at(1)
                .assign(THING, "Health", 2)
                .at(2)
                .assign(THING, "Health", 1);

        assertThat(Outcome.of(match.until(10)).about(THING).on(A).bunches()).containsExactly("86 at 6");
    }

    @Test
    void aComponentHasABlockAndHandlesOfItsOwn() {
        Match match = withBag(Condition.NONE)
                .change(THING, "Bag.Gold")
                .at(1)
                .change(THING, "Bag.Gold")
                .change(THING, "Health");

        // The block is 3 + 16 + 8 + 49 bits.
        assertThat(Outcome.of(match).on(A).amounts(BUNCH)).containsExactly(27L + 76, 27L + 76 + 59);
    }

    @Test
    void aNetGroupComponentAndItsQueuedCallsWaitForThePlayerToJoinTheGroup() {
        Match match = withBag(Condition.NET_GROUP)
                .change(THING, "Bag.Gold")
                .rpc(THING, "Bag.Jingle")
                .rpc(THING, "Bag.Burst")
                .at(10)
                .event(sink -> sink.link(A, new LinkFields(null, null, null, null, List.of("Red"))));
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.on(A).ticks(PROPERTY)).containsExactly(10L);
        assertThat(outcome.on(A).deliveries()).containsExactly("Bag.Burst at 0", "Bag.Jingle at 10");
        assertThat(outcome.on(B).ticks(PROPERTY)).isEmpty();
        assertThat(outcome.on(B).misses()).containsExactly("still-queued");
    }

    @Test
    void anExtensionTakesTheNextHandleAndOneAbove127CostsAByte() {
        Blueprint more = Blueprint.extending("Thing");
        LongStream.rangeClosed(4, 128).forEach(handle -> more.property("P" + handle));
        Match match = oldThing().declare(more).change(THING, "P127").at(1).change(THING, "P128");

        assertThat(Outcome.of(match).amounts(BUNCH)).containsExactly(86L, 94L);
    }

    private static Match withBag(Condition condition) {
        Blueprint bag = Blueprint.extending("Thing")
                .component("Bag", condition, "Red")
                .property("Bag.Gold")
                .unreliableMulticast("Bag.Jingle", 0)
                .reliableMulticast("Bag.Burst", 0);
        return oldThing(worldOfTwo()).declare(bag);
    }

    /** The value changes as the actors spawn, and again at tick 10. */
    private static List<String> whoGets(Condition condition, Consumer<Match> atSpawn) {
        Match match = worldOfTwo()
                .declare(Blueprint.of("Knight", "Pawn").property("Value", 32, condition))
                .declare(Blueprint.actor("Sword").property("Value", 32, condition))
                .join(REPLAY)
                .event(sink -> sink.link(REPLAY, new LinkFields(null, null, null, true, null)))
                .spawn(PAWN, "Knight", 0, 0, owner(CONTROLLER_A))
                .spawn(WEAPON, "Sword", 0, 0, owner(PAWN));
        atSpawn.accept(match);
        Outcome outcome = Outcome.of(
                match.change(PAWN, "Value").at(10).change(PAWN, "Value").change(WEAPON, "Value"));
        Outcome pawn = outcome.about(PAWN);
        return Stream.of(
                        pawn.on(A).at(0),
                        pawn.on(A).at(10),
                        pawn.on(B).at(0),
                        pawn.on(B).at(10),
                        outcome.about(WEAPON).on(A).at(10),
                        pawn.on(REPLAY).at(10))
                .map(cell -> cell.names(PROPERTY).isEmpty() ? "no" : "yes")
                .toList();
    }
}
