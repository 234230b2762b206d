package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.PAWN;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.inLevel;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.oneBitInDebt;
import static dev.repscope.replication.Cases.withPawn;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Cases.worldOfTwo;
import static dev.repscope.replication.Entry.Kind.BUNCH;
import static dev.repscope.replication.Entry.Kind.DELIVERED;
import static dev.repscope.replication.Entry.Kind.MISSED;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.dormancy;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static dev.repscope.testing.Fields.role;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

class RpcTest {
    @Test
    void unreliableMulticastsWaitForAnEvaluationAndOnlyTwoOfAKindAreKept() {
        Outcome outcome = Outcome.of(fiveCalls().until(17));

        assertThat(outcome.deliveries()).containsExactly("Explode at 6", "Spark at 17", "Spark at 17", "Smoke at 17");
        assertThat(outcome.amounts(DELIVERED)).containsExactly(0L, 15L, 14L, 12L);
        assertThat(outcome.misses()).containsExactly("over-call-cap");
    }

    @Test
    void destructionLosesTheQueue() {
        Outcome outcome = Outcome.of(fiveCalls().at(10).destroy(THING));

        assertThat(outcome.deliveries()).containsExactly("Explode at 6");
        assertThat(outcome.misses())
                .containsExactly("over-call-cap", "channel-closed", "channel-closed", "channel-closed");
    }

    @Test
    void aForcedUpdateEmptiesTheQueueInTime() {
        Outcome outcome = Outcome.of(fiveCalls().at(3).force(THING).until(20));

        assertThat(outcome.deliveries())
                .containsExactly("Spark at 3", "Spark at 3", "Explode at 6", "Spark at 20", "Smoke at 20");
        assertThat(outcome.misses()).isEmpty();
    }

    @Test
    void saturationDropsOnlyUnreliableClientCalls() {
        assertThat(fates(oneBitInDebt(oldThing(owner(CONTROLLER_A)))))
                .containsExactly("sent", "saturated", "sent", "queued");
    }

    @Test
    void outOfRangeOnlyAReliableMulticastUsesAnOpenChannel() {
        Match match = world().at(-65).spawn(THING, "Thing", 1000, 0).at(-64).move(THING, FAR, 0);

        assertThat(fates(match)).endsWith("sent", "not-relevant");
    }

    @Test
    void thatUseOfAnOpenChannelCanBeTurnedOff() {
        Match match = oldThing().move(THING, FAR, 0).with("net.AllowReliableMulticastToNonRelevantChannels=0");

        assertThat(fates(match)).endsWith("no-channel", "not-relevant");
    }

    @Test
    void outOfRangeWithNoChannelEveryMulticastIsMissed() {
        assertThat(fates(world().spawn(THING, "Thing", FAR, 0))).endsWith("no-channel", "not-relevant");
    }

    @Test
    void aMulticastIsNotTestedAgainstSplitScreenChildren() {
        Match match = world().at(-17)
                .view(A, new View(1, new Vector(FAR, 0, 0), null, null, null))
                .spawn(THING, "Thing", FAR, 0);

        assertThat(fates(match)).endsWith("sent", "split-screen-only");
    }

    @Test
    void aSilentClientGetsClientCallsAndNoMulticasts() {
        Match match = oldThing(owner(CONTROLLER_A)).at(-1).silent(A, true);

        assertThat(fates(match)).containsExactly("sent", "sent", "no-view-target", "no-view-target");
    }

    @Test
    void aClientCallNeedsAnOwningConnection() {
        assertThat(fates(oldThing())).containsExactly("no-owning-connection", "no-owning-connection", "sent", "queued");
    }

    @Test
    void aMulticastInTheTickOfAFirstViewIsMissed() {
        assertThat(Outcome.of(oldThing().join(B).rpc(THING, "Explode")).on(B).misses())
                .containsExactly("no-view-target");
    }

    @Test
    void noCallLeavesAnActorThatCannotHaveAChannel() {
        assertThat(fates(newThing(owner(CONTROLLER_A), role(Role.NONE)))).containsOnly("not-replicated");
        assertThat(fates(newThing(owner(CONTROLLER_A), TEMPORARY))).containsOnly("temporary-actor");
        assertThat(fates(world().spawn(inLevel(THING, "Cave", false)).set(THING, owner(CONTROLLER_A))))
                .containsOnly("level-not-loaded");
    }

    @Test
    void aCallOverTheSizeLimitIsMissedAndItsSizeHoldsForThatCallOnly() {
        Outcome outcome = Outcome.of(oldThing().rpc(THING, "Explode", 600_000).rpc(THING, "Explode"));

        assertThat(outcome.misses()).containsExactly("too-large");
        assertThat(outcome.bunches()).containsExactly("103 at 0");
    }

    @Test
    void aCallWakesADormantActorWhereItIsRelevant() {
        Match match = worldOfTwo()
                .spawn(THING, "Thing", 1000, 0, DORMANT)
                .change(THING, "Health")
                .at(50)
                .camera(B, FAR, 0)
                .at(100)
                .rpc(THING, "Explode");
        Outcome outcome = Outcome.of(match.until(110)).from(100);

        assertThat(outcome.on(A).bunches()).containsExactly("240 at 100", "103 at 100", "52 at 104");
        assertThat(outcome.on(B).misses()).containsExactly("no-channel");
        assertThat(outcome.on(B).bunches()).isEmpty();
    }

    @Test
    void multicastsStayQueuedInInitialDormancyUntilAFlush() {
        Match match = world().place(THING, "Thing", 1000, 0, dormancy(Dormancy.INITIAL))
                .during(100, 102, tick -> tick.rpc(THING, "Spark"))
                .until(200);
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.bunches()).containsExactly("64 at 100");
        assertThat(outcome.misses()).containsExactly("over-call-cap", "still-queued", "still-queued");
        assertThat(Outcome.of(match.flush(THING)).deliveries()).containsExactly("Spark at 200", "Spark at 200");
    }

    @Test
    void anActorSpawnedAndDestroyedInOneTickCostsNothing() {
        Outcome outcome = Outcome.of(newThing().destroy(THING).rpc(THING, "Explode"));

        assertThat(outcome.bunches()).isEmpty();
        assertThat(outcome.misses()).containsExactly("actor-destroyed");
    }

    @Test
    void aCallBetweenSpawnAndDestroyArrivesOnlyIfReliable() {
        Outcome reliable = Outcome.of(newThing().rpc(THING, "Explode").destroy(THING));
        Outcome unreliable = Outcome.of(newThing().rpc(THING, "Spark").destroy(THING));

        assertThat(reliable.amounts(BUNCH)).containsExactly(181L, 103L, 52L);
        assertThat(reliable.deliveries()).containsExactly("Explode at 0");
        assertThat(unreliable.amounts(BUNCH)).containsExactly(181L, 52L);
        assertThat(unreliable.misses()).containsExactly("channel-closed");
    }

    @Test
    void aDestroyedActorsClientCallCountsOnItsOwnerUntilThatIsDestroyedToo() {
        Match match = withPawn(world())
                .spawn(THING, "Thing", 0, 0, owner(PAWN))
                .destroy(THING)
                .rpc(THING, "Notify")
                .at(1)
                .destroy(PAWN)
                .rpc(THING, "Notify");
        Outcome outcome = Outcome.of(match);

        assertThat(outcome.on(A).ticks(MISSED)).containsExactly(0L);
        assertThat(outcome.misses()).containsExactly("actor-destroyed", "actor-destroyed");
    }

    private static Match fiveCalls() {
        return oldThing(frequency(2))
                .during(2, 4, tick -> tick.rpc(THING, "Spark"))
                .at(5)
                .rpc(THING, "Smoke")
                .at(6)
                .rpc(THING, "Explode");
    }

    /** Of a reliable and an unreliable Client call, then a reliable and an unreliable multicast, all at tick 0. */
    private static List<String> fates(Match match) {
        List<String> calls = List.of("Notify", "Hint", "Explode", "Spark");
        calls.forEach(call -> match.at(0).rpc(THING, call));
        List<Entry> log = Outcome.of(match.until(1)).entries();
        return calls.stream().map(call -> fate(call, log)).toList();
    }

    /** A call that went in a bunch of its own was sent, and one that went in an update was queued. */
    private static String fate(String call, List<Entry> log) {
        List<Entry> results = log.stream()
                .filter(entry -> entry.kind() == DELIVERED || entry.kind() == MISSED)
                .toList();
        Entry result = results.stream()
                .filter(entry -> entry.name().equals(call))
                .findFirst()
                .orElseThrow();
        if (result.kind() == MISSED) {
            return result.detail();
        }
        List<Entry> deliveries =
                results.stream().filter(entry -> entry.kind() == DELIVERED).toList();
        return new Outcome(log).names(BUNCH).get(deliveries.indexOf(result)).equals("RPC") ? "sent" : "queued";
    }
}
