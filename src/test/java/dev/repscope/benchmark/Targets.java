package dev.repscope.benchmark;

import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Run;
import dev.repscope.capture.CaptureWriter;
import dev.repscope.event.EventSource;
import dev.repscope.recording.Recording;
import dev.repscope.replication.plain.PlainServer;
import dev.repscope.scenario.Scenario;
import dev.repscope.settings.SettingLayers;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Measures each performance target and prints the table of docs/performance.md. */
public final class Targets {
    private static final double ROYALE_SECONDS = Scenario.ROYALE.defaultSeconds();
    private static final double CROWD_SECONDS = Scenario.CROWD.defaultSeconds();
    private static final double PLAIN_SECONDS = 10;
    private static final double CAPTURE_SECONDS = 60;
    private static final long SEED = Scenario.DEFAULT_SEED;

    private final Bench bench;
    private final List<String> table =
            new ArrayList<>(List.of("| What | Target | Measured | Met |", "|---|---|---|---|"));

    private Targets(Bench bench) {
        this.bench = bench;
    }

    /** The argument says how often to run each command. */
    public static void main(String[] args) throws Exception {
        try (Bench bench = new Bench(Integer.parseInt(args[0]))) {
            Targets targets = new Targets(bench);
            targets.measure();
            System.out.printf(
                    "%n%d cores, %s %s, the median of %s runs%n%n",
                    Runtime.getRuntime().availableProcessors(),
                    System.getProperty("os.name"),
                    ManagementFactory.getRuntimeMXBean().getVmName() + " " + Runtime.version(),
                    args[0]);
            targets.table.forEach(System.out::println);
        }
    }

    private void measure() throws Exception {
        smallCapture();
        royale();
        againstThePlainPipeline();
        crowd();
        captureText();
        innerParts();
    }

    private void smallCapture() {
        double seconds = bench.analyze(Path.of("recordings", "walk-away.jsonl")).seconds();
        row("`analyze` of a 10-second capture", "under 2 s", seconds < 2, "%.2f s", seconds);
    }

    private void royale() {
        Path royale = bench.record("royale", Scenario.ROYALE.source(ROYALE_SECONDS, SEED));
        double seconds = bench.analyze(royale).seconds();
        double speed = ROYALE_SECONDS / seconds;
        row("`analyze` of `royale`", "50 × real time", speed >= 50, "%.1f × (%.1f s)", speed, seconds);
        double readSeconds = bench.medianSeconds("info", royale.toString());
        bound("A bare read of `royale` (`info`)", "%.0f × (%.1f s)", ROYALE_SECONDS / readSeconds, readSeconds);

        scaled("10 × the dormant actors", Scenario.scaledRoyale(ROYALE_SECONDS, SEED, 10, 1), seconds);
        scaled(
                "10 × the motionless actors, the added ones distant",
                Scenario.scaledRoyale(ROYALE_SECONDS, SEED, 1, 10),
                seconds);

        Bench.Result longer =
                bench.analyzeOnce(bench.record("longer", Scenario.ROYALE.source(10 * ROYALE_SECONDS, SEED)));
        double ratio = longer.seconds() / seconds;
        row("A match 10 × as long, run once", "11 × the time", ratio <= 11, "%.1f × (%.0f s)", ratio, longer.seconds());
        double megabytes = longer.pageBytes() / 1e6;
        row("Its `report.html`", "under 10 MB", megabytes < 10, "%.1f MB", megabytes);
    }

    private void scaled(String what, EventSource match, double baseSeconds) {
        double seconds = bench.analyze(bench.record("scaled", match)).seconds();
        row(what, "1.5 × the time", seconds <= 1.5 * baseSeconds, "%.2f × (%.1f s)", seconds / baseSeconds, seconds);
    }

    /** Both run in this process, on the same recording. Ours counts and looks for findings too. */
    private void againstThePlainPipeline() {
        Path start = bench.record("start", Scenario.ROYALE.source(PLAIN_SECONDS, SEED));
        PlainServer plain = new PlainServer(SettingLayers.NONE, Run.DEFAULT_SEED);
        double plainSeconds = Bench.secondsFor(() -> {
            try (Recording recording = Recording.open(start)) {
                recording.playInto(plain);
            }
        });
        if (PipelineBenchmark.diagnose(start).analysis().totals().get(Counter.BYTES) != plain.totalBytes()) {
            throw new IllegalStateException("the two pipelines disagree");
        }
        double fastSeconds = Bench.median(15, () -> Bench.secondsFor(() -> PipelineBenchmark.diagnose(start)));
        bound(
                "The plain pipeline on its first 10 s, against ours on one thread",
                "%.0f × slower (%.1f s against %.2f s)",
                plainSeconds / fastSeconds,
                plainSeconds,
                fastSeconds);
    }

    private void crowd() {
        Path crowd = bench.record("crowd", Scenario.CROWD.source(CROWD_SECONDS, SEED));
        Bench.Result two = bench.analyze(crowd, "--threads", "2");
        Bench.Result one = bench.analyze(crowd, "--threads", "1");
        double speed = CROWD_SECONDS / two.seconds();
        row("`analyze` of `crowd`", "5 × real time", speed >= 5, "%.1f × (%.1f s)", speed, two.seconds());
        double gain = one.seconds() / two.seconds();
        boolean same = one.digests().equals(two.digests());
        row(
                "2 threads against 1 on `crowd`",
                "1.5 ×, same output",
                gain >= 1.5 && same,
                "%.2f × (%.1f s on one), output %s",
                gain,
                one.seconds(),
                same ? "identical" : "DIFFERENT");
    }

    private void captureText() throws IOException {
        Path capture = bench.file("royale.jsonl");
        try (OutputStream out = Files.newOutputStream(capture)) {
            Scenario.ROYALE.source(CAPTURE_SECONDS, SEED).playInto(new CaptureWriter(out));
        }
        long events;
        try (Stream<String> lines = Files.lines(capture)) {
            events = lines.count();
        }
        String recording = bench.file("captured").toString();
        double millions = events / 1e6 / bench.medianSeconds("record", capture.toString(), "-o", recording, "--force");
        row("Capture text into a recording", "1 million events a second", millions >= 1, "%.2f million", millions);
    }

    private void innerParts() throws RunnerException, IOException {
        InnerParts parts = InnerParts.run();
        double p99Ms = parts.percentile("recordTick", 99) / 1000;
        row("`Recorder`, a tick of 2,000 moves at p99", "under 1 ms", p99Ms < 1, "%.2f ms", p99Ms);
        double allocated = parts.bytesAllocated("recordTickUnsampled");
        row("Its allocation", "under 16 bytes a tick", allocated < 16, "%.1f bytes", allocated);
        double stored = RecorderBenchmark.bytesPerMove();
        row("Its size on disk", "10 bytes a move", stored <= 10, "%.1f bytes", stored);
        bound("A warm tick of `royale` on one thread, decoding included", "%.2f ms", parts.mean("royaleTick") / 1000);
        bound("A warm tick of `crowd`, likewise", "%.2f ms", parts.mean("crowdTick") / 1000);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the tests' only use of its library.
    private void row(String what, String target, boolean met, String format, Object... figures) {
        add(what, target, String.format(Locale.ROOT, format, figures), met ? "yes" : "**no**");
    }

    @SuppressWarnings("AnnotateFormatMethod") // As above.
    private void bound(String what, String format, Object... figures) {
        add(what, "", String.format(Locale.ROOT, format, figures), "");
    }

    private void add(String... cells) {
        table.add("| " + String.join(" | ", cells) + " |");
        System.err.println(table.get(table.size() - 1));
    }
}
