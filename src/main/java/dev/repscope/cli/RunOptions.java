package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.InputException;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that replays a match. */
final class RunOptions {
    private static final int MAX_THREADS = 256;
    private static final int PROJECT_LINES_SHOWN = 5;

    @Mixin
    final SettingsOptions settings = new SettingsOptions();

    @Option(
            names = "--from",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Count from this time, such as 72 or 1:12. The replay starts at 0 anyway.")
    double fromSeconds = Window.WHOLE.fromSeconds();

    @Option(
            names = "--to",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Count up to this time, which is left out.")
    double toSeconds = Window.WHOLE.toSeconds();

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the engine's random delays (default: 1).")
    long seed = Run.DEFAULT_SEED;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads to use (default: one a core, up to 8 a replay). Results never depend on it.")
    @Nullable
    Integer givenThreads;

    /** Reads the ini files, so call it once, and before any long work. */
    Run run() {
        return run(Run.MAX_USEFUL_THREADS);
    }

    /** In place of {@link #run()}, for replays that are made side by side and so can use every core. */
    Run runOfMany() {
        return run(MAX_THREADS);
    }

    /** Lays any {@code --project} over a match, and says in brief what that changes and what cannot be applied. */
    Input withProject(Input match, Terminal terminal) {
        settings.withProject(match).overlay().ifPresent(overlay -> {
            printFirst(overlay.changes(), terminal::note);
            printFirst(overlay.notes(), terminal::warn);
        });
        return match;
    }

    static int coresUpTo(int most) {
        return Math.min(Runtime.getRuntime().availableProcessors(), most);
    }

    private static void printFirst(List<String> lines, Consumer<String> printer) {
        lines.stream().limit(PROJECT_LINES_SHOWN).forEach(printer);
        if (lines.size() > PROJECT_LINES_SHOWN) {
            printer.accept("and " + Units.count(lines.size() - PROJECT_LINES_SHOWN)
                    + " more, which the settings command lists");
        }
    }

    private Run run(int mostByDefault) {
        int threads = givenThreads != null ? givenThreads : coresUpTo(mostByDefault);
        if (threads < 1 || threads > MAX_THREADS) {
            throw new InputException("--threads is " + threads + "; expected 1 to " + MAX_THREADS);
        }
        return new Run(settings.layers(), new Window(fromSeconds, toSeconds), seed, threads);
    }

    /** The options that another command needs to replay the match in the same way. */
    List<String> arguments() {
        List<String> words = settings.arguments();
        if (seed != Run.DEFAULT_SEED) {
            words.addAll(List.of("--seed", Long.toString(seed)));
        }
        return words;
    }

    /** The options that make another command count the same part of the match. */
    List<String> windowArguments() {
        List<String> words = new ArrayList<>();
        words.addAll(fromSeconds > 0 ? List.of("--from", Decimals.spell(fromSeconds)) : List.of());
        words.addAll(Double.isFinite(toSeconds) ? List.of("--to", Decimals.spell(toSeconds)) : List.of());
        return words;
    }
}
