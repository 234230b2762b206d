package dev.repscope.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

/**
 * Times the commands that a what-if takes on a large match, under each replication system. If REPSCOPE_BASELINE names
 * the launcher of another build, that makes the recordings and takes its turn in each round.
 */
public final class WhatIfBenchmark {
    private record Command(String name, Path launcher, List<String> arguments) {}

    private final Bench bench;
    private final Path baseline;
    private final List<Command> commands = new ArrayList<>();

    private WhatIfBenchmark(Bench bench, Path baseline) {
        this.bench = bench;
        this.baseline = baseline;
    }

    /** The argument says how often to run each command. */
    public static void main(String[] args) throws IOException {
        String baseline = System.getenv("REPSCOPE_BASELINE");
        try (Bench bench = new Bench(1)) {
            new WhatIfBenchmark(bench, baseline == null ? null : Path.of(baseline)).measure(Integer.parseInt(args[0]));
        }
    }

    private void measure(int rounds) throws IOException {
        String royale = generate("royale");
        String crowd = generate("crowd");
        addWithBaseline("royale", analyze(royale));
        add("royale under the graph", analyze(royale, "--set", "Replication=Graph"));
        add("royale under Iris", analyze(royale, "--set", "Replication=Iris"));
        add("royale with 5% loss", analyze(royale, "--set", "PktLoss=5"));
        add("royale from a sample of 10", analyze(royale, "--sample", "10"));
        add("royale up to 60 s", analyze(royale, "--to", "60"));
        addWithBaseline("crowd", analyze(crowd));
        addWithBaseline("why", List.of("why", royale, "--actor", "50156", "--connection", "7", "--at", "540"));

        Map<Command, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Command command : commands) {
                double seconds = Bench.secondsFor(() -> bench.run(command.launcher(), "", command.arguments()));
                times.computeIfAbsent(command, first -> new ArrayList<>()).add(seconds);
                System.err.printf(Locale.ROOT, "%6.1f s  %s%n", seconds, command.name());
            }
        }
        times.forEach((command, seconds) -> {
            seconds.sort(null);
            System.out.printf(
                    Locale.ROOT,
                    "%6.1f s (%.1f to %.1f)  %s%n",
                    seconds.get(rounds / 2),
                    seconds.get(0),
                    seconds.get(rounds - 1),
                    command.name());
        });
        System.out.printf(Locale.ROOT, "%6.1f %%  of royale cannot run in parallel%n", 100 * serialShare(royale));
    }

    /** Of the main thread's samples in a run on one thread, those outside anything that more threads would share. */
    private double serialShare(String royale) throws IOException {
        Path profile = bench.file("royale.jfr");
        bench.run(
                Bench.OWN_LAUNCHER,
                "-XX:StartFlightRecording=settings=profile,filename=" + profile,
                analyze(royale, "--threads", "1"));
        List<RecordedEvent> samples = RecordingFile.readAllEvents(profile).stream()
                .filter(event -> event.getEventType().getName().equals("jdk.ExecutionSample"))
                .filter(event -> event.getThread("sampledThread").getJavaName().equals("main"))
                .toList();
        long serial = samples.stream()
                .filter(sample ->
                        sample.getStackTrace().getFrames().stream().noneMatch(frame -> isOf(frame, "Workers")))
                .filter(sample -> !isDecoding(sample.getStackTrace().getFrames()))
                .count();
        return (double) serial / samples.size();
    }

    /** With more threads, {@code ReadAhead} does this. */
    private static boolean isDecoding(List<RecordedFrame> frames) {
        return frames.stream().anyMatch(frame -> isOf(frame, "Playback"))
                && frames.stream().noneMatch(frame -> isOf(frame, "Server"));
    }

    private static boolean isOf(RecordedFrame frame, String className) {
        return frame.getMethod().getType().getName().endsWith("." + className);
    }

    private String generate(String scenario) {
        String recording = bench.file(scenario).toString();
        bench.run(baseline == null ? Bench.OWN_LAUNCHER : baseline, "", List.of("generate", scenario, "-o", recording));
        return recording;
    }

    private List<String> analyze(String recording, String... options) {
        String report = bench.file("report-" + commands.size()).toString();
        return Stream.concat(Stream.of("analyze", recording, "-o", report), Stream.of(options))
                .toList();
    }

    private void add(String name, List<String> arguments) {
        commands.add(new Command(name, Bench.OWN_LAUNCHER, arguments));
    }

    private void addWithBaseline(String name, List<String> arguments) {
        if (baseline != null) {
            // A report of its own, since neither build may replace the other's files.
            List<String> apart = arguments.stream()
                    .map(word -> word.replace("report-", "baseline-"))
                    .toList();
            commands.add(new Command(name + ", baseline", baseline, apart));
        }
        add(name, arguments);
    }
}
