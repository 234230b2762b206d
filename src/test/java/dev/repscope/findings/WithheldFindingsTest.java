package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What is kept from a client though it is relevant: by its size, its level, or the game's pause. */
class WithheldFindingsTest {
    private static Match ledger() {
        return match().with("NetSpeed=10000000")
                .declare(Blueprint.actor("Ledger")
                        .property("Phase")
                        .property("Rows")
                        .reliableMulticast("Dump", 8))
                .spawn(5, "Ledger", 500, 0)
                .until(900)
                .at(0);
    }

    @Test
    void anArrayOverTheLimitFreezesOneClientAndNeverReachesAnother() {
        Match match = ledger().at(150)
                .resize(5, "Rows", 640_000)
                .at(210)
                .change(5, "Phase")
                .at(300)
                .join(2);
        Finding finding = only("too-large", match);

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(text(finding))
                .contains(
                        "limit of 65,536 B",
                        "connection 1 was left with a stale Ledger 5 for 25 s",
                        "connection 2 never got Ledger 5 for 20 s",
                        "largest value was Rows");
        assertThat(Findings.after(finding, match)).isEmpty();
        assertThat(Findings.of(ledger().at(150).resize(5, "Rows", 500_000))).isEmpty();
    }

    @Test
    void aFreezeEndsWhenTheArrayShrinksOrTheClientLeaves() {
        assertThat(text(only(
                        "too-large",
                        ledger().at(30)
                                .resize(5, "Rows", 640_000)
                                .at(91)
                                .resize(5, "Rows", 64)
                                .at(300)
                                .resize(5, "Rows", 640_000)
                                .at(330)
                                .disconnect(1))))
                .containsPattern("for (2|1.9\\d) s, from 1.0\\d s \\(the longest of 2\\)");
    }

    @Test
    void onlyAJoinerPaysForTheWholeOfAFastArray() {
        Supplier<Match> grown = () -> ledger().at(30).delta(5, "Rows", 8000, 640_000);
        assertThat(Findings.of(grown.get())).isEmpty();
        assertThat(text(only("too-large", grown.get().at(300).join(2))))
                .contains("connection 2 never got")
                .doesNotContain("connection 1");
    }

    @Test
    void aCallOverTheLimitIsDroppedAndAHugeOneHasNoLimitToSuggest() {
        assertThat(only("too-large", ledger().at(30).rpc(5, "Dump", 640_000)).title())
                .isEqualTo("Ledger.Dump was too large to send: 80,000 B against a limit of 65,536 B");
        assertThat(only("too-large", ledger().at(30).rpc(5, "Dump", 8_000_000)).suggestions())
                .isEmpty();
    }

    private static Match levers(double x) {
        return match().declare(Blueprint.actor("Lever").property("On").reliableMulticast("Clunk", 8))
                .spawn(Findings.inLevel(5, "Lever", x, "Room_Inst_1", true))
                .spawn(Findings.inLevel(6, "Lever", x, "Room_Inst_1", true))
                .until(900)
                .at(0);
    }

    @Test
    void aLevelThatNobodyLoadedNamesTheOneThatWasLoadedInstead() {
        Finding finding = only(
                "level-not-loaded",
                levers(500)
                        .level(1, "Room_Inst_2", true)
                        .level(1, "Sky", true)
                        .at(90)
                        .rpc(5, "Clunk"));

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding))
                .contains(
                        "2 actors and 1 reliable call reached nobody, because nobody loaded Room_Inst_1",
                        "holds no actor, is Room_Inst_2.");
        assertThat(Findings.of(levers(500).level(1, "room_inst_1", true).at(90).rpc(5, "Clunk")))
                .isEmpty();
    }

    @Test
    void aSpawnedActorVanishesWithTheLevelThatItWasSpawnedIn() {
        Match match = match().level(1, "Cell_1", true)
                .spawn(Findings.inLevel(5, "Actor", 500, "Cell_1", false))
                .at(150)
                .level(1, "Cell_1", false)
                .until(900);

        assertThat(text(only("level-not-loaded", match)))
                .contains("for 25 s from 5.00 s", "as near as 5 m", "persistent level");
    }

    @Test
    void ordinaryStreamingRaisesNoWarning() {
        assertThat(Findings.of(levers(500).at(90).level(1, "Room_Inst_1", true)))
                .isEmpty();
        assertThat(Findings.of(levers(90_000))).isEmpty();
        assertThat(Findings.of(levers(500).at(240).level(1, "Room_Inst_1", true)))
                .containsExactly("note level-not-loaded");
        assertThat(Findings.of(levers(14_000).spawn(Findings.inLevel(7, "Lever", 14_000, "Cell_2", true))))
                .containsExactly("note level-not-loaded");
    }

    @Test
    void aDisconnectIsAFindingIfItsReasonNamesOne() {
        assertThat(text(only(
                        "level-not-loaded",
                        match().level(1, "Cell_9", true).at(12).disconnect(1, "MissingLevelPackage"))))
                .contains("MissingLevelPackage", "dropped at 0.40 s", "Cell_9");
        assertThat(Findings.of(match().at(12).disconnect(1, "Outgoing reliable buffer overflow")))
                .containsExactly("error reliable-overflow");
        assertThat(Findings.of(match().at(12).disconnect(1, "Left for the next level")))
                .isEmpty();
    }

    @Test
    void aPauseIsANoteIfAChangeWaitsForIt() {
        Supplier<Match> paused = () -> ledger().at(60).pause(5, 1, true).at(150).pause(5, 1, false);

        assertThat(text(only("slow-update", paused.get().at(90).change(5, "Phase"))))
                .contains("Ledger.Phase waited up to", "paused by the game for connection 1", "changed at 3.00 s");
        assertThat(Findings.of(paused.get().at(90).change(5, "Phase"))).containsExactly("note slow-update");
        assertThat(Findings.of(paused.get().at(145).change(5, "Phase"))).isEmpty();
    }
}
