package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.life;
import static dev.repscope.explain.Asked.moment;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.attachedTo;
import static dev.repscope.testing.Fields.cullDistance;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What goes wrong for a client although its copy may end up current. Each has a near case that is no incident. */
class IncidentTest {
    @Test
    void aChangeUndoneBetweenTwoUpdatesIsLostAndAHigherFrequencySavesIt() {
        Match match = near(frequency(1)).assign(7, "Health", 1).at(8).assign(7, "Health", 2);
        match.at(14).assign(7, "Health", 1).until(64);

        Asked asked = life(match);

        assertThat(asked.each("incidents", "event", "seconds", "until")).containsExactly("lost-change 0.25 0.4375");
        assertThat(asked.suggested()).containsExactly("Barrel:NetUpdateFrequency=7");
        assertThat(incidents(match.with(asked.suggested().get(0)))).isEmpty();
    }

    @Test
    void aChangeInTheTickOfDestroyLeavesTheLastCopyStale() {
        Match match = near().at(32).change(7, "Health").destroy(7).until(64);

        assertThat(Asked.of(match, new Question("7", null, null, null)).text())
                .contains("1 connection: 1 stale.", "Health: lost with Destroy");
        assertThat(life(match).text()).contains("before the last change of Health was sent", "a tick later");
    }

    @Test
    void aForcedUpdateATickBeforeDestroyLosesNothing() {
        Match match =
                near(frequency(1)).at(8).change(7, "Health").force(7).at(9).destroy(7);

        assertThat(incidents(match)).isEmpty();
    }

    @Test
    void anActorThatLivesForNoUpdateIsNeverSent() {
        assertThat(incidents(barrels().at(8).spawn(7, "Barrel", 100, 0).destroy(7)))
                .containsExactly("never-sent");
        assertThat(incidents(barrels().at(8).spawn(7, "Barrel", 100, 0).at(9).destroy(7)))
                .isEmpty();
        assertThat(incidents(barrels().at(8).spawn(7, "Barrel", 20_000, 0).destroy(7)))
                .isEmpty();
    }

    @Test
    void aChangeThatComesBeforeItsFlushIsARisk() {
        assertThat(incidents(near(DORMANT).at(32).change(7, "Health").flush(7))).containsExactly("change-before-flush");
        assertThat(incidents(near(DORMANT).at(32).flush(7).change(7, "Health").flush(7)))
                .isEmpty();
    }

    @Test
    void anAbsentBaseIsNamedAndTheFixIsTheBases() {
        Match match = barrels().spawn(6, "Actor", 10_000, 0, cullDistance(5000));
        match.spawn(7, "Character", 10_000, 0, attachedTo(6)).until(128);

        Asked asked = life(match);

        assertThat(asked.text())
                .contains(
                        "Actor 6 was still absent after 4.00 s (not relevant at 100 m, beyond its cull distance of 50 m)")
                .contains("To let Actor 6 through");
        assertThat(moment(match, 2).at("/verdict")).endsWith("but its base Actor 6 is not on the client.");
        assertThat(incidents(match.with(asked.suggested().get(0)))).isEmpty();
    }

    @Test
    void aPropertyWaitsForTheActorThatItNames() {
        Match match = near().spawn(6, "Actor", 20_000, 0)
                .at(32)
                .refer(7, "Health", 6)
                .at(64)
                .move(6, 100, 0);

        assertThat(life(match).each("incidents", "seconds", "until", "absentActor"))
                .containsExactly("1 2 6");
    }

    @Test
    void aCallCanLeaveBeforeTheActorThatItNames() {
        Match sameTick = near().at(32).spawn(6, "Actor", 100, 0).rpcAbout(7, "Explode", 6);
        Match nextTick = near().at(32).spawn(6, "Actor", 100, 0).at(33).rpcAbout(7, "Explode", 6);

        assertThat(life(sameTick).text())
                .contains("Explode named an actor that the client lacked: Actor 6 arrived just after it");
        assertThat(incidents(nextTick)).isEmpty();
    }

    @Test
    void aCallThatLeavesAtOnceOvertakesAChangeAndAQueuedOneDoesNot() {
        assertThat(life(near().at(32).change(7, "Health").rpc(7, "Explode")).text())
                .contains("Explode overtook a change: it left at once, so its handler sees the old Health");
        assertThat(incidents(near().at(32).change(7, "Health").rpc(7, "Spark"))).isEmpty();
        assertThat(incidents(near().change(7, "Health").rpc(7, "Explode")))
                .as("the initial bunch goes first")
                .isEmpty();
    }

    @Test
    void aLateJoinerIsToldOfEarlierMulticasts() {
        Match match =
                near().at(32).rpc(7, "Explode").rpc(7, "Tell").at(640).join(2).until(700);

        assertThat(Asked.of(match, new Question("7", "2", null, null)).each("incidents", "event", "rpc", "seconds"))
                .containsExactly("call-before-join Explode 1");
        assertThat(Asked.of(match, new Question("7", "2", null, 21.0)).text()).contains("before the client joined");
        assertThat(incidents(match)).isEmpty();
    }

    @Test
    void aViewerThatRespawnsBesideAnActorNeedsNoCullDistance() {
        Match match =
                walksAway().at(320).spawn(3, "Pawn", 0, 0).view(1, View.of(3)).until(352);

        assertThat(life(match).text())
                .contains("respawned or teleported into range")
                .doesNotContain("--set");
        assertThat(moment(match, 9.9).text())
                .contains("comes into range at 10.00 s")
                .doesNotContain("--set");
    }

    @Test
    void norDoesOneThatTeleportsThereButOneThatWalksBackDoes() {
        Match back = walksAway();
        for (int step = 1; step <= 20; step++) {
            back.at(319 + step).move(2, -1000 * (20 - step), 0);
        }

        assertThat(life(walksAway().at(320).move(2, 0, 0).until(352)).suggested())
                .isEmpty();
        assertThat(life(back).suggested()).containsExactly("Barrel:NetCullDistance=20200");
    }

    /** The view target walks 10 m a tick, to 201 m from the barrel. */
    private static Match walksAway() {
        Match match = Match.exact()
                .declare(Blueprint.actor("Barrel"))
                .spawn(7, "Barrel", 100, 0)
                .spawn(2, "Pawn", 0, 0);
        match.event(sink -> sink.connect(1, null, EventSink.NONE, LinkFields.UNCHANGED))
                .view(1, View.of(2));
        for (int step = 1; step <= 20; step++) {
            match.at(step).move(2, -1000 * step, 0);
        }
        return match;
    }

    private static Match near(ActorFields... fields) {
        return barrels().spawn(7, "Barrel", 100, 0, fields);
    }

    private static List<String> incidents(Match match) {
        return life(match).each("incidents", "event");
    }
}
