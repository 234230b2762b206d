package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the figures must not take for the game's doing, or pass over in silence. */
class UnmodelledAndExpectedTest {
    private final Match match =
            Match.atRate(30).declare(Blueprint.actor("Crate")).join(1).spawn(7, "Crate", 50_000, 0);

    @Test
    void anActorThatACameraJumpsToHasNotPoppedIn() {
        match.at(1).camera(1, 20, 0).at(150).camera(1, 49_000, 0).until(200);

        assertThat(crates().counts().get(Counter.OPENS)).isEqualTo(1);
        assertThat(crates().popInCm().count()).isZero();
    }

    @Test
    void oneThatItTravelsToHas() {
        for (int tick = 1; tick <= 200; tick++) {
            match.at(tick).camera(1, 200 * tick, 0);
        }

        assertThat(crates().popInCm().min()).isBetween(14_500.0, 15_000.0);
    }

    private ClassStats crates() {
        return analysis().classes().stream()
                .filter(each -> each.name().equals("Crate"))
                .findFirst()
                .orElseThrow();
    }

    private Analysis analysis() {
        Run run = new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, 1);
        try (Analyzer analyzer = new Analyzer("test", match.session(), run, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }
}
