package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.B;
import static dev.repscope.replication.Cases.ON_DEMAND;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.saturatedUntil;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Cases.worldOfTwo;
import static dev.repscope.replication.Entry.Kind.CONSIDERED;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.role;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Role;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

class SchedulingTest {
    @Test
    void anActorIsNotDueAtExactlyItsNextUpdateTime() {
        assertThat(considered(newThing(frequency(8)).until(10))).containsExactly(0L, 5L, 10L);
        assertThat(considered(newThing(frequency(32)).until(4))).containsExactly(0L, 2L, 4L);
    }

    @Test
    void theRandomDelayCanCostATick() {
        assertThat(considered(newThing().with("Model.Jitter=0.5").until(2))).containsExactly(0L, 1L, 2L);
        assertThat(considered(newThing().with("Model.Jitter=0.75").until(2))).containsExactly(0L, 2L);
    }

    @Test
    void theRandomDelayCanBeTurnedOff() {
        Match match = newThing().with("Model.Jitter=0.75", "net.DisableRandomNetUpdateDelay=1");

        assertThat(considered(match.until(2))).containsExactly(0L, 1L, 2L);
    }

    @Test
    void aPendingRetryReachesEveryConnection() {
        Outcome thing = Outcome.of(
                        saturatedUntil(0, oldThing(worldOfTwo(), frequency(2))).until(17))
                .about(THING);

        assertThat(thing.on(A).ticks(EVALUATED)).containsExactly(1L, 17L);
        assertThat(thing.on(B).ticks(EVALUATED)).containsExactly(0L, 1L, 17L);
    }

    @Test
    void aPendingRetryLeavesTheScheduleAlone() {
        List<Long> considered = considered(
                saturatedUntil(16, oldThing(worldOfTwo(), frequency(2))).until(35));

        assertThat(considered).hasSize(20).containsAll(ticks(0, 18)).endsWith(35L);
    }

    @Test
    void adaptiveFrequencyIsOffByDefault() {
        assertThat(considered(idleFor144Ticks(world()).until(4))).containsExactly(0L, 4L);
    }

    @Test
    void adaptiveFrequencySlowsAnIdleActorAndOneSendSlowsItFurther() {
        Match match = idleFor144Ticks(world()).with("net.UseAdaptiveNetUpdateFrequency=1");

        // 0.1 + 0.4 × 2.5 / 5 = 0.3 s; then 0.7 × 4.5, limited to 0.5 s.
        assertThat(considered(match.change(THING, "Health").until(27))).containsExactly(0L, 10L, 27L);
    }

    @Test
    void aSecondSendingConnectionResetsTheAdaptivePeriod() {
        Match match = idleFor144Ticks(worldOfTwo()).with("net.UseAdaptiveNetUpdateFrequency=1");

        assertThat(considered(match.change(THING, "Health").until(14))).containsExactly(0L, 10L, 14L);
    }

    @Test
    void forceNetUpdateGivesNoPriorityAndAnEmptyEvaluationResetsTheAge() {
        Outcome thing =
                Outcome.of(newThing(frequency(1)).at(8).force(THING).until(41)).from(1);

        assertThat(thing.ticks(CONSIDERED)).containsExactly(8L, 41L);
        assertThat(thing.amounts(RANKED)).containsExactly(32_768L, 65_536L * 33 / 32 * 2);
        assertThat(thing.bunches()).isEmpty();
    }

    @Test
    void withNoFrequencyAnActorIsDueOnlyWhenNewOrForced() {
        assertThat(considered(newThing(ON_DEMAND).at(50).force(THING).until(100)))
                .containsExactly(0L, 50L);
    }

    @Test
    void settingTheFrequencyToZeroStopsAnAdaptiveActorToo() {
        Match match = newThing(frequency(8))
                .with("net.UseAdaptiveNetUpdateFrequency=1")
                .at(1)
                .set(THING, ON_DEMAND);

        assertThat(considered(match.until(100))).containsExactly(0L, 5L);
    }

    @Test
    void nothingIsScheduledWhileNoConnectionIsReady() {
        Match match = newThing(frequency(2)).silent(A, true).at(5).silent(A, false);

        assertThat(considered(match.until(22))).containsExactly(5L, 22L);
    }

    @Test
    void anActorResumesWhenItsRemoteRoleStopsBeingNone() {
        Match match = newThing(role(Role.NONE)).at(3).set(THING, role(Role.SIMULATED_PROXY));

        assertThat(considered(match.until(4))).containsExactly(3L, 4L);
    }

    @Test
    void aClassSettingBeatsEveryRecordedValue() {
        Match match = newThing(frequency(1)).at(1).set(THING, frequency(2)).with("Thing:NetUpdateFrequency=8");

        assertThat(considered(match.until(10))).containsExactly(0L, 5L, 10L);
    }

    /** A Thing of 10 Hz that is due at tick 0, 4.5 s after its last send. */
    private static Match idleFor144Ticks(Match world) {
        return world.at(-144)
                .spawn(THING, "Thing", 1000, 0, frequency(10))
                .at(0)
                .force(THING);
    }

    private static List<Long> considered(Match match) {
        return Outcome.of(match).about(THING).ticks(CONSIDERED);
    }
}
