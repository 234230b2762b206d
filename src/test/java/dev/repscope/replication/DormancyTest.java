package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.inLevel;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Cases.worldOfTwo;
import static dev.repscope.replication.Entry.Kind.CONSIDERED;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.dormancy;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

class DormancyTest {
    @Test
    void fallingDormantTakesAnAckAndAnEvaluation() {
        assertThat(closes(newThing(DORMANT))).containsExactly("dormancy at 4");
        assertThat(closes(newThing(DORMANT, frequency(2)))).containsExactly("dormancy at 17");
    }

    @Test
    void hysteresisKeepsASettledChannelOpenAndPaused() {
        Outcome outcome =
                Outcome.of(newThing(DORMANT).with("net.DormancyHysteresis=1").until(50));

        assertThat(outcome.ticks(EVALUATED)).containsExactlyElementsOf(ticks(0, 4));
        assertThat(outcome.closes()).containsExactly("dormancy at 36");
    }

    @Test
    void aFlushDuringHysteresisNeedsNoReopen() {
        Match match = newThing(DORMANT)
                .with("net.DormancyHysteresis=1")
                .at(20)
                .flush(THING)
                .change(THING, "Health");

        assertThat(Outcome.of(match.until(60)).bunches()).containsExactly("181 at 0", "86 at 20", "52 at 56");
    }

    @Test
    void someActorsNeverFallDormant() {
        assertThat(closes(newThing(DORMANT, OWNER_ONLY, owner(CONTROLLER_A)))).isEmpty();
        assertThat(closes(newThing(dormancy(Dormancy.DORMANT_PARTIAL)))).isEmpty();
        assertThat(closes(newThing(DORMANT).during(0, 100, tick -> tick.change(THING, "Health"))))
                .isEmpty();
        assertThat(closes(newThing(DORMANT).with("net.DormancyEnable=0"))).isEmpty();
    }

    @Test
    void aPartlyDormantActorSleepsWhereTheGameSaysSo() {
        Match match = worldOfTwo()
                .spawn(THING, "Thing", 1000, 0, dormancy(Dormancy.DORMANT_PARTIAL))
                .event(sink -> sink.override(THING, B, new GameOverride(Edit.keep(), Edit.keep(), Edit.to(true))));
        Outcome outcome = Outcome.of(match.until(50));

        assertThat(outcome.on(A).closes()).isEmpty();
        assertThat(outcome.on(B).closes()).containsExactly("dormancy at 4");
    }

    @Test
    void aFlushResendsEveryPropertyThatEverChanged() {
        Match match = newThing(DORMANT)
                .change(THING, "Health")
                .change(THING, "Armour")
                .assign(THING, "Ammo", 1)
                .at(1)
                .assign(THING, "Ammo", 0)
                .at(100)
                .flush(THING)
                .change(THING, "Health");

        assertThat(Outcome.of(match.until(110)).from(100).bunches()).containsExactly("328 at 100", "52 at 104");
    }

    @Test
    void aChangeWithNoFlushIsNotSentUnlessTheClassFlushesOnChange() {
        Match match = newThing(DORMANT).at(20).change(THING, "Health").until(30);

        assertThat(Outcome.of(match).ticks(PROPERTY)).isEmpty();
        assertThat(Outcome.of(match.with("Thing:FlushOnChange=true")).ticks(PROPERTY))
                .containsExactly(20L);
    }

    @Test
    void anActorDormantEverywhereIsNotConsideredUntilSomeoneJoins() {
        Outcome outcome = Outcome.of(newThing(DORMANT).at(50).join(B).until(60)).from(5);

        assertThat(outcome.ticks(CONSIDERED)).containsExactlyElementsOf(ticks(50, 54));
        assertThat(outcome.on(A).bunches()).isEmpty();
        assertThat(outcome.on(B).bunches()).containsExactly("181 at 50", "52 at 54");
    }

    @Test
    void aStartupActorInInitialDormancyCostsNothingUntilFlushed() {
        Match match = world().place(THING, "Thing", 1000, 0, dormancy(Dormancy.INITIAL))
                .at(50)
                .flush(THING);

        assertThat(Outcome.of(match.until(60)).bunches()).containsExactly("64 at 50", "52 at 54");
    }

    @Test
    void aDestructionInfoGoesOnlyWhereTheActorWasDormant() {
        Outcome outcome = flushedOutOfRangeAndDestroyed(worldOfTwo().spawn(THING, "Thing", 1000, 0, DORMANT));

        assertThat(outcome.on(A).from(5).bunches()).containsExactly("68 at 500");
        assertThat(outcome.on(B).bunches()).isEmpty();
    }

    @Test
    void aStartupActorsDestructionInfoGoesToEveryoneWithAnExportWhereItIsNew() {
        Match match =
                worldOfTwo().with("Model.ExportPaths=true").at(600).join(3).at(0);
        Outcome outcome = flushedOutOfRangeAndDestroyed(match.place(THING, "Thing", 1000, 0, DORMANT));

        assertThat(outcome.on(A).from(5).bunches()).containsExactly("68 at 500");
        assertThat(outcome.on(B).bunches()).containsExactly("422 at 500");
        assertThat(outcome.on(3).bunches()).containsExactly("422 at 600");
    }

    @Test
    void aDestructionInfoWaitsForItsLevel() {
        Match match = world().spawn(inLevel(THING, "Cave", true))
                .destroy(THING)
                .at(30)
                .level(A, "Cave", true);

        assertThat(Outcome.of(match).bunches()).containsExactly("68 at 30");
    }

    private static Outcome flushedOutOfRangeAndDestroyed(Match match) {
        return Outcome.of(match.camera(B, 0, FAR)
                .at(100)
                .move(THING, FAR, 0)
                .at(400)
                .flush(THING)
                .at(500)
                .destroy(THING));
    }

    private static List<String> closes(Match match) {
        return Outcome.of(match.until(100)).closes();
    }
}
