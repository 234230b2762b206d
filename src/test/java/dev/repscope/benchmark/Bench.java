package dev.repscope.benchmark;

import dev.repscope.event.EventSource;
import dev.repscope.recording.RecordingWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Makes workloads in a folder, and times whole processes on them through the launcher, in a 512 MB heap. */
final class Bench implements AutoCloseable {
    /** {@code digests} are of the files written, by name. */
    record Result(double seconds, long pageBytes, Map<String, String> digests) {}

    static final Path OWN_LAUNCHER =
            Path.of(System.getProperty("os.name").startsWith("Windows") ? "repscope.cmd" : "repscope");

    private final Scratch scratch = Scratch.create();
    private final int runs;

    Bench(int runs) throws IOException {
        this.runs = runs;
        // The first run builds the jar and the class-data archive.
        run(List.of("--version"));
    }

    static double secondsFor(Runnable work) {
        long startNanos = System.nanoTime();
        work.run();
        return (System.nanoTime() - startNanos) / 1e9;
    }

    static double median(int runs, DoubleSupplier measure) {
        return DoubleStream.generate(measure).limit(runs).sorted().toArray()[runs / 2];
    }

    Path file(String name) {
        return scratch.file(name);
    }

    static void record(EventSource match, Path folder) {
        try (RecordingWriter writer = RecordingWriter.create(folder, true)) {
            match.playInto(writer);
        }
    }

    Path record(String name, EventSource match) {
        record(match, file(name));
        return file(name);
    }

    double medianSeconds(String... arguments) {
        return median(runs, () -> secondsFor(() -> run(List.of(arguments))));
    }

    Result analyze(Path input, String... options) {
        return analyze(runs, input, options);
    }

    Result analyzeOnce(Path input) {
        return analyze(1, input);
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }

    private Result analyze(int times, Path input, String... options) {
        Path report = file("report");
        List<String> arguments = new ArrayList<>(List.of("analyze", input.toString(), "-o", report.toString()));
        arguments.addAll(List.of(options));
        double seconds = median(times, () -> secondsFor(() -> run(arguments)));
        try (Stream<Path> files = Files.list(report)) {
            Map<String, String> digests = new TreeMap<>();
            for (Path file : files.toList()) {
                byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
                digests.put(file.getFileName().toString(), HexFormat.of().formatHex(digest));
            }
            return new Result(seconds, Files.size(report.resolve("report.html")), digests);
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private void run(List<String> arguments) {
        run(OWN_LAUNCHER, "", arguments);
    }

    void run(Path launcher, String javaOptions, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(launcher.toAbsolutePath().toString()));
        command.addAll(arguments);
        Path log = file("output.txt");
        ProcessBuilder process =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        process.environment().merge("REPSCOPE_OPTS", "-Xmx512m " + javaOptions, (given, heap) -> given + " " + heap);
        try {
            if (process.start().waitFor() != 0) {
                throw new IllegalStateException(command + " failed: " + Files.readString(log));
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
