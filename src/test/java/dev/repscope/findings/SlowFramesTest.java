package dev.repscope.findings;

import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.function.LongToDoubleFunction;
import org.junit.jupiter.api.Test;

class SlowFramesTest {
    /** Four actors that change in each of 100 frames, on a server that is meant to run at 60 Hz. */
    private static Match herd(int bits, LongToDoubleFunction secondsOfTick) {
        Match match = Match.atRate(60)
                .timed(secondsOfTick)
                .join(1)
                .declare(Blueprint.actor("Cow").property("State", bits));
        for (int id = 0; id < 4; id++) {
            int cow = id;
            match.at(0).spawn(cow, "Cow", 500, id).during(1, 100, tick -> tick.change(cow, "State"));
        }
        return match;
    }

    @Test
    void aThirdOfTheFramesEarnAThirdOfTheBudget() {
        Match slow = herd(6000, tick -> tick / 20.0);

        Finding finding = only("slow-frames", slow);

        assertThat(finding.title()).startsWith("The server ran 20 of 60 ticks a second");
        assertThat(text(finding)).contains("limit of 100,000 B/s yielded 33,333 B/s", "100 of 300 frames");
        // Each frame wants 4 packets of 750 B and their headers, about 3,180 B, from a sixtieth of the rate.
        assertThat(finding.suggestions()).containsExactly("NetSpeed=200000");
        assertThat(only("saturation", slow).suggestions()).isEqualTo(finding.suggestions());
        assertThat(Findings.after(finding, 0, slow)).containsExactly("note slow-frames");
    }

    @Test
    void aWaitLastsWholeFrames() {
        double seconds = Findings.diagnose(herd(6000, tick -> tick / 20.0))
                .analysis()
                .classes()
                .get(0)
                .longestStarvationSeconds()
                .value();

        assertThat(seconds).isPositive();
        assertThat(seconds * 20).isCloseTo(Math.rint(seconds * 20), within(1e-6));
    }

    @Test
    void framesThatOnlyJitterAreNotToBlameForSaturation() {
        assertThat(Findings.of(herd(6000, tick -> tick / 60.0 + (tick % 2) * 0.001)))
                .containsExactly("error saturation");
    }

    @Test
    void aHitchThatCostsNoBandwidthIsANote() {
        Match hitch = herd(100, tick -> tick / 60.0 + (tick > 30 ? 0.3 : 0));

        assertThat(Findings.of(hitch)).containsExactly("note slow-frames");
        assertThat(text(only("slow-frames", hitch))).contains("The longest took 0.317 s, from 0.50 s");
    }

    @Test
    void aWaitThatOnlyAHitchMadeLongIsNoStarvation() {
        Match hitch = herd(100, tick -> tick / 60.0 + (tick > 30 ? 2 : 0))
                .at(30)
                .resize(0, "State", 40_000)
                .at(31)
                .resize(0, "State", 100);

        assertThat(Findings.of(hitch))
                .doesNotContain("warning starvation")
                .anyMatch(each -> each.endsWith("slow-frames"));
    }

    @Test
    void aHitchBeforeAnyoneHasJoinedIsNothing() {
        Match loading = Match.atRate(60)
                .timed(tick -> tick / 60.0 + (tick > 5 ? 3 : 0))
                .at(10)
                .join(1)
                .until(100);

        assertThat(Findings.of(loading)).isEmpty();
    }
}
