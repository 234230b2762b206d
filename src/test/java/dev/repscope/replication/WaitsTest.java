package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.PropertyStats;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What counts as a change's wait on a channel with a past, which the random worlds seldom give one. */
class WaitsTest {
    private static final long DOOR = 7;

    private final Match match = Match.exact()
            .declare(Blueprint.actor("Door").property("State", 8, Condition.DYNAMIC))
            .join(1)
            .place(DOOR, "Door", 500, 0);

    @Test
    void catchingUpAfterAnotherOwnerIsNoWait() {
        match.spawn(100, "PlayerController", 0, 0).join(2, 100).set(DOOR, Fields.OWNER_ONLY, Fields.owner(100));
        match.at(20).set(DOOR, Fields.owner(EventSink.NONE));
        match.at(30).change(DOOR, "State");
        match.at(40).set(DOOR, Fields.owner(100)).until(60);

        assertThat(doors().properties()).extracting(PropertyStats::sends).containsExactly(1L);
        assertThat(doors().stalenessSeconds().count()).isZero();
    }

    @Test
    void aResendThatWasHeldBackIsNoWait() {
        match.with("Model.AckDelayTicks=12");
        match.at(1).change(DOOR, "State");
        match.at(3).change(DOOR, "State");
        match.at(6).event(sink -> sink.condition(DOOR, "State", null, false));
        match.at(40).event(sink -> sink.condition(DOOR, "State", null, true)).until(60);

        assertThat(doors().properties()).extracting(PropertyStats::sends).containsExactly(3L);
        assertThat(doors().stalenessSeconds().count()).isEqualTo(2);
    }

    /** L7. */
    @Test
    void aChangeThatIsUndoneWhileInitialOnlyIsNeverSeen() {
        match.assign(DOOR, "State", 1).event(sink -> sink.condition(DOOR, "State", Condition.INITIAL_ONLY, null));
        match.at(20).assign(DOOR, "State", 2);
        match.at(30).assign(DOOR, "State", 1);
        match.at(40)
                .event(sink -> sink.condition(DOOR, "State", Condition.NONE, null))
                .until(60);

        assertThat(Outcome.of(match).ticks(Entry.Kind.PROPERTY)).containsExactly(0L);
    }

    private ClassStats doors() {
        Run run = new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, 1);
        try (Analyzer analyzer = new Analyzer("doors", match.session(), run, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result().classes().stream()
                    .filter(each -> each.name().equals("Door"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
