package dev.repscope.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

class CensusTest {
    private final Match match = Match.exact()
            .declare(Blueprint.of("Horse", "Pawn").with(Fields.frequency(10)))
            .spawn(100, "PlayerController", 0, 0)
            .join(1, 100)
            .spawn(7, "Horse", 500, 0)
            .until(60);

    @Test
    void aClassThatTheGameLeavesAloneHasItsOwnSettings() {
        ClassUse use = horses();

        assertThat(use.frequencyHz()).isEqualTo(10);
        assertThat(use.dormancy()).isEqualTo(Dormancy.AWAKE);
        assertThat(use.isPlayersPawn()).isFalse();
    }

    @Test
    void seesWhatTheGameSetsLongAfterTheSpawn() {
        match.at(30).set(7, Fields.frequency(20), Fields.DORMANT);

        ClassUse use = horses();

        assertThat(use.frequencyHz()).isNaN();
        assertThat(use.dormancy()).isNull();
    }

    @Test
    void seesAPawnBecomeAPlayersThroughItsOwner() {
        match.at(0).declare(Blueprint.actor("Stable")).spawn(8, "Stable", 0, 0).set(7, Fields.owner(8));
        match.at(30).set(8, Fields.owner(100));

        assertThat(horses().isPlayersPawn()).isTrue();
    }

    @Test
    void seesAPawnBecomeTheControllerOfAConnectionThatIsNotReady() {
        match.at(30).join(2, 7).silent(2, true).view(2, View.of(100));

        assertThat(horses().isPlayersPawn()).isTrue();
    }

    @Test
    void seesSuchAConnectionTakeAPawnAsItsControllerLater() {
        match.at(10).join(2).silent(2, true);
        match.at(30).view(2, new View(0, null, null, 100L, 7L));

        assertThat(horses().isPlayersPawn()).isTrue();
    }

    private ClassUse horses() {
        return WhatIfs.replay(match).classes().stream()
                .filter(each -> each.stats().name().equals("Horse"))
                .findFirst()
                .orElseThrow()
                .use();
    }
}
