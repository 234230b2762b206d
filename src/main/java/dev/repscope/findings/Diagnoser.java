package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.Session;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;

/** One replay of one match that also looks for problems: play the match into {@link #sink}, then ask for the result. */
public final class Diagnoser implements AutoCloseable {
    private final Evidence evidence;
    private final Analyzer analyzer;

    /** {@code others} hear the pipeline too. */
    public Diagnoser(String name, Session session, Run run, Rows rows, List<? extends MatchObserver> others) {
        this.evidence = new Evidence(run.window());
        List<MatchObserver> observers = new ArrayList<>(List.of(evidence));
        observers.addAll(others);
        this.analyzer = new Analyzer(name, session, run, new SharedRows(rows, evidence), observers);
    }

    public EventSink sink() {
        return analyzer.sink();
    }

    public Diagnosis result() {
        Analysis analysis = analyzer.result();
        List<Draft> found = new ArrayList<>();
        SettingChecks.find(analysis, found);
        BudgetChecks.find(analysis, found);
        ClassChecks.find(analysis, found);
        evidence.find(analysis, found);
        return new Diagnosis(
                analysis,
                found.stream()
                        .sorted(Draft.MOST_HARMFUL_FIRST)
                        .map(draft -> draft.finish(analysis.run().window()))
                        .toList());
    }

    @Override
    public void close() {
        analyzer.close();
    }

    /** Lets the evidence see the missed RPCs on their way to the table. */
    private record SharedRows(Rows rows, Evidence evidence) implements Rows {
        @Override
        public void opened(
                Clock clock,
                Actor actor,
                Connection connection,
                Opening opening,
                boolean forced,
                double closedSeconds) {
            rows.opened(clock, actor, connection, opening, forced, closedSeconds);
        }

        @Override
        public void closed(Clock clock, Actor actor, Connection connection, CloseReason reason) {
            rows.closed(clock, actor, connection, reason);
        }

        @Override
        public void missed(MissedRpc miss) {
            rows.missed(miss);
            evidence.missed(miss);
        }
    }
}
