package dev.repscope.benchmark;

import dev.repscope.api.ActorSpec;
import dev.repscope.api.ClassSpec;
import dev.repscope.api.Recorder;
import dev.repscope.api.SessionSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A game's tick as the recorder sees it: 2,000 actors, each at its own speed of up to 15 m/s on each level axis. */
@State(Scope.Thread)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 2)
public class RecorderBenchmark {
    private static final int MOVERS = 2_000;
    private static final int SIZED_TICKS = 18_000;
    private static final double MAX_STEP_CM = 50;

    private final double[] stepsCm =
            new Random(1).doubles(2L * MOVERS, -MAX_STEP_CM, MAX_STEP_CM).toArray();
    private Scratch scratch;
    private Recorder recorder;
    private long tick;

    /** Everything in the recording's folder, over ten minutes. */
    static double bytesPerMove() throws IOException {
        RecorderBenchmark game = new RecorderBenchmark();
        game.start();
        for (int i = 0; i < SIZED_TICKS; i++) {
            game.recordTick();
        }
        game.recorder.end();
        game.recorder.close();
        try (Scratch scratch = game.scratch;
                Stream<Path> files = Files.list(scratch.file("match"))) {
            return files.mapToDouble(file -> (double) file.toFile().length()).sum() / SIZED_TICKS / MOVERS;
        }
    }

    @Setup
    public void start() throws IOException {
        scratch = Scratch.create();
        recorder = Recorder.create(scratch.file("match"), SessionSpec.named("moves"));
        recorder.declare(ClassSpec.named("Mover").property("ReplicatedMovement", 110));
        for (int actor = 0; actor < MOVERS; actor++) {
            recorder.spawn(actor, ActorSpec.of("Mover").at(0, 0, 0));
        }
    }

    @TearDown
    public void stop() throws IOException {
        recorder.close();
        scratch.close();
    }

    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public void recordTick() {
        recorder.tick(++tick);
        for (int actor = 0; actor < MOVERS; actor++) {
            recorder.move(actor, stepsCm[2 * actor] * tick, stepsCm[2 * actor + 1] * tick, 0);
        }
    }

    /** For allocation, to which JMH's own samples would add. */
    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    public void recordTickUnsampled() {
        recordTick();
    }
}
