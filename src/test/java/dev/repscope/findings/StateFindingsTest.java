package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.HIDDEN;
import static dev.repscope.testing.Fields.NO_COLLISION;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.dormancy;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Counter;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Spawn;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateFindingsTest {
    private static Match doors() {
        return match().declare(Blueprint.actor("Door").property("Open", 1))
                .until(600)
                .at(0);
    }

    @Test
    void hiddenWithoutCollisionIsNeverRelevant() {
        assertThat(text(only("never-relevant", doors().spawn(7, "Door", 100, 0, HIDDEN, NO_COLLISION))))
                .contains("hidden and its root has no collision", "larger cull distance would change nothing");
    }

    @Test
    void soAreRootlessAndOwnerlessActors() {
        assertThat(text(only("never-relevant", doors().spawn(Spawn.of(7, "Door", null, ActorFields.NONE)))))
                .contains("no root component");
        assertThat(text(only("never-relevant", doors().spawn(7, "Door", 100, 0, OWNER_ONLY))))
                .contains("has no owner");
    }

    @Test
    void anOwnerOnlyActorNeedsADirectOwner() {
        Match match = doors().joinWithPawn(2, 1, 2, "Pawn")
                .spawn(3, "Actor", 0, 0, OWNER_ONLY, owner(2))
                .spawn(4, "Door", 0, 0, OWNER_ONLY, owner(3));
        Finding finding = only("never-relevant", match);

        assertThat(finding.className()).isEqualTo("Door");
        assertThat(text(finding)).contains("direct owner");
    }

    @Test
    void distantCollidingPooledAndBotOwnedActorsAreFine() {
        Match match = doors().spawn(1, "Door", 900_000, 0)
                .spawn(2, "Door", 100, 0, HIDDEN)
                .spawn(3, "Door", 100, 0, OWNER_ONLY, owner(1))
                .spawn(4, "Door", 100, 0)
                .at(60)
                .set(4, HIDDEN, NO_COLLISION);

        assertThat(Findings.of(match)).isEmpty();
    }

    private static Match climbing(int ticksAway) {
        Match match = doors().spawn(7, "Door", 0, 0);
        for (int climb = 0; climb < 9; climb++) {
            long start = 60 + climb * (ticksAway + 60L);
            match.at(start)
                    .camera(1, 16_000, 0)
                    .at(start + ticksAway)
                    .camera(1, 0, 0)
                    .until(start + ticksAway + 60);
        }
        return match;
    }

    @Test
    void sixSecondAbsencesChurnAndEitherSuggestionEndsIt() {
        Match match = climbing(180);
        Finding finding = only("channel-churn", match);

        assertThat(finding.title()).isEqualTo("Door was destroyed and respawned 9 times");
        assertThat(finding.suggestions().get(0)).isEqualTo("Door:NetCullDistance=17000");
        for (String suggestion : finding.suggestions()) {
            assertThat(Findings.diagnose(match, suggestion).analysis().totals().get(Counter.REOPENS))
                    .isZero();
        }
    }

    @Test
    void irisHysteresisIsNotSuggestedForWhatTheOwnerFilterDrops() {
        Match match = doors().with("Replication=Iris")
                .spawn(20, "PlayerController", 0, 0)
                .join(2, 20)
                .spawn(7, "Door", 1000, 0, Fields.OWNER_ONLY, Fields.owner(20))
                .spawn(8, "Door", 1000, 0);
        for (int start = 30; start < 300; start += 30) {
            match.at(start).set(7, Fields.owner(8)).at(start + 15).set(7, Fields.owner(20));
        }

        Finding finding = only("channel-churn", match.until(330));

        assertThat(finding.suggestions()).isEmpty();
        assertThat(text(finding)).contains("of the 0.0333 s grace period");
    }

    @Test
    void absencesWithinTheGracePeriodOrFarBeyondItAreNoChurn() {
        assertThat(Findings.of(climbing(90))).isEmpty();
        assertThat(Findings.of(climbing(900))).isEmpty();
    }

    private static Match initialDoor() {
        return doors().place(7, "Door", 1000, 0, dormancy(Dormancy.INITIAL));
    }

    @Test
    void aChangeWithoutAFlushIsNeverSent() {
        Match match = initialDoor().at(30).change(7, "Open").at(300).join(2);
        Finding finding = only("unflushed-change", match);

        assertThat(text(finding)).contains("never sent to connection 1, connection 2");
        assertThat(Findings.after(finding, 0, match)).isEmpty();
    }

    @Test
    void theFlushMustComeBeforeTheChange() {
        assertThat(Findings.of(initialDoor().at(30).flush(7).change(7, "Open"))).isEmpty();

        Match match = initialDoor()
                .spawn(8, "Door", 1000, 0, DORMANT)
                .at(30)
                .change(7, "Open")
                .flush(7)
                .flush(8)
                .change(8, "Open");
        Finding finding = only("unflushed-change", match);
        assertThat(text(finding)).contains("1 actor of Door changed before the flush", "Door 7");
        assertThat(Findings.after(finding, match)).isEmpty();
    }

    @Test
    void aChangeDuringTheHysteresisNeedsAFlushToo() {
        Supplier<Match> door = () -> doors().with("net.DormancyHysteresis=5")
                .spawn(7, "Door", 1000, 0, DORMANT)
                .at(60);
        assertThat(Findings.of(door.get().change(7, "Open"))).containsExactly("warning unflushed-change");
        assertThat(Findings.of(door.get().flush(7).change(7, "Open"))).isEmpty();
    }

    @Test
    void aPlacedActorDivergesForAClientThatIsFarAway() {
        Match match = doors().join(2)
                .place(7, "Door", 1000, 0)
                .at(30)
                .camera(2, 90_000, 0)
                .at(300)
                .change(7, "Open");
        Finding finding = only("diverged-state", match);

        assertThat(finding.severity()).isEqualTo(Severity.NOTE);
        assertThat(text(finding))
                .contains("connection 2 had held it since 10.00 s")
                .doesNotContain("connection 1");
    }

    @Test
    void divergingInPlainSightIsAWarning() {
        Match match = doors().place(7, "Door", 1000, 0, DORMANT)
                .at(300)
                .set(7, HIDDEN, NO_COLLISION)
                .flush(7)
                .change(7, "Open");

        assertThat(Findings.of(match)).containsExactly("warning diverged-state");
    }

    @Test
    void aSpawnedActorCannotDivergeBecauseTheClientDestroysIt() {
        assertThat(Findings.of(doors().spawn(7, "Door", 1000, 0)
                        .at(30)
                        .camera(1, 90_000, 0)
                        .at(300)
                        .change(7, "Open")))
                .isEmpty();
    }

    private static Match flushedEvery(int ticks) {
        Match match = doors().spawn(7, "Door", 1000, 0, DORMANT);
        for (int tick = 30; tick < 1500; tick += ticks) {
            match.at(tick).flush(7).change(7, "Open");
        }
        return match;
    }

    @Test
    void frequentFlushesThrashAndRareOnesDoNot() {
        assertThat(only("dormancy-thrash", flushedEvery(10)).title())
                .isEqualTo("One actor of Door woke from dormancy 180 times a minute");
        assertThat(Findings.of(flushedEvery(150))).isEmpty();
    }

    private static Match idle(ActorFields... fields) {
        Match match = doors().with("NetSpeed=10000000");
        IntStream.range(0, 300).forEach(id -> match.spawn(id, "Door", 1000, id, fields));
        return match;
    }

    @Test
    void nobodyWaitsForAPing() {
        Match match = match().declare(Blueprint.of("Sheet", "PlayerState").property("CompressedPing"))
                .spawn(7, "Sheet", 0, 0)
                .at(2)
                .change(7, "CompressedPing")
                .until(90);

        assertThat(Findings.of(match)).containsExactly("note slow-update");
    }

    @Test
    void projectilesAreGoneBeforeTheyCouldSleep() {
        Match match = doors();
        IntStream.range(0, 5000)
                .forEach(id -> match.at(id / 10)
                        .spawn(id, "Door", 1000, 0)
                        .at(id / 10 + 3)
                        .destroy(id));

        assertThat(Findings.of(match)).isEmpty();
    }

    @Test
    void manyIdleActorsShouldSleep() {
        assertThat(Findings.of(idle())).containsExactly("warning dormancy-candidate");
        assertThat(Findings.of(idle(DORMANT))).isEmpty();
    }

    @Test
    void aChangeWaitsForASlowActorsTurnUnlessItIsForced() {
        Supplier<Match> slow =
                () -> doors().spawn(7, "Door", 1000, 0, frequency(1)).at(2).change(7, "Open");

        assertThat(only("slow-update", slow.get()).title()).isEqualTo("Door.Open waited up to 0.967 s for its turn");
        // The tick before it is sent shows the whole wait.
        assertThat(only("slow-update", slow.get()).commands().get(1).arguments())
                .containsSequence("--at", "1.000");
        assertThat(Findings.of(slow.get().force(7))).isEmpty();
    }
}
