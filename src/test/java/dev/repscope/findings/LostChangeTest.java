package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorFields;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class LostChangeTest {
    /** Stunned five times, each for this many ticks, just after an update. */
    private static Match stunned(double hertz, int ticks) {
        Match match = Match.exact(30)
                .join(1)
                .declare(Blueprint.actor("Stats").property("Stunned"))
                .spawn(5, "Stats", 100, 0, frequency(hertz))
                .assign(5, "Stunned", 0);
        for (int start = 68; start < 370; start += 62) {
            match.at(start).assign(5, "Stunned", 1).at(start + ticks).assign(5, "Stunned", 0);
        }
        return match.until(450);
    }

    @Test
    void valuesThatGoBackBeforeTheUpdateAreNeverSeen() {
        Finding finding = only("lost-change", stunned(1, 10));

        assertThat(finding.title()).isEqualTo("5 of 5 values of Stats.Stunned went back before an update");
        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(Findings.after(finding, stunned(1, 10))).isEmpty();
    }

    @Test
    void oneThatIsSentOrLastsNoTimeOrHasNoWatcherIsNotLost() {
        assertThat(Findings.of(stunned(10, 10))).isEmpty();
        assertThat(Findings.of(stunned(1, 0))).isEmpty();
        assertThat(Findings.of(stunned(1, 10).at(0).camera(1, 90_000, 0))).isEmpty();
    }

    private static Match rockets(double x, BiConsumer<Match, Long> end, ActorFields... fields) {
        Match match = match().declare(
                        Blueprint.actor("Rocket").property("ReplicatedMovement").property("Burst"));
        for (long id = 1; id <= 10; id++) {
            end.accept(match.at(60 * id).spawn(id, "Rocket", x, 0, fields).at(60 * id + 20), id);
        }
        return match.until(700);
    }

    @Test
    void aChangeInTheTickOfDestroyGoesWithIt() {
        Finding finding = only(
                "lost-change",
                rockets(200, (match, id) -> match.change(id, "Burst").destroy(id)));

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding))
                .contains("10 of 10 destroyed actors of Rocket lost the last change of Burst", "TearOff");
    }

    @Test
    void movementStreamsDistantActorsAndTearOffLoseNothing() {
        assertThat(Findings.of(
                        rockets(200, (match, id) -> match.move(id, 300, 0).destroy(id))))
                .isEmpty();
        assertThat(Findings.of(rockets(
                        200,
                        (match, id) -> match.during(60 * id, 60 * id + 20, tick -> tick.change(id, "Burst"))
                                .destroy(id))))
                .isEmpty();
        assertThat(Findings.of(
                        rockets(90_000, (match, id) -> match.change(id, "Burst").destroy(id))))
                .isEmpty();
        assertThat(Findings.of(rockets(
                        200,
                        (match, id) -> match.change(id, "Burst")
                                .tearOff(id)
                                .at(60 * id + 30)
                                .destroy(id))))
                .isEmpty();
    }

    @Test
    void anActorThatDiesInItsFirstTickIsNeverSeen() {
        assertThat(only(
                                "lost-change",
                                rockets(200, (match, id) -> match.at(60 * id).destroy(id)))
                        .title())
                .isEqualTo("10 of 10 destroyed actors of Rocket never reached a client that was in range");
        assertThat(Findings.of(rockets(200, (match, id) -> match.at(60 * id + 1).destroy(id))))
                .isEmpty();
    }

    @Test
    void aTemporaryActorTakesNoChangeAfterItsBunch() {
        Match late = rockets(200, (match, id) -> match.change(id, "Burst"), TEMPORARY);

        assertThat(Findings.after(only("lost-change", late), late)).isEmpty();
        assertThat(Findings.of(rockets(200, (match, id) -> match.at(60 * id).change(id, "Burst"), TEMPORARY)))
                .isEmpty();
    }
}
