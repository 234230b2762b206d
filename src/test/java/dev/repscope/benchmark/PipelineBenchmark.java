package dev.repscope.benchmark;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import dev.repscope.recording.Recording;
import dev.repscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The opening ticks of each workload, from a recording to its findings, on one thread and with no files written. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 3, time = 3)
public class PipelineBenchmark {
    private static final int TICKS_PER_SECOND = 30;
    private static final int ROYALE_SECONDS = 60;
    private static final int CROWD_SECONDS = 10;

    private Scratch scratch;

    @Setup
    public void record() throws IOException {
        scratch = Scratch.create();
        Bench.record(Scenario.ROYALE.source(ROYALE_SECONDS, Scenario.DEFAULT_SEED), scratch.file("royale"));
        Bench.record(Scenario.CROWD.source(CROWD_SECONDS, Scenario.DEFAULT_SEED), scratch.file("crowd"));
    }

    @TearDown
    public void delete() throws IOException {
        scratch.close();
    }

    @Benchmark
    @OperationsPerInvocation(ROYALE_SECONDS * TICKS_PER_SECOND)
    public Diagnosis royaleTick() {
        return diagnose(scratch.file("royale"));
    }

    @Benchmark
    @OperationsPerInvocation(CROWD_SECONDS * TICKS_PER_SECOND)
    public Diagnosis crowdTick() {
        return diagnose(scratch.file("crowd"));
    }

    static Diagnosis diagnose(Path folder) {
        try (Recording recording = Recording.open(folder);
                Diagnoser diagnoser = new Diagnoser("match", recording.session(), Run.DEFAULT, Rows.NONE, List.of())) {
            recording.playInto(diagnoser.sink());
            return diagnoser.result();
        }
    }
}
