package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.Session;
import dev.repscope.replication.MatchObserver;
import java.util.List;

/** One replay of one match that also looks for problems: play the match into {@link #sink}, then ask for the result. */
public final class Diagnoser implements AutoCloseable {
    private final Analyzer analyzer;

    /** {@code others} hear the pipeline too. */
    public Diagnoser(String name, Session session, Run run, Rows rows, List<? extends MatchObserver> others) {
        this.analyzer = new Analyzer(name, session, run, rows, others);
    }

    public EventSink sink() {
        return analyzer.sink();
    }

    public Diagnosis result() {
        Analysis analysis = analyzer.result();
        List<Finding> findings = analysis.settings().otherDriver().map(Diagnoser::otherDriver).stream()
                .toList();
        return new Diagnosis(analysis, findings);
    }

    @Override
    public void close() {
        analyzer.close();
    }

    private static Finding otherDriver(String driver) {
        return new Finding(
                "other-driver",
                Severity.WARNING,
                null,
                "The game replicates with " + driver,
                List.of("These figures model the default net driver."),
                "Read them as what this match would cost on the default driver.",
                List.of(),
                List.of());
    }
}
