package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.experience.Experience;
import dev.repscope.analysis.experience.Experiences;
import dev.repscope.analysis.experience.PlayerEvent;
import dev.repscope.event.EventSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All matches run at 32 Hz. */
class WhatHappenedTest {
    private static final Blueprint HERO =
            Blueprint.of("Hero", "Character").property("Health").unreliableClient("ConfirmHit", 8);

    /** Two players are called Raven. The second's hero is far off, stands beside the first from 8 s, and is gone at 12 s. */
    private static Match ambush(String system) {
        Match match = Match.exact().with("Replication=" + system).declare(HERO);
        match.declare(Blueprint.actor("Gun").unreliableClient("ConfirmHit", 8));
        for (long player = 1; player <= 2; player++) {
            long id = player;
            match.spawn(10 * id, "PlayerController", 0, 0)
                    .spawn(10 * id + 1, "Hero", id == 1 ? 0 : 50_000, 0, Fields.owner(10 * id))
                    .event(sink -> sink.connect(id, "Raven", 10 * id, LinkFields.UNCHANGED))
                    .view(id, View.of(10 * id + 1));
        }
        return match.spawn(30, "Gun", 100, 0, Fields.instigator(11))
                .at(256)
                .move(21, 1200, 0)
                .at(290)
                .times(3, each -> each.rpc(30, "ConfirmHit"))
                .at(384)
                .move(21, 50_000, 0)
                .until(960);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Default", "Graph", "Iris"})
    void ranksWhatThePlayerNoticedAndNamesPawnsByTheirPlayer(String system) {
        Asked asked = around(ambush(system), 9);

        assertThat(asked.each("events", "kind", "actor", "class", "distanceMetres"))
                .startsWith("appeared 21 Hero 12", "rpc-missed 30 Gun 1");
        assertThat(asked.text())
                .contains("Raven (connection 1) from 4.00 s to 14.00 s")
                .contains("Hero 21 of Raven (connection 2) popped in at 12 m")
                .contains("called ConfirmHit at 1 m, missed 3 times (no-owning-connection)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Default", "Graph", "Iris"})
    void eachCommandExplainsItsEvent(String system) {
        Match match = ambush(system);
        Asked list = Asked.of(match, new Window(3, 30), new Question(null, "1", null, null));

        assertThat(list.each("events", "kind")).containsExactly("appeared", "rpc-missed", "vanished");
        assertThat(follow(match, list, 0).text()).contains("BeginPlay");
        assertThat(follow(match, list, 0).at("/copy")).isEqualTo("current");
        assertThat(follow(match, list, 1).text()).contains("no connection owns the actor");
        assertThat(follow(match, list, 2).at("/copy")).isEqualTo("absent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Default", "Graph", "Iris"})
    void aChangeWithoutAFlushIsStaleAndOneWithAFlushIsNot(String system) {
        Match match = barrels()
                .with("Replication=" + system)
                .spawn(7, "Barrel", 500, 0, Fields.DORMANT)
                .spawn(8, "Barrel", 500, 0, Fields.DORMANT)
                .at(96)
                .change(7, "Health")
                .flush(8)
                .change(8, "Health")
                .until(640);

        Asked asked = around(match, 12);

        assertThat(asked.each("events", "kind", "actor", "seconds", "sinceSeconds"))
                .containsExactly("stale 7 7 3");
        assertThat(asked.text()).contains("stale Health", "it is dormant");
        assertThat(follow(match, asked, 0).at("/copy")).isEqualTo("stale");
    }

    @Test
    void aSlowUpdateIsStaleUntilItArrives() {
        Match match = barrels()
                .spawn(7, "Barrel", 500, 0, Fields.frequency(0.5))
                .at(200)
                .change(7, "Health")
                .until(400);

        Asked asked = around(match, 7);

        assertThat(asked.each("events", "kind", "seconds")).containsExactly("stale 6.25");
        assertThat(follow(match, asked, 0).at("/copy")).isEqualTo("stale");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Default", "Graph", "Iris"})
    void saturationNamesTheSpenderAndWhoWaited(String system) {
        Match match = barrels()
                .with("Replication=" + system, "NetSpeed=4000")
                .declare(Blueprint.actor("Hog").property("Blob"))
                .spawn(5, "Hog", 100, 0)
                .spawn(7, "Barrel", 500, 0);
        LongStream.range(10, 30).forEach(id -> match.spawn(id, "Barrel", 100, 0));
        match.at(200).resize(5, "Blob", 64_000).at(202).change(7, "Health").until(480);

        Asked asked = around(match, 7);

        assertThat(asked.at("/events/0/kind")).isEqualTo("saturated");
        assertThat(asked.at("/events/0/text")).contains("4,000 B/s", "The bytes went on Hog");
        assertThat(asked.each("events", "kind", "class"))
                .contains("starved Barrel")
                .doesNotContain("stale Barrel");
    }

    @Test
    void tellsOfADeathARespawnAndATeleport() {
        Match match = Match.exact()
                .declare(HERO)
                .spawn(1, "PlayerController", 0, 0)
                .spawn(2, "Hero", 0, 0, Fields.owner(1))
                .event(sink -> sink.connect(1, "Ada", 1, LinkFields.UNCHANGED))
                .view(1, View.of(2))
                .at(200)
                .destroy(2)
                .at(232)
                .spawn(3, "Hero", 30_000, 0, Fields.owner(1))
                .view(1, View.of(3))
                .at(240)
                .move(3, 30_010, 0)
                .at(264)
                .move(3, 40_010, 0)
                .until(480);

        assertThat(around(match, 7).each("events", "kind", "seconds", "text"))
                .startsWith(
                        "viewer 6.25 The view target, Hero 2 of Ada (connection 1), died or was destroyed.",
                        "viewer 7.25 The player spawned as or took over Hero 3 of Ada (connection 1), 300 m away.",
                        "viewer 8.25 The camera teleported 100 m.");
    }

    @Test
    void aPawnWithNoOwnerIsNamedByWhoViewsFromIt() {
        Match match =
                barrels().declare(HERO).spawn(5, "Hero", 50_000, 0).join(2).view(2, View.of(5));
        match.at(256).move(5, 1000, 0).until(320);

        assertThat(around(match, 8).at("/events/0/text")).startsWith("Hero 5 viewed by connection 2 popped in at 10 m");
    }

    @Test
    void aValueLostInAnOutageIsStaleUntilItIsSentAgain() {
        Match match = barrels().spawn(7, "Barrel", 500, 0).at(192).loss(1, 1).change(7, "Health");
        match.at(256).loss(1, 0).during(257, 320, each -> each.rpc(7, "Spark"));

        Asked asked = around(match, 7);

        assertThat(asked.each("events", "kind", "seconds")).containsOnlyOnce("stale 6");
        assertThat(asked.text()).contains("stale Health for 2.", "its packet was lost");
    }

    @Test
    void aCorpseKeepsItsPlayersName() {
        Match match = Match.exact()
                .declare(HERO)
                .join(1)
                .joinWithPawn(2, 20, 21, "Hero")
                .move(21, 50_000, 0);
        match.at(100)
                .set(21, Fields.owner(EventSink.NONE))
                .at(256)
                .move(21, 1000, 0)
                .until(320);

        assertThat(around(match, 8).at("/events/0/text")).startsWith("Hero 21 formerly of connection 2 popped in");
    }

    @Test
    void aSilenceThatBeganBeforeTheRangeIsListed() {
        Match match = barrels().at(32).silent(1, true).at(640).silent(1, false).until(700);

        assertThat(around(match, 12).each("events", "text"))
                .containsExactly("Nothing was replicated for 19 s: the client had no view, or was silent.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero", "H*o", "*er*"})
    void aClassOrAPatternNarrowsTheListAndShowsWhoIsAbsent(String actors) {
        Match match = ambush("Default");
        Asked asked = Asked.of(match, new Question(actors, "1", null, 7.0));

        assertThat(asked.each("events", "kind", "actor")).containsExactly("appeared 21");
        assertThat(asked.each("actors", "actor", "relevant", "onClient")).contains("11 true true", "21 false false");
    }

    @Test
    void aPatternThatFitsOneActorIsThatActor() {
        assertThat(Asked.of(ambush("Default"), new Question("G*", "1", null, 7.0))
                        .at("/actor/id"))
                .isEqualTo("30");
    }

    @Test
    void aWholeAnalysisHasTheSameListAndDropsTheLeastNoticeableFirst() {
        Match match = ambush("Default");
        Window range = new Window(4, 14);
        Experience all = experienceOf(match, 1000);
        Experience few = experienceOf(match, 4);

        assertThat(all.events().stream().filter(event -> event.overlaps(range)).map(PlayerEvent::text))
                .containsExactlyElementsOf(around(match, 9).each("events", "text"));
        assertThat(few.events().stream().map(PlayerEvent::text))
                .containsExactly(all.events().get(0).text(), all.events().get(1).text());
        assertThat(few.leftOut()).isEqualTo(all.events().size() - 2);
    }

    private static Experience experienceOf(Match match, int mostEvents) {
        Experiences experiences = new Experiences(Window.WHOLE, mostEvents);
        Run run = new Run(match.layers(), Window.WHOLE, 1, 2);
        try (Analyzer analyzer = new Analyzer("", match.session(), run, Rows.NONE, List.of(experiences))) {
            match.playInto(analyzer.sink());
            return experiences.result(analyzer.result()).get(0);
        }
    }

    private static Asked around(Match match, double seconds) {
        return Asked.of(match, new Question(null, "1", null, seconds));
    }

    /** Asks what the command of an event asks. */
    private static Asked follow(Match match, Asked list, int event) {
        JsonNode command = list.json().at("/events/" + event + "/command");
        List<String> words = List.of(command.asText().split(" "));
        assertThat(words).startsWith("repscope", "why", "match", "--actor");
        String property = words.contains("--property") ? words.get(10) : null;
        return Asked.of(match, new Question(words.get(4), words.get(6), property, Double.valueOf(words.get(8))));
    }
}
