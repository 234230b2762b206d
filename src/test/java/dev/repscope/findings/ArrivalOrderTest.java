package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.attachedTo;
import static dev.repscope.testing.Fields.cullDistance;
import static dev.repscope.testing.Fields.role;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Role;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArrivalOrderTest {
    private static Match rider(double x) {
        Match match = Match.exact(30)
                .join(1)
                .declare(Blueprint.actor("Raft").with(cullDistance(5000)))
                .declare(Blueprint.of("Rider", "Character").property("ReplicatedMovement", 120))
                .spawn(5, "Raft", x, 0)
                .spawn(6, "Rider", x, 0, attachedTo(5));
        for (int tick = 10; tick <= 600; tick += 10) {
            match.at(tick).move(6, x, tick);
        }
        return match;
    }

    @Test
    void aRiderIsSentWithoutABaseThatIsCulledSooner() {
        Finding finding = only("arrival-order", rider(10_000));

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding))
                .contains("without its base for up to 20 s", "60 updates", "at 100 m, against a cull distance of 50 m");
        assertThat(Findings.after(finding, rider(10_000))).isEmpty();
        assertThat(Findings.of(rider(4000))).isEmpty();
    }

    @Test
    void aCrowdOfRidersTakesTurnsAndIsStillCounted() {
        Match match = rider(10_000).at(0);
        IntStream.range(100, 600).forEach(id -> match.spawn(id, "Rider", 10_000, 0, attachedTo(5)));

        assertThat(text(only("arrival-order", match.with("NetSpeed=10000000"))))
                .containsPattern("for up to (19\\.\\d|20) s")
                .contains("the worst of 501");
    }

    @Test
    void aBaseMayAlsoCloseUnderItsRider() {
        assertThat(text(only("arrival-order", rider(4000).at(60).camera(1, -6000, 0))))
                .containsPattern("without Raft 5 from [67]");
        assertThat(Findings.of(rider(4000).at(60).camera(1, -90_000, 0))).isEmpty();
    }

    private static Match desk() {
        return match().declare(Blueprint.of("Desk", "PlayerController")
                        .property("Chosen")
                        .reliableClient("Select", 32))
                .spawn(100, "Desk", 0, 0)
                .join(2, 100)
                .until(200)
                .at(60);
    }

    @Test
    void aCallLeavesBeforeAnActorSpawnedInItsTick() {
        Finding finding = only("arrival-order", desk().spawn(5, "Actor", 300, 0).rpcAbout(100, "Select", 5));

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding)).contains("before Actor 5, which followed later in that tick");
        assertThat(Findings.of(desk().spawn(5, "Actor", 300, 0).at(61).rpcAbout(100, "Select", 5)))
                .isEmpty();
    }

    @Test
    void aCallOvertakesAChangeMadeJustBeforeIt() {
        assertThat(only("arrival-order", desk().change(100, "Chosen").rpc(100, "Select"))
                        .title())
                .isEqualTo("Desk.Select overtook a change of Chosen, once");
        assertThat(Findings.of(desk().rpc(100, "Select").change(100, "Chosen"))).isEmpty();
        assertThat(Findings.of(desk().change(100, "Chosen").at(65).rpc(100, "Select")))
                .isEmpty();
    }

    @Test
    void aPropertyThatNamesAnAbsentActorWarnsUnlessThatIsMerelyFarAway() {
        assertThat(Findings.of(desk().spawn(5, "Actor", 300, 0, role(Role.NONE)).refer(100, "Chosen", 5)))
                .containsExactly("warning arrival-order");
        assertThat(Findings.of(desk().spawn(5, "Actor", 90_000, 0).refer(100, "Chosen", 5)))
                .containsExactly("note arrival-order");
        assertThat(Findings.of(desk().spawn(5, "Actor", 300, 0).refer(100, "Chosen", 5)))
                .isEmpty();
    }
}
