package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.event.Observation;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a replay refutes, or cannot show. */
class ReplayFindingsTest {
    private static final Source OF_A_SERVER = new Source(Source.REPLAY, "", List.of(), List.of());
    private static final Source OF_A_CLIENT = new Source(
            Source.REPLAY,
            "",
            List.of(),
            List.of(),
            List.of(),
            List.of(new Observation("Door:NetCullDistance", 15_000, 100, "it was seen there")));

    private static Diagnosis diagnose(Match match, Source source, String... settings) {
        Run run = Run.DEFAULT;
        for (String setting : settings) {
            run = run.with(setting);
        }
        return Findings.diagnose(match, new Session("test", 30, Map.of(), null, source), run);
    }

    private static List<String> ids(Match match, Source source, String... settings) {
        return diagnose(match, source, settings).findings().stream()
                .map(Finding::id)
                .toList();
    }

    private static Match doors() {
        return match().declare(Blueprint.actor("Door").property("Open").reliableMulticast("Creak", 8))
                .until(300)
                .at(0);
    }

    @Test
    void aClientsReplayRefutesWhatRestsOnTheTimeOfAChange() {
        Match match = doors().spawn(1, "Door", 100, 0, frequency(1))
                .spawn(2, "Door", 100, 0)
                .spawn(3, "Door", 100, 0, DORMANT)
                .at(2)
                .change(1, "Open")
                .at(60)
                .change(2, "Open")
                .rpc(2, "Creak")
                .destroy(2)
                .change(3, "Open")
                .flush(3);

        assertThat(ids(match, null))
                .containsExactlyInAnyOrder("slow-update", "lost-change", "arrival-order", "unflushed-change");
        assertThat(ids(match, OF_A_CLIENT)).isEmpty();
        assertThat(ids(match, OF_A_CLIENT, "Door:NetUpdateFrequency=1")).containsExactly("slow-update");
    }

    @Test
    void idleActorsAreCandidatesOnlyOnceTheirScheduleIsGiven() {
        Match match = doors();
        IntStream.range(0, 100).forEach(id -> match.spawn(id, "Door", 1000, id));

        assertThat(ids(match, OF_A_SERVER, "Door:NetUpdateFrequency=100")).doesNotContain("dormancy-candidate");
        assertThat(ids(match, OF_A_SERVER, "Door:NetUpdateFrequency=100", "Door:NetDormancy=DORM_Awake"))
                .contains("dormancy-candidate");
    }

    @Test
    void whatCouldNotBeCheckedIsListedByItsId() {
        assertThat(diagnose(doors(), null).unchecked()).isEmpty();
        assertThat(diagnose(doors(), OF_A_SERVER).unchecked())
                .anyMatch(point -> point.startsWith("lost-change, arrival-order: "))
                .noneMatch(point -> point.contains("slow-update"));
        assertThat(diagnose(doors(), OF_A_CLIENT).unchecked()).anyMatch(point -> point.startsWith("slow-update: "));
    }
}
