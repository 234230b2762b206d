package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.moment;
import static dev.repscope.testing.Fields.OWNER_RELEVANCY;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.instigator;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

class MomentTest {
    @Test
    void givesTheDistanceAgainstTheCullDistance() {
        Asked asked = moment(barrels().spawn(7, "Barrel", 20_000, 0).until(64), 1);

        assertThat(asked.text())
                .contains("Not on the client: not relevant at 200 m, beyond its cull distance of 150 m.");
        assertThat(asked.at("/consideration/decision")).isEqualTo("not-relevant");
        assertThat(asked.at("/relevancy/distanceMetres")).isEqualTo("200");
    }

    @Test
    void aDroppedItemStaysRelevantToItsInstigator() {
        Match match = Match.exact()
                .joinWithPawn(1, 1, 2, "Character")
                .spawn(7, "Actor", 30_000, 0, owner(2), instigator(2))
                .at(32)
                .set(7, owner(EventSink.NONE))
                .until(400);

        assertThat(moment(match, 0.5).text()).contains("because Character 2, this player's view target, owns it");
        assertThat(moment(match, 12).text())
                .contains("relevant at 300 m because Character 2, this player's view target, is its instigator")
                .contains("150 m applies only once the instigator is cleared");
    }

    @Test
    void namesTheOwnerWhoseResultIsTaken() {
        Match match = barrels().spawn(6, "Pawn", 20_000, 0).spawn(7, "Barrel", 100, 0, owner(6), OWNER_RELEVANCY);

        assertThat(moment(match, 0).text())
                .contains(
                        "takes the result of its owner Pawn 6 (bNetUseOwnerRelevancy), which is not relevant at 200 m");
    }

    @Test
    void namesTheSplitScreenPlayerWhoWantsIt() {
        Match match = barrels()
                .view(1, new View(1, new Vector(19_000, 0, 0), null, null, null))
                .spawn(7, "Barrel", 20_000, 0);

        assertThat(moment(match, 0).text()).contains("relevant to split-screen player 1 at 10 m");
    }

    @Test
    void explainsTheLatestConsiderationOfAnActorThatIsNotDue() {
        Match match = barrels().spawn(7, "Barrel", 100, 0, frequency(1)).at(8).change(7, "Health");

        Asked asked = moment(match.until(64), 0.75);

        assertThat(asked.text())
                .contains("Not due in this tick: it is due after 1.00 s at NetUpdateFrequency 1.")
                .contains("latest consideration, at 0.00 s (tick 0)")
                .contains("Health is stale since 0.25 s (0.50 s): the client has the default.");
        assertThat(asked.at("/due")).isEqualTo("false");
    }

    @Test
    void saysWhenTheGracePeriodEnds() {
        // The last test is passed at 1 s.
        Match match = barrels().spawn(7, "Barrel", 100, 0).at(40).camera(1, -20_000, 0);

        Asked asked = moment(match.until(200), 3);

        assertThat(asked.at("/state")).isEqualTo("grace");
        assertThat(asked.text()).contains("runs out at 6.00 s; then its channel closes");
        assertThat(moment(match, 6).at("/copy")).isEqualTo("absent");
    }

    @Test
    void aPriorityOf0FromTheGameIsNotBlamedOnNetPriority() {
        GameOverride none = new GameOverride(Edit.keep(), Edit.to(0.0), Edit.keep());
        Match match = barrels().spawn(7, "Barrel", 1000, 0).event(sink -> sink.override(7, 1, none));

        assertThat(moment(match, 0).text()).contains("since the game's own GetNetPriority gives 0.");
    }

    @Test
    void ranksAStarvedActorAgainstTheCutOff() {
        // The pawn, in sight at priority 65,536 x 3 x 2, spends the whole budget. The barrel is behind the camera.
        Match match = barrels()
                .with("NetSpeed=3200")
                .declare(Blueprint.of("Hog", "Pawn").property("Blob", 4000))
                .spawn(6, "Hog", 1000, 0)
                .change(6, "Blob")
                .spawn(7, "Barrel", -1000, 0);

        assertThat(moment(match, 0).text())
                .contains("26,214 = 65,536 x NetPriority 1 x view factor 0.4 x 1 s (SpawnPrioritySeconds")
                .contains("It ranked 2 of 2, and the budget ran out after 1, at priority 393,216.")
                .contains("3,200 B/s, or 100 B a tick. The tick began 200 B in credit")
                .contains("100% of the bits went on initial bunches of Hog");
    }

    @Test
    void theRoundingOfASmallPriorityDoesNotShowInItsAge() {
        Match match = barrels().with("Barrel:NetPriority=0.01").spawn(7, "Barrel", -1000, 0);

        assertThat(moment(match, 0).text()).contains("262 = 65,536 x NetPriority 0.01 x view factor 0.4 x 1 s (");
    }

    @Test
    void aPropertyHeldBackByAConditionMattersOnlyWhenAskedAbout() {
        Match match = Match.exact()
                .declare(Blueprint.actor("Gun").property("Ammo", 8, Condition.OWNER_ONLY))
                .join(1)
                .spawn(7, "Gun", 100, 0)
                .at(32)
                .change(7, "Ammo")
                .until(64);

        Asked whole = moment(match, 2);
        Asked ammo = Asked.of(match, new Question("7", "1", "ammo", 2.0));

        assertThat(whole.text()).contains("Ammo is held back by COND_OwnerOnly");
        assertThat(whole.at("/copy")).isEqualTo("current");
        assertThat(ammo.at("/verdict")).isEqualTo("Stale on the client since 1.00 s: held back by COND_OwnerOnly.");
    }

    @Test
    void aChangeThatWasUndoneUnseenLeavesTheClientCurrent() {
        Match match = barrels()
                .spawn(7, "Barrel", 100, 0, frequency(1))
                .assign(7, "Health", 100)
                .at(4)
                .assign(7, "Health", 50)
                .at(16)
                .assign(7, "Health", 100);

        assertThat(moment(match, 0.25).at("/copy")).isEqualTo("stale");
        assertThat(moment(match, 0.5).at("/copy")).isEqualTo("current");
    }

    @Test
    void listsTheCallsOfThatMoment() {
        Match match = barrels().spawn(7, "Barrel", 100, 0).at(64).times(8, tick -> tick.rpc(7, "Spark"));

        assertThat(moment(match.rpc(7, "Tell"), 2).text())
                .contains("Spark delivered 2 times", "Spark missed (over-call-cap) 6 times")
                .contains("Tell missed (no-owning-connection)");
    }

    @Test
    void aRoundedTimeNamesItsOwnTick() {
        Match match = barrels().spawn(7, "Barrel", 100, 0).until(64);

        assertThat(moment(match, 1.03).at("/tick")).isEqualTo("33");
        assertThat(moment(match, 1.02).at("/tick")).isEqualTo("32");
    }

    @Test
    void saysSoWhenTheActorOrTheClientWasNotThere() {
        Match match =
                barrels().at(32).spawn(7, "Barrel", 100, 0).at(64).disconnect(1).until(200);

        assertThat(moment(match, 0.5).text()).contains("the actor exists from 1.00 s on");
        assertThat(moment(match, 2.5).text()).contains("The client left at 2.00 s.");
        assertThat(moment(match, 5).text()).contains("the client is connected from 0.00 s to 2.00 s");
    }

    @Test
    void aLateJoinerIsToldWhenTheActorWasDestroyed() {
        Match match =
                Match.exact().spawn(7, "Actor", 100, 0).at(32).destroy(7).at(64).join(1);

        assertThat(moment(match, 2).at("/verdict")).isEqualTo("Not on the client: destroyed on the server at 1.00 s.");
    }
}
