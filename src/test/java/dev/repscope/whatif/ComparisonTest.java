package dev.repscope.whatif;

import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.whatif.WhatIfs.busy;
import static dev.repscope.whatif.WhatIfs.compare;
import static dev.repscope.whatif.WhatIfs.replay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.event.InputException;
import dev.repscope.findings.Finding;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    private static Match npcs(int count, long lastTick) {
        return busy(
                Match.exact().declare(Blueprint.actor("Npc").property("Health")).join(1),
                "Npc",
                10,
                count,
                1000,
                lastTick);
    }

    @Test
    void aLongerRoundTripShowsInArrivalDelayAlone() {
        Comparison comparison = compare(npcs(5, 320), "Model.AckDelayTicks=12");

        assertThat(comparison.movedClasses().get(0).harms()).containsExactly("Arrival delay p95 0.062 s -> 0.188 s");
        assertThat(comparison.totals())
                .extracting(Shift::measure)
                .contains(Measure.ARRIVAL)
                .noneMatch(Measure::isOfLoss);
    }

    @Test
    void arrivalDelayIsLeftOutWhereItOnlyRepeatsStaleness() {
        assertThat(compare(npcs(5, 320), "Npc:NetUpdateFrequency=4").totals())
                .extracting(Shift::measure)
                .doesNotContain(Measure.ARRIVAL);
    }

    @Test
    void aBadLinkShowsItsLossesAndItsFinding() {
        Comparison comparison = compare(npcs(5, 320), "PktEmulationProfile=Bad");

        assertThat(comparison.total(Measure.PACKETS_LOST).after()).isBetween(5.0, 30.0);
        assertThat(comparison.total(Measure.ARRIVAL).verdict()).isEqualTo(Shift.Trend.WORSE);
        assertThat(comparison.appeared()).anyMatch(finding -> finding.id().equals("packet-loss"));
    }

    @Test
    void aSavingComesWithItsSideEffect() {
        Comparison comparison = compare(npcs(5, 320), "Npc:NetUpdateFrequency=4");

        assertThat(comparison.total(Measure.BYTES).share()).isBetween(-0.9, -0.85);
        assertThat(comparison.rowOf(comparison.total(Measure.STALENESS)))
                .containsExactly("Staleness p95 of Npc", "0 s", "0.25 s", "new", "worse");
        assertThat(comparison.changedSettings()).containsExactly("Npc:NetUpdateFrequency: 100 -> 4");
        assertThat(comparison.movedClasses())
                .singleElement()
                .satisfies(npc -> assertThat(npc.harms()).containsExactly("Staleness p95 0 s -> 0.25 s"));
    }

    @Test
    void theRateBeforeIsTheOneThatTheConnectionsHad() {
        // A listen server gives its only client all of TotalNetBandwidth, and not the default rate of 100,000.
        Comparison comparison =
                compare(npcs(1, 64).with("ListenServer=true", "TotalNetBandwidth=5000"), "NetSpeed=100000");

        assertThat(comparison.changedSettings()).containsExactly("NetSpeed: 5000 -> 100000");
    }

    /** Over both classes the p95 would leap to the scoreboard's second, though the scoreboard is no slower. */
    @Test
    void stalenessIsThatOfTheClassThatPaidAndNotOfAMix() {
        Match match = npcs(2, 640)
                .at(0)
                .declare(Blueprint.actor("Scoreboard").property("Health").with(frequency(1)));
        Shift staleness = compare(busy(match, "Scoreboard", 50, 1, 1000, 640), "Npc:NetUpdateFrequency=4")
                .total(Measure.STALENESS);

        assertThat(staleness.className()).isEqualTo("Npc");
        assertThat(staleness.after()).isEqualTo(0.25);
    }

    /** One rock pops in at 20 m, and ten respawn at 140 m twice over. A longer timeout spares the respawns. */
    @Test
    void avoidingFarPopInsIsNoHarmThoughThePercentileFalls() {
        Match match = Match.exact()
                .declare(Blueprint.actor("Rock"))
                .join(1)
                .camera(1, -50_000, 0)
                .spawn(9, "Rock", 0, -50_000);
        for (int actor = 10; actor < 20; actor++) {
            match.spawn(actor, "Rock", 14_000, 0);
        }
        for (int tick = 64; tick < 1000; tick += 320) {
            match.at(tick).camera(1, 0, 0).at(tick + 64).camera(1, -50_000, 0);
        }
        match.at(1000).camera(1, 0, -48_000).until(1064);
        Shift popIn = compare(match, "RelevantTimeout=20").total(Measure.POP_IN);

        assertThat(popIn.fromTo()).isEqualTo("140 m -> 20 m");
        assertThat(popIn.verdict()).isEqualTo(Shift.Trend.SAME);
    }

    @Test
    void twoMatchesAreComparedPerConnectionSecond() {
        Comparison comparison =
                new Comparison(replay(npcs(5, 320)), replay(npcs(5, 960).at(0).join(2)), false);

        assertThat(comparison.total(Measure.EVALUATIONS).before()).isCloseTo(5 * 32, within(1.0));
        assertThat(comparison.total(Measure.EVALUATIONS).after()).isCloseTo(5 * 32, within(1.0));
        assertThat(comparison.total(Measure.BYTES).verdict()).isEqualTo(Shift.Trend.SAME);
        assertThat(comparison.caveats()).anyMatch(caveat -> caveat.contains("two matches"));
    }

    @Test
    void aMatchWithNoConnectionHasNoRatesToCompare() {
        assertThatThrownBy(() ->
                        new Comparison(replay(npcs(1, 10)), replay(Match.exact().until(10)), false))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("has no connection");
    }

    @Test
    void findingsAppearAndGo() {
        Outcome free = replay(npcs(50, 320));
        Outcome tight = replay(npcs(50, 320), "NetSpeed=5000");

        assertThat(new Comparison(free, tight, true).appeared())
                .extracting(Finding::id)
                .contains("saturation");
        assertThat(new Comparison(free, tight, true).went()).isEmpty();
        assertThat(new Comparison(tight, free, true).went())
                .extracting(Finding::id)
                .contains("saturation");
    }

    @Test
    void cullingAPlacedActorIsNamedThoughItGivesNoPopIn() {
        Match match = Match.exact()
                .declare(Blueprint.actor("Door").property("Health"))
                .join(1)
                .place(7, "Door", 9000, 0)
                .during(1, 64, tick -> tick.change(7, "Health"));

        assertThat(compare(match, "Door:NetCullDistance=5000").unmeasuredEffects())
                .anyMatch(price -> price.contains("out of date from 50 m"))
                .anyMatch(price -> price.contains("No property of Door is sent any more"));
    }

    @Test
    void dormancyWithoutFlushesIsNamedThoughItGivesNoStaleness() {
        Match match = Match.exact()
                .declare(Blueprint.actor("Crate").property("Health"))
                .join(1)
                .spawn(7, "Crate", 1000, 0)
                .change(7, "Health")
                .at(100)
                .change(7, "Health")
                .until(200);

        assertThat(compare(match, "Crate:NetDormancy=DORM_DormantAll").unmeasuredEffects())
                .anyMatch(price -> price.contains("Crate is no longer updated once it has arrived"));
    }

    /** A far client keeps the crate on its schedule, which at 1 Hz with no jitter is every 33rd tick: next, 231. */
    @Test
    void aWakeHasADelayThoughItGivesNoStaleness() {
        Match match = Match.exact()
                .declare(Blueprint.actor("Crate").property("Health").with(DORMANT, frequency(1)))
                .join(1)
                .spawn(7, "Crate", 1000, 0)
                .join(2)
                .camera(2, 90_000, 0)
                .at(200)
                .flush(7)
                .change(7, "Health")
                .until(300);
        Figures crate = replay(match).classes().get(0).figures();

        assertThat(crate.get(Measure.STALENESS)).isNaN();
        assertThat(crate.get(Measure.WAKE_DELAY)).isCloseTo(31 / 32.0, within(0.001));
    }

    /** At 120 m the sphere takes ten ticks to schedule it. The first flush has nothing to send. */
    @Test
    void underIrisAWakeWaitsForPriority() {
        Match match = Match.exact()
                .with("Replication=Iris")
                .declare(Blueprint.actor("Crate").property("Health").with(DORMANT))
                .join(1)
                .spawn(7, "Crate", 12_000, 0)
                .at(100)
                .flush(7)
                .at(200)
                .flush(7)
                .change(7, "Health")
                .until(300);

        assertThat(replay(match).classes().get(0).figures().get(Measure.WAKE_DELAY))
                .isCloseTo(9 / 32.0, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "-0.00001, 0%", "0.125, +12.5%", "-0.99999, -99.9%", "-1, -100%", "Infinity, new", "NaN, -"})
    void onlyWhatIsGoneReadsAsAllGone(double share, String text) {
        assertThat(Shift.percent(share)).isEqualTo(text);
    }

    @Test
    void theOldValueIsTheActorsOwn() {
        Match match = npcs(0, 0).spawn(7, "Npc", 1000, 0, frequency(20)).until(10);

        assertThat(compare(match, "Npc:NetUpdateFrequency=100").changedSettings())
                .containsExactly("Npc:NetUpdateFrequency: 20 -> 100");
    }

    @Test
    void aSettingWithNoEffectIsANotice() {
        Match match = npcs(1, 64);

        assertThat(compare(match, "TotalNetBandwidth=5000").notices())
                .singleElement()
                .asString()
                .contains("TotalNetBandwidth");
        assertThat(compare(match, "RelevantTimeout=9").notices())
                .singleElement()
                .asString()
                .contains("change nothing");
        assertThat(compare(match, "Npc:NetUpdateFrequency=4").notices()).isEmpty();
    }

    @Test
    void aLowerMeanIsNotBetterIfTheTotalRose() {
        Match withSpectator = npcs(6, 320).at(0).join(2).camera(2, 90_000, 0);
        Comparison comparison = new Comparison(replay(npcs(5, 320)), replay(withSpectator), false);
        List<String> row = comparison.rowOf(comparison.total(Measure.BYTES_PER_CONNECTION_SECOND));

        assertThat(row.get(3)).startsWith("-");
        assertThat(row.get(4)).matches("but \\+.*% over all connections");
    }

    @Test
    void twoBuildsDifferByMemberAndDeclaration() {
        Match wider = Match.exact()
                .declare(Blueprint.actor("Npc").property("Health", 64).property("Mood"))
                .join(1);
        Comparison comparison =
                new Comparison(replay(npcs(5, 320)), replay(busy(wider, "Npc", 10, 5, 1000, 320)), false);

        assertThat(comparison.movedMembers()).singleElement().satisfies(health -> {
            assertThat(health.label()).isEqualTo("Npc.Health");
            // 5 actors, 32 times a second, with 32 more bits.
            assertThat(health.afterBits() - health.beforeBits()).isCloseTo(5 * 32 * 32, within(32.0));
        });
        assertThat(comparison.changedDeclarations())
                .containsExactly(
                        "Npc.Health: COND_None, 32 bits -> COND_None, 64 bits",
                        "Npc.Mood: not declared -> COND_None, 32 bits");
    }

    /** One slow actor in ten sets the tail on both sides, and only the median shows what the others lose. */
    @Test
    void aMedianThatMovesUnderAFixedTailIsShown() {
        Match match = npcs(1, 640)
                .at(0)
                .spawn(7, "Npc", 1000, 0, frequency(4))
                .during(1, 640, tick -> tick.change(7, "Health"));

        assertThat(compare(match, "Npc:NetUpdateFrequency=4")
                        .movedClasses()
                        .get(0)
                        .harms())
                .containsExactly("Staleness p50 0 s -> 0.25 s");
    }
}
