package dev.repscope.findings;

import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.attachedTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.event.Observation;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JoinBurstTest {
    private static final int JOIN_TICK = 30;

    /** A player joins a match of ten seconds, standing on the last of the walls, each of which has 2,000 B of state. */
    private static Match fort(int walls, int builtAtTick) {
        Match match = Match.atRate(30)
                .declare(Blueprint.actor("Wall").with(DORMANT).property("Build", 16_000))
                .until(300)
                .at(builtAtTick);
        for (int wall = 1; wall <= walls; wall++) {
            match.spawn(wall, "Wall", 600 + wall, 0).change(wall, "Build");
        }
        match.at(JOIN_TICK).joinWithPawn(1, 900, 901, "Character");
        return match.at(Math.max(JOIN_TICK, builtAtTick)).set(901, attachedTo(walls));
    }

    @Test
    void theFloorComesLast() {
        Match fort = fort(150, 0);

        Finding finding = only("join-burst", fort);

        assertThat(Findings.of(fort))
                .contains("warning join-burst")
                .noneMatch(each -> each.matches(".*s(aturation|tarvation)"));
        // A wall is 2,160 B with its headers and packets, so 150 are 324 kB: over 3 s of the default rate.
        assertThat(text(finding))
                .containsPattern("152 actors came to 30\\d kB")
                .contains("The last was Wall 150")
                .containsPattern("Character 901, came 3\\.\\d+ s before its base, Wall 150");
        assertThat(finding.suggestions()).containsExactly("NetSpeed=340000");
        assertThat(Findings.after(finding, 0, fort))
                .contains("note saturation")
                .noneMatch(each -> each.endsWith("join-burst"));
    }

    @Test
    void aBurstThatIsOverWithinASecondIsNone() {
        assertThat(Findings.of(fort(45, 0))).contains("note saturation").noneMatch(each -> each.endsWith("join-burst"));
    }

    @Test
    void theSameBurstLaterInTheMatchIsSaturation() {
        assertThat(Findings.of(fort(150, 120)))
                .anyMatch(each -> each.endsWith("saturation"))
                .noneMatch(each -> each.endsWith("join-burst"));
    }

    @Test
    void aBurstThatOutlastsTheMatchSaysWhatNeverCame() {
        Match fort = fort(150, 0).with("NetSpeed=10000");

        // Nine seconds carry 90 kB. Idle packets take 8 kB of it, which leaves room for 38 walls.
        assertThat(text(only("join-burst", fort))).contains("112 more never arrived");
        assertThat(only("starvation", fort).title()).endsWith("112 actors never arrived");
    }

    @Test
    void aClientsReplayOpensWithNoBurst() {
        assertThat(budgetFindingsOfAClientsReplay(fort(150, 0))).isEmpty();
        assertThat(budgetFindingsOfAClientsReplay(fort(150, 120))).containsExactly("saturation", "starvation");
    }

    @Test
    void aServersReplayHidesOnlyABriefBurstAtItsStart() {
        Source replay = new Source(Source.REPLAY, "", List.of(), List.of());

        assertThat(budgetFindings(fort(10, 0).at(0).join(2).at(JOIN_TICK).disconnect(1), replay))
                .isEmpty();
        assertThat(budgetFindings(fort(10, 0), replay)).containsExactly("saturation");
        assertThat(budgetFindings(fort(150, 0), replay)).containsExactly("join-burst");
    }

    private static List<String> budgetFindingsOfAClientsReplay(Match match) {
        Observation seen = new Observation("Wall:NetUpdateFrequency", 1, "it was updated");
        Source replay = new Source(Source.REPLAY, "", List.of(), List.of(), List.of(), List.of(seen));
        return budgetFindings(match, replay);
    }

    private static List<String> budgetFindings(Match match, Source replay) {
        return Findings.diagnose(match, new Session("test", 30, Map.of(), null, replay), Run.DEFAULT)
                .findings()
                .stream()
                .map(Finding::id)
                .filter(List.of("join-burst", "saturation", "starvation")::contains)
                .toList();
    }
}
