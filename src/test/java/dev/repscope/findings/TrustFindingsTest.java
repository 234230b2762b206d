package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.HIDDEN;
import static dev.repscope.testing.Fields.NO_COLLISION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.scenario.Scenario;
import dev.repscope.testing.Match;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Findings about how far the figures, and the other findings, can be trusted. */
class TrustFindingsTest {
    private static final Set<Problem> NOT_IN_THE_DEMO = EnumSet.of(
            Problem.PACKET_LOSS,
            Problem.OTHER_DRIVER,
            Problem.SUSPECT_CAPTURE,
            Problem.MODEL_ERROR,
            Problem.TOO_LARGE,
            Problem.SLOW_FRAMES,
            Problem.JOIN_BURST,
            Problem.LEVEL_NOT_LOADED,
            Problem.PARTIAL_DORMANCY);

    @Test
    void maxClientRateAloneIsInert() {
        assertThat(Findings.of(match(), "MaxClientRate=500000")).containsExactly("warning inert-setting");
        assertThat(Findings.of(match(), "MaxClientRate=50000")).isEmpty();
    }

    @Test
    void anotherDriverComesFirst() {
        assertThat(findingsWith("SpatialNetDriver", null))
                .extracting(Finding::id)
                .containsExactly("other-driver", "never-relevant");
        assertThat(findingsWith(null, null)).extracting(Finding::id).containsExactly("never-relevant");
    }

    @Test
    void whatRestsOnAReplaysGuessIsANoteThatNamesIt() {
        Finding finding = findingsWith(null, new Source(Source.REPLAY, "", List.of(), List.of()))
                .get(0);

        assertThat(finding.severity()).isEqualTo(Severity.NOTE);
        assertThat(text(finding)).contains("This rests on the relevancy flags of Actor");
    }

    /** The model sends 30 empty packets of 40 bytes. */
    private static Match measured(long bytes) {
        return match().at(29).event(sink -> sink.measured(1, bytes, -1, EventSink.NOT_COUNTED));
    }

    @Test
    void anErrorAboveFifteenPercentIsAFinding() {
        assertThat(text(only("model-error", measured(2400)))).contains("-50% in bytes", "packet loss");
        assertThat(Findings.of(measured(1300))).isEmpty();
    }

    @Test
    void theErrorDoesNotApplyToAWhatIf() {
        Diagnosis whatIf = Findings.diagnose(measured(2400), "RelevantTimeout=2");

        assertThat(whatIf.analysis().calibration().applies()).isFalse();
        assertThat(whatIf.findings()).isEmpty();
    }

    @Test
    void theDemoHasEachKindOfProblemThatASimulatedGameCanHave() {
        Session[] session = new Session[1];
        Scenario.ARENA.source(1, 1).playInto(new IgnoringSink() {
            @Override
            public void session(Session given) {
                session[0] = given;
            }
        });
        EventSource arena = Scenario.ARENA.source(Scenario.ARENA.defaultSeconds(), Scenario.DEFAULT_SEED);

        assertThat(Findings.diagnose(arena, session[0], Run.DEFAULT).findings())
                .extracting(Finding::id)
                .containsAll(Stream.of(Problem.values())
                        .filter(problem -> !NOT_IN_THE_DEMO.contains(problem))
                        .map(Problem::id)
                        .toList());
    }

    private static List<Finding> findingsWith(String driver, Source source) {
        Match match = match().spawn(7, "Actor", 100, 0, HIDDEN, NO_COLLISION).until(30);
        return Findings.diagnose(match, new Session("test", 30, Map.of(), driver, source), Run.DEFAULT)
                .findings();
    }
}
