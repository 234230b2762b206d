package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.InputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that replays a match. */
final class RunOptions {
    private static final int MAX_THREADS = 256;

    /** A tick's turns are too short to share out among more. */
    private static final int MAX_DEFAULT_THREADS = 8;

    @Mixin
    final SettingsOptions settings = new SettingsOptions();

    @Option(names = "--from", paramLabel = "S", description = "Count from this second. The replay starts at 0 anyway.")
    double fromSeconds = Window.WHOLE.fromSeconds();

    @Option(names = "--to", paramLabel = "S", description = "Count up to this second, which is left out.")
    double toSeconds = Window.WHOLE.toSeconds();

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the engine's random delays (default: 1).")
    long seed = Run.DEFAULT_SEED;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads to use (default: one a core, up to 8). Results never depend on it.")
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_DEFAULT_THREADS);

    /** Reads the ini files, so call it once, and before any long work. */
    Run run() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new InputException("--threads is " + threads + "; expected 1 to " + MAX_THREADS);
        }
        return new Run(settings.layers(), new Window(fromSeconds, toSeconds), seed, threads);
    }

    /** The options that another command needs to replay the match in the same way. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();
        settings.iniFiles.forEach(file -> words.addAll(List.of("--ini", file.toString())));
        settings.assignments.forEach(assignment -> words.addAll(List.of("--set", assignment)));
        if (seed != Run.DEFAULT_SEED) {
            words.addAll(List.of("--seed", Long.toString(seed)));
        }
        return words;
    }
}
