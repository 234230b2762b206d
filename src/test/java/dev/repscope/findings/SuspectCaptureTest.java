package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.role;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Role;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

class SuspectCaptureTest {
    private static Match moving(Blueprint unit, ActorFields... fields) {
        return match().declare(unit).spawn(7, "Unit", 100, 0, fields).during(1, 90, tick -> tick.move(7, 200, 0));
    }

    @Test
    void movesCostNothingWithoutReplicatedMovement() {
        Match match = moving(Blueprint.of("Unit", "Pawn"));

        assertThat(Findings.diagnose(match).suspicions())
                .singleElement()
                .asString()
                .contains("Unit moved 90 times at no cost");
        assertThat(Findings.of(moving(Blueprint.of("Unit", "Pawn").property("ReplicatedMovement"))))
                .isEmpty();
    }

    @Test
    void someActorsMoveWithoutItForGoodReason() {
        assertThat(Findings.of(moving(Blueprint.actor("Unit"), TEMPORARY))).isEmpty();
        assertThat(Findings.of(moving(Blueprint.actor("Unit"), role(Role.NONE))))
                .isEmpty();
        assertThat(Findings.of(moving(Blueprint.of("Unit", "Pawn").property("Place"))
                        .during(1, 90, tick -> tick.change(7, "Place"))))
                .isEmpty();
    }

    private static Match connectingAt(long tick) {
        return match().until(900).at(tick).event(sink -> sink.connect(2, null, EventSink.NONE, LinkFields.UNCHANGED));
    }

    @Test
    void aConnectionWithNoViewIsSuspectUnlessItMayBeLoading() {
        assertThat(text(only("suspect-capture", connectingAt(0)))).contains("never had a view", "connection 2");
        assertThat(Findings.of(connectingAt(700))).isEmpty();
    }

    @Test
    void timesInMillisecondsAreToldFromOneLongHitch() {
        assertThat(only("suspect-capture", match().timed(tick -> 33.0 * tick).until(10))
                        .title())
                .contains("33 s apart");
        assertThat(Findings.of(
                        match().timed(tick -> tick / 30.0 + (tick > 5 ? 20 : 0)).until(10)))
                .noneMatch(finding -> finding.endsWith("suspect-capture"));
    }
}
