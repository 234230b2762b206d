package dev.repscope.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventValidator;
import dev.repscope.event.Session;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The demo's match, played through the pipeline. */
class ArenaTest {
    private static final Diagnosis AS_PLAYED = diagnose(Run.DEFAULT);

    @Test
    void eachMistakeOfTheGameLeadsToItsProblem() {
        assertThat(AS_PLAYED.findings())
                .map(finding -> finding.id() + " " + finding.className())
                .contains(
                        "saturation BP_Debris",
                        "starvation BP_DroppedWeapon",
                        "always-relevant-cost BP_PatrolDrone",
                        "channel-churn BP_Barricade",
                        "missed-multicast BP_Character",
                        "rpc-over-cap BP_Weapon",
                        "rpc-lost-on-close BP_Grenade",
                        "rpc-no-owner BP_HealthPickup",
                        "rpc-debt BP_PlayerController",
                        "reliable-overflow BP_PlayerController",
                        "unflushed-change BP_Door",
                        "diverged-state BP_Shutter",
                        "dormancy-thrash BP_Generator",
                        "dormancy-candidate BP_Barrel",
                        "never-relevant BP_CaptureZone",
                        "slow-update BP_PlayerState",
                        "inert-setting null");
    }

    @Test
    void classSettingsAloneCutAThirdOfTheBytesAndNearlyAllSaturation() {
        Analysis before = AS_PLAYED.analysis();

        Analysis after = diagnose(Run.DEFAULT
                        .with("BP_Debris:NetUpdateFrequency=15")
                        .with("BP_PatrolDrone:NetUpdateFrequency=15")
                        .with("BP_HealthPickup:NetUpdateFrequency=15")
                        .with("BP_Barrel:NetDormancy=DORM_Initial")
                        .with("BP_Barrel:FlushOnChange=true"))
                .analysis();

        assertThat(after.bytesPerConnectionSecond()).isLessThan(before.bytesPerConnectionSecond() * 2 / 3);
        assertThat(after.saturatedShare()).isLessThan(before.saturatedShare() * 0.05);
    }

    private static Diagnosis diagnose(Run run) {
        Session session = new Session("arena", Stage.TICK_RATE_HZ, Arena.settings(), null, null);
        try (Diagnoser diagnoser = new Diagnoser("arena", session, run, Rows.NONE, List.of())) {
            Scenario.ARENA
                    .source(Scenario.ARENA.defaultSeconds(), Scenario.DEFAULT_SEED)
                    .playInto(new EventValidator(diagnoser.sink()));
            return diagnoser.result();
        }
    }
}
