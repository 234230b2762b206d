package dev.repscope.whatif;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.Session;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import java.util.List;

/** One run of the pipeline, with the observers that a what-if needs. */
final class Replay implements AutoCloseable {
    private final Census census = new Census();
    private final WakeDelays wakeDelays;
    private final Diagnoser diagnoser;

    Replay(String name, Session session, Run run) {
        wakeDelays = new WakeDelays(run.window());
        diagnoser = new Diagnoser(name, session, run, Rows.NONE, List.of(census, wakeDelays));
    }

    EventSink sink() {
        return diagnoser.sink();
    }

    Outcome result() {
        Diagnosis diagnosis = diagnoser.result();
        List<ClassOutcome> classes = diagnosis.analysis().classes().stream()
                .map(stats -> new ClassOutcome(
                        stats,
                        Figures.of(stats, wakeDelays.of(stats.type()), diagnosis.analysis()),
                        census.of(stats.type())))
                .toList();
        return new Outcome(diagnosis, classes);
    }

    @Override
    public void close() {
        diagnoser.close();
    }
}
