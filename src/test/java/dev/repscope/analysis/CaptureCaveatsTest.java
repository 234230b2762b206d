package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaptureCaveatsTest {
    private final Match match = Match.atRate(50)
            .declare(Blueprint.actor("Hero").property("Tags").reliableMulticast("Cue", 1))
            .join(1);

    @Test
    void aSourceThatDidNotTimeItselfIsNotSaidToBeFree() {
        match.until(3);

        assertThat(analysis().caveats()).isEmpty();
    }

    @Test
    void theSourcesTimeIsGivenAsItsMeanItsShareOfAFrameAndItsWorst() {
        match.at(1).measuredCapture(4).at(2).measuredCapture(1).at(3).measuredCapture(1);

        assertThat(analysis().caveats())
                .singleElement()
                .asString()
                .contains("2 ms a tick on average", "10% of a frame", "4 ms at worst");
    }

    @Test
    void eachUnmeasuredMemberIsNamedOnceAtAnyTickRate() {
        match.with("NetServerMaxTickRate=20").unmeasured("Hero", "Cue").at(5);
        match.unmeasured("Hero", "Tags").unmeasured("Hero", "Cue").until(20);

        assertThat(analysis().caveats()).anyMatch(caveat -> caveat.contains("2 members: Hero.Cue, Hero.Tags."));
        assertThat(Caveats.inBrief(analysis()).orElseThrow()).contains("2 members unmeasured");
    }

    private Analysis analysis() {
        Run run = new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, 1);
        try (Analyzer analyzer = new Analyzer("test", match.session(), run, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }
}
