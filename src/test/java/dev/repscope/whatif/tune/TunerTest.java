package dev.repscope.whatif.tune;

import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.priority;
import static dev.repscope.whatif.WhatIfs.busy;
import static dev.repscope.whatif.WhatIfs.replaysOf;
import static dev.repscope.whatif.WhatIfs.runOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.analysis.Counter;
import dev.repscope.event.InputException;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import dev.repscope.whatif.Measure;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunerTest {
    private static final Duration AMPLE = Duration.ofHours(1);
    private static final int LAST_TICK = 300;

    private static Match matchOf(Blueprint type) {
        return Match.atRate(30).declare(type.property("Health")).join(1);
    }

    private static Match npcsAt(double xCm) {
        return busy(matchOf(Blueprint.actor("Npc")), "Npc", 10, 20, xCm, LAST_TICK);
    }

    private static Tuning tune(Match match, Goal goal) {
        return Tuner.tune(replaysOf(match), runOf(match), goal, AMPLE);
    }

    private static List<String> changes(Match match) {
        return tune(match, Goal.DEFAULT).assignments();
    }

    private static Goal staleness(String... limits) {
        return new Goal(Aim.SATURATION, Stream.of(limits).map(Limit::parse).toList(), List.of(), false, List.of());
    }

    @Test
    void aBusyClassIsSlowedAsFarAsTheLimitAllows() {
        Tuning tuning = tune(npcsAt(1000), Goal.DEFAULT);

        assertThat(tuning.assignments()).containsExactly("Npc:NetUpdateFrequency=10");
        Effect effect = tuning.effects().get(0);
        assertThat(effect.on(Measure.BYTES)).isEqualTo(tuning.comparison().total(Measure.BYTES));
        assertThat(effect.sideEffects()).containsExactly("Staleness p95 0.033 s -> 0.1 s");
    }

    @Test
    void underIrisADormantClassMayBeCulledSoonerSinceNoClientKeepsIt() {
        Match match = matchOf(Blueprint.actor("Loot").with(Fields.DORMANT, Fields.cullDistance(50_000)));
        for (int id = 1; id <= 100; id++) {
            match.spawn(id, "Loot", 45_000, 0);
        }

        match.with("Replication=Iris").spawn(101, "Loot", 100, 0).during(1, LAST_TICK, tick -> {
            for (int id = 1; id <= 101; id++) {
                tick.flush(id).change(id, "Health");
            }
        });

        assertThat(changes(match)).anyMatch(change -> change.startsWith("Loot:NetCullDistance="));
    }

    @Test
    void theGraphsCullDistanceIsTheClassesWhateverItsActorsSet() {
        Match match = busy(
                matchOf(Blueprint.actor("Npc").with(Fields.cullDistance(60_000))), "Npc", 10, 20, 30_000, LAST_TICK);
        match.with("Replication=Graph").at(0);
        for (int id = 10; id < 30; id++) {
            match.set(id, Fields.cullDistance(20_000));
        }
        Goal bytes = new Goal(Aim.BYTES, List.of(), List.of(), false, List.of());

        assertThat(tune(match, bytes)
                        .comparison()
                        .before()
                        .classes()
                        .get(0)
                        .use()
                        .cullDistanceCm())
                .isEqualTo(60_000);
    }

    @Test
    void anIrisLinkIsAsFullAsItsPacketLimitMakesIt() {
        Match match = Match.atRate(30)
                .with("Replication=Iris", "NetSpeed=5000000")
                .declare(Blueprint.actor("Npc").property("Health", 1000))
                .join(1);

        assertThat(tune(busy(match, "Npc", 10, 19, 1000, LAST_TICK), Goal.DEFAULT)
                        .load()
                        .linkUse())
                .isBetween(0.8, 1.0);
    }

    @Test
    void aDemandIsMetUnderIrisWherePriorityAddsToTheWait() {
        Match match = busy(matchOf(Blueprint.actor("Npc").with(frequency(1))), "Npc", 10, 20, 8000, LAST_TICK);

        assertThat(tune(match.with("Replication=Iris"), staleness("Npc=0.11")).unmetLimits())
                .isEmpty();
    }

    @Test
    void underIrisWhatIsPolledInVainIsPutToSleep() {
        Match match = matchOf(Blueprint.actor("Rock")).with("Replication=Iris");
        for (int id = 1; id <= 300; id++) {
            match.spawn(id, "Rock", 1000, 0);
        }
        Goal work = new Goal(Aim.WORK, List.of(), List.of(), false, List.of());

        assertThat(tune(match.until(LAST_TICK), work).assignments()).contains("Rock:NetDormancy=DORM_DormantAll");
    }

    /** Staleness counts each property, of which most are near. A wake counts once, and half of those are far and slow. */
    @Test
    void aLowerFrequencyIsKeptWhenOnlyTheDormancyWasAtFault() {
        Blueprint rock = Blueprint.actor("Rock");
        for (int part = 0; part < 40; part++) {
            rock = rock.property("Part" + part);
        }
        Match match = matchOf(rock).with("Replication=Iris").spawn(1, "Rock", 12_000, 0);
        for (int id = 2; id <= 300; id++) {
            match.spawn(id, "Rock", 1000, 0);
        }
        for (int tick = 30; tick < LAST_TICK; tick += 30) {
            match.at(tick).change(1, "Health");
            for (int part = 0; part < 40; part++) {
                match.change(2, "Part" + part);
            }
        }
        Goal work = new Goal(Aim.WORK, List.of(), List.of(), false, List.of());

        assertThat(tune(match.until(LAST_TICK), work).assignments())
                .contains("Rock:NetUpdateFrequency=10")
                .doesNotContain("Rock:NetDormancy=DORM_DormantAll");
    }

    @Test
    void bucketsStopAtTheStalenessLimitEvenWhereNothingChanged() {
        Match match =
                matchOf(Blueprint.actor("Sign").reliableMulticast("Flash", 8)).with("Replication=Graph");
        for (int id = 1; id <= 300; id++) {
            match.spawn(id, "Sign", 12_000, 0);
        }
        Goal work = new Goal(Aim.WORK, List.of(), List.of(), false, List.of());

        assertThat(tune(match.at(30).rpc(1, "Flash").until(150), work).assignments())
                .contains("Graph.FrequencyBuckets=4");
    }

    @Test
    void aLimitThatNamesAClassBeatsOneForAll() {
        assertThat(tune(npcsAt(1000), staleness("Npc=0.4", "0.05")).assignments())
                .containsExactly("Npc:NetUpdateFrequency=3");
    }

    @Test
    void aLimitThatNamesAClassIsMetEvenAtACost() {
        Match match = busy(matchOf(Blueprint.actor("Npc").with(frequency(1))), "Npc", 10, 20, 1000, LAST_TICK);

        assertThat(changes(match)).isEmpty();
        assertThat(tune(match, staleness("Npc=0.15")).assignments()).containsExactly("Npc:NetUpdateFrequency=10");
    }

    @Test
    void aLimitThatCannotBeMetIsReported() {
        Match match = busy(matchOf(Blueprint.actor("Npc")), "Npc", 10, 200, 1000, LAST_TICK)
                .with("NetSpeed=3000");

        assertThat(tune(match, staleness("Npc=0.05")).warnings())
                .anyMatch(warning -> warning.startsWith("A limit is not met: Npc"))
                .anyMatch(warning -> warning.contains("stay saturated"));
    }

    @Test
    void aLimitOnNoClassIsRefused() {
        assertThatThrownBy(() -> tune(npcsAt(1000), staleness("Npx=1")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("nearest: Npc");
    }

    @Test
    void aKeptClassLeavesNothingToGain() {
        Tuning tuning = tune(npcsAt(1000), new Goal(Aim.SATURATION, List.of(), List.of(), false, List.of("N*")));

        assertThat(tuning.assignments()).isEmpty();
        assertThat(tuning.verdict()).startsWith("Nothing to gain");
        assertThat(tuning.leftAlone()).containsExactly("Npc: named by --keep");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void playersPawnsAreLeftAloneUnlessAllowed(boolean owned) {
        Match match = busy(matchOf(Blueprint.of("Hero", "Character")), "Hero", 10, 20, 1000, LAST_TICK)
                .at(0);
        if (owned) {
            match.joinWithPawn(2, 100, 101, "Hero");
        } else {
            match.view(1, View.of(10));
        }

        assertThat(changes(match)).noneMatch(change -> change.startsWith("Hero"));
        assertThat(tune(match, new Goal(Aim.SATURATION, List.of(), List.of(), true, List.of()))
                        .assignments())
                .contains("Hero:NetUpdateFrequency=10");
    }

    @Test
    void nothingIsWorthChangingOnAnIdleLinkUnlessTheAimAsks() {
        Match match = busy(matchOf(Blueprint.actor("Npc")), "Npc", 10, 4, 1000, LAST_TICK);

        assertThat(tune(match, Goal.DEFAULT).verdict())
                .containsPattern("nothing is worth changing on a link that is 2(\\.\\d+)?% used");
        assertThat(tune(match, new Goal(Aim.BYTES, List.of(), List.of(), false, List.of()))
                        .assignments())
                .containsExactly("Npc:NetUpdateFrequency=10");
    }

    @Test
    void aiPawnsAreSlowedOnlyIfThatRelievesSomething() {
        Match match = busy(matchOf(Blueprint.of("Bot", "Character")), "Bot", 10, 40, 1000, LAST_TICK);
        Tuning withRoom = tune(match, Goal.DEFAULT);

        assertThat(withRoom.assignments()).isEmpty();
        assertThat(withRoom.refusals())
                .extracting(Refusal::reason)
                .anyMatch(reason -> reason.contains("relieves nothing"));
        assertThat(changes(match.with("NetSpeed=7000")))
                .anyMatch(change -> change.startsWith("Bot:NetUpdateFrequency="));
    }

    @Test
    void aClassIsCulledNearerWhileItStillReachesPlayers() {
        assertThat(changes(busy(npcsAt(1000), "Npc", 50, 20, 14_500, LAST_TICK)))
                .contains("Npc:NetCullDistance=12000");
        assertThat(changes(npcsAt(14_500))).containsExactly("Npc:NetUpdateFrequency=10");
    }

    @Test
    void placedActorsAreNotCulledNearerThoughNoPopInWouldShowIt() {
        Match match = matchOf(Blueprint.actor("Fan"));
        for (int id = 10; id < 50; id++) {
            int actor = id;
            match.at(0)
                    .place(actor, "Fan", id < 30 ? 1000 : 14_500, 0)
                    .during(1, LAST_TICK, tick -> tick.change(actor, "Health"));
        }

        assertThat(changes(match)).containsExactly("Fan:NetUpdateFrequency=10");
    }

    /** At 30 Hz an update comes every second tick at the latest, which the cap of 2 calls just holds. */
    @Test
    void aFrequencyThatWouldOverrunTheRpcCapIsRefused() {
        Match match = busy(
                        matchOf(Blueprint.actor("Turret").unreliableMulticast("Fire", 8)),
                        "Turret",
                        10,
                        20,
                        1000,
                        LAST_TICK)
                .during(1, LAST_TICK, tick -> tick.rpc(10, "Fire"));
        Tuning tuning = tune(match, Goal.DEFAULT);

        assertThat(tuning.assignments()).containsExactly("Turret:NetUpdateFrequency=30");
        assertThat(tuning.refusals())
                .extracting(Refusal::reason)
                .contains("Side effect: multicasts over the cap of Turret");
        assertThat(tuning.comparison().total(Measure.OVER_CAP).after()).isZero();
    }

    /** Closing 300 channels costs bytes, which an idle match of 20 s does not win back. */
    @Test
    void dormancyComesWithItsFlushesAndTheAimDecidesWhetherItPays() {
        Match match = matchOf(Blueprint.actor("Crate"));
        for (int actor = 10; actor < 310; actor++) {
            match.spawn(actor, "Crate", 1000, 0);
        }
        match.at(200).change(10, "Health").until(600);
        Tuning tuning = tune(match, new Goal(Aim.WORK, List.of(), List.of(), false, List.of()));

        assertThat(tune(match, Goal.DEFAULT).refusals())
                .filteredOn(refusal -> refusal.change().field() == Field.DORMANCY)
                .singleElement()
                .satisfies(refusal -> assertThat(refusal.reason()).contains("bytes +"));

        assertThat(tuning.assignments()).contains("Crate:NetDormancy=DORM_DormantAll", "Crate:FlushOnChange=true");
        assertThat(tuning.comparison().total(Measure.WORK).share()).isLessThan(-0.9);
        assertThat(tuning.comparison().after().analysis().totals().get(Counter.WAKES))
                .isEqualTo(1);
    }

    @Test
    void aStarvedClassGetsMorePriority() {
        Match match = busy(matchOf(Blueprint.actor("Npc")), "Npc", 10, 40, 1000, LAST_TICK)
                .with("NetSpeed=6000");
        busy(
                match.at(0).declare(Blueprint.actor("Flag").property("Health").with(priority(0.01))),
                "Flag",
                90,
                1,
                1000,
                LAST_TICK);

        assertThat(tune(match, new Goal(Aim.SATURATION, List.of(), List.of(), false, List.of("Npc")))
                        .assignments())
                .contains("Flag:NetPriority=1");
    }

    /** The player is away for 7 s at a time, just past the 5 s of grace. */
    @Test
    void churnIsEndedByALongerTimeout() {
        Match match = matchOf(Blueprint.actor("Rock").with(frequency(10), Fields.cullDistance(1000)));
        for (int actor = 10; actor < 20; actor++) {
            match.spawn(actor, "Rock", 500, 0);
        }
        for (int tick = 0; tick < 3000; tick += 300) {
            match.at(tick).camera(1, 0, 0).at(tick + 90).camera(1, 50_000, 0);
        }
        Tuning tuning = tune(match, new Goal(Aim.SATURATION, List.of(), List.of(), false, List.of("Rock")));

        assertThat(tuning.assignments()).singleElement().asString().startsWith("RelevantTimeout=");
        assertThat(tuning.comparison().total(Measure.REOPENS).before()).isEqualTo(90);
        assertThat(tuning.comparison().total(Measure.REOPENS).after()).isZero();
    }

    @Test
    void aSearchWithNoTimeSaysSoAndStillKeepsTheLimits() {
        Match match = npcsAt(14_500);
        Tuning tuning = Tuner.tune(replaysOf(match), runOf(match), Goal.DEFAULT, Duration.ZERO);

        assertThat(tuning.cutShort()).isTrue();
        assertThat(tuning.warnings()).anyMatch(warning -> warning.contains("--time"));
        assertThat(tuning.assignments()).containsExactly("Npc:NetUpdateFrequency=10");
    }

    @Test
    void aSearchOnASampleGivesExactTotals() {
        Match match = npcsAt(1000).at(0).join(2).join(3);

        Tuning tuning = Tuner.tune(replaysOf(match), runOf(match), Goal.DEFAULT, AMPLE, analysis -> 1);

        assertThat(tuning.assignments()).containsExactly("Npc:NetUpdateFrequency=10");
        assertThat(tuning.replayed()).contains("on a sample of 1 of 3 connections");
        assertThat(tuning.comparison().after().analysis().sample()).isNull();
        assertThat(tuning.comparison().after().analysis().connections()).hasSize(3);
    }

    @Test
    void aChangeThatHarmsOnlyAPlayerOutsideTheSampleFailsItsProof() {
        Match match = Match.atRate(30)
                .declare(Blueprint.actor("Npc").property("Health").unreliableMulticast("Bang", 8))
                .join(1)
                .join(2);
        busy(match, "Npc", 10, 20, 1000, LAST_TICK);
        long sampled = replaysOf(match)
                .one(runOf(match).sampling(1))
                .analysis()
                .connections()
                .get(0)
                .id();
        // A call in each tick is over the cap of a slower actor. Only the other player is near enough to get it.
        match.at(0)
                .camera(3 - sampled, 1e6, 0)
                .spawn(99, "Npc", 1e6, 0)
                .during(1, LAST_TICK, tick -> tick.rpc(99, "Bang"));

        Tuning tuning = Tuner.tune(replaysOf(match), runOf(match), Goal.DEFAULT, AMPLE, analysis -> 1);

        assertThat(tuning.assignments()).doesNotContain("Npc:NetUpdateFrequency=10");
        assertThat(tuning.comparison().total(Measure.OVER_CAP).after()).isZero();
        assertThat(tuning.refusals())
                .anySatisfy(refusal -> assertThat(refusal.reason()).contains("over the cap"));
    }
}
