package dev.repscope.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.analysis.Analysis;
import dev.repscope.event.ActorField;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventValidator;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Observation;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ScalingTest {
    /** Two players 40 m apart, with pawns 11 and 21. */
    private static Match duel() {
        Match match = Match.exact();
        for (String name : List.of("Hero", "Rocket", "Debris", "Car", "Door")) {
            match.declare(Blueprint.actor(name).reliableClient("ClientHonk", 8));
        }
        return match.joinWithPawn(1, 10, 11, "Hero")
                .joinWithPawn(2, 20, 21, "Hero")
                .camera(2, 4000, 0)
                .until(10);
    }

    private static List<Spawn> spawns(Match match, int players) {
        List<Spawn> spawns = new ArrayList<>();
        EventSink listener = new IgnoringSink() {
            @Override
            public void spawn(Spawn spawn) {
                spawns.add(spawn);
            }
        };
        Scaling scaling =
                Scaling.to(players, match.session(), Lineup.of(match), 1).orElseThrow();
        match.playInto(scaling.into(new EventValidator(listener)));
        return spawns;
    }

    private static Map<String, Long> census(Match match, int players) {
        return spawns(match, players).stream().collect(Collectors.groupingBy(Spawn::className, Collectors.counting()));
    }

    private static List<Spawn> ofClass(String name, List<Spawn> spawns) {
        return spawns.stream().filter(spawn -> spawn.className().equals(name)).toList();
    }

    @Test
    void aCopyBringsWhatItsOriginalOwnsAndSpawnsAndTheWorldStays() {
        Match match = duel().spawn(30, "Rocket", 0, 0, Fields.instigator(11))
                .spawn(31, "Rocket", 0, 0, Fields.instigator(30))
                .spawn(40, "Debris", 0, 0)
                .place(50, "Door", 0, 0, Fields.owner(11));

        assertThat(census(match, 6))
                .isEqualTo(Map.of("PlayerController", 6L, "Hero", 6L, "Rocket", 6L, "Debris", 1L, "Door", 1L));
    }

    @Test
    void debrisIsThePlayersOnlyWhereAndWhenTheirRocketEnds() {
        Match match = duel().spawn(30, "Rocket", 9000, 0, Fields.instigator(11))
                .at(11)
                .spawn(40, "Debris", 9100, 0)
                .spawn(41, "Door", 9400, 0)
                .destroy(30)
                .at(12)
                .spawn(42, "Car", 9000, 0);

        assertThat(census(match, 4))
                .containsEntry("Debris", 2L)
                .containsEntry("Door", 1L)
                .containsEntry("Car", 1L);
    }

    @Test
    void aPawnThatIsPossessedLaterIsThePlayersAndACarThatSeveralDriveIsNot() {
        Match match = duel().spawn(12, "Hero", 0, 0)
                .spawn(60, "Car", 0, 0)
                .at(11)
                .set(12, Fields.owner(10))
                .set(60, Fields.owner(10))
                .at(12)
                .set(60, Fields.owner(20));

        assertThat(census(match, 4)).containsEntry("Hero", 6L).containsEntry("Car", 1L);
    }

    @Test
    void aCopysRocketIsItsOwnAndLiesAsFarOffAsPlayersKeepApart() {
        List<Spawn> spawns = spawns(duel().spawn(30, "Rocket", 500, 0, Fields.instigator(11)), 4);
        List<Spawn> rockets = ofClass("Rocket", spawns);
        Spawn copiedHero = ofClass("Hero", spawns).get(1);

        assertThat(rockets.get(1).fields().actor(ActorField.INSTIGATOR))
                .isEqualTo(copiedHero.actor())
                .isNotEqualTo(11);
        assertThat(rockets.get(1).position().distanceTo(rockets.get(0).position()))
                .isCloseTo(4000, within(0.02));
        assertThat(rockets.get(1).position().distanceTo(copiedHero.position())).isCloseTo(500, within(0.02));
    }

    @Test
    void aPlayerWhoIsLeftOutTakesTheirActorsAndLeavesNoCallWithoutAnOwner() {
        Match match = duel().spawn(60, "Car", 0, 0);
        for (long controller : new long[] {10, 20}) {
            match.at(controller).set(60, Fields.owner(controller)).rpc(60, "ClientHonk");
        }

        Analysis analysis = Analyses.of(match.until(30).with("Players=1"));

        assertThat(census(match, 1)).isEqualTo(Map.of("PlayerController", 1L, "Hero", 1L, "Car", 1L));
        assertThat(analysis.totals().rpcsMissed()).isZero();
        assertThat(analysis.graveCaveats()).singleElement().asString().contains("extrapolation from the 2 players");
    }

    @Test
    void playersAreThoseAtOnceSoSuccessorsShareASeatAndAReplayConnectionHasNone() {
        Match match = duel().event(
                        sink -> sink.connect(9, "demo", EventSink.NONE, new LinkFields(null, null, null, true, null)))
                .disconnect(2)
                .at(11)
                .join(3);

        assertThat(Lineup.of(match).seats()).isEqualTo(2);
        assertThat(Analyses.of(match.with("Players=4")).connections()).hasSize(2 * 3 + 1);
    }

    @Test
    void theRecordedNumberChangesNothingAndAssumesNothing() {
        Analysis same = Analyses.of(duel().with("Players=2"));

        assertThat(same.totals().byPath())
                .isEqualTo(Analyses.of(duel()).totals().byPath());
        assertThat(same.caveats()).isEmpty();
    }

    @Test
    void aReplayOfOnePlayerOrOfOneClientIsRefused() {
        Lineup alone = Lineup.of(Match.exact().join(1));

        assertThatThrownBy(() -> Scaling.to(5, replay(List.of()), alone, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Players=5", "only one player");
        assertThatThrownBy(
                        () -> Scaling.to(5, replay(List.of(new Observation("NetSpeed", 1, ""))), Lineup.of(duel()), 1))
                .hasMessageContaining("the one client that recorded it");
        assertThat(Scaling.to(5, replay(List.of()), Lineup.of(duel()), 1)).isPresent();
    }

    @Test
    void aMatchWithNoPlayerOrTooManyCopiesIsRefusedBeforeItIsPlayed() {
        Match busy = duel();
        for (int id = 100; id < 6100; id++) {
            busy.spawn(id, "Rocket", 0, 0, Fields.instigator(11));
        }

        assertThatThrownBy(() -> Analyses.of(busy.with("Players=1024")))
                .hasMessageContainingAll("Players=1024", "too many actors");
        assertThatThrownBy(() -> Analyses.of(Match.exact().with("Players=2").until(1)))
                .hasMessageContaining("no player to copy");
    }

    @Test
    void copiesCountAgainstTheLimitOnLivingActorsOnlyWhileTheyLive() {
        Match lasting = duel();
        Match brief = duel();
        for (int id = 100; id < 2100; id++) {
            lasting.spawn(id, "Rocket", 0, 0, Fields.instigator(11));
            brief.spawn(id, "Rocket", 0, 0, Fields.instigator(11)).destroy(id);
        }

        assertThatThrownBy(() -> Scaling.to(1024, lasting.session(), Lineup.of(lasting), 1))
                .hasMessageContainingAll("Players=1024", "too many actors alive at once");
        assertThat(Scaling.to(1024, brief.session(), Lineup.of(brief), 1)).isPresent();
    }

    private static Session replay(List<Observation> observations) {
        return new Session(
                "replay",
                30,
                Map.of(),
                null,
                new Source(Source.REPLAY, "", List.of(), List.of(), List.of(), observations));
    }
}
