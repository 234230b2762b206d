package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.event.InputException;
import dev.repscope.findings.ShellCommand;
import dev.repscope.report.whatif.WhatIfReport;
import dev.repscope.text.Units;
import dev.repscope.whatif.Replays;
import dev.repscope.whatif.tune.Aim;
import dev.repscope.whatif.tune.Goal;
import dev.repscope.whatif.tune.Limit;
import dev.repscope.whatif.tune.Tuner;
import dev.repscope.whatif.tune.Tuning;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tune",
        description = "Searches for better settings within limits on their side effects, and proves them by replay.",
        footer = {
            "repscope tune match -o tuned",
            "repscope tune match --max-staleness BP_Npc=0.3 --min-pop-in BP_Vehicle=20000 --keep BP_Boss"
        })
final class TuneCommand implements Subcommand {
    private static final double MAX_SECONDS = 1e6;

    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write (default: reports/tune).")
    Path output = Path.of("reports", "tune");

    @Option(
            names = "--aim",
            paramLabel = "AIM",
            description =
                    "Which cost comes first: saturation, bytes or work (default: saturation, and then the others in that order).")
    Aim aim = Aim.SATURATION;

    @Option(
            names = "--max-staleness",
            paramLabel = "[CLASS=]S",
            description = "The most seconds that 95%% of a class's changes may wait (default: 0.15). Repeat it.")
    List<String> maxStaleness = new ArrayList<>();

    @Option(
            names = "--min-pop-in",
            paramLabel = "[CLASS=]CM",
            description =
                    "The least distance at which 95%% of a class's actors must appear (default: 10000, or three quarters of its cull distance if that is more). Repeat it.")
    List<String> minPopIn = new ArrayList<>();

    @Option(names = "--keep", paramLabel = "CLASS", description = "A class to leave alone, * allowed. Repeat it.")
    List<String> kept = new ArrayList<>();

    @Option(names = "--player-pawns", description = "Allow changes to the classes of players' own pawns.")
    boolean playerPawns;

    @Option(
            names = "--time",
            paramLabel = "S",
            converter = TimeConverter.class,
            description = "Stop searching after about so many seconds, and prove what was found (default: 300).")
    double seconds = 300;

    @Mixin
    final WhatIfOptions options = new WhatIfOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new InputException(
                    "--time is " + seconds + "; expected seconds above 0, up to " + Units.number(MAX_SECONDS));
        }
        Goal goal = new Goal(
                aim, limits("--max-staleness", maxStaleness), limits("--min-pop-in", minPopIn), playerPawns, kept);
        Run base = options.runOptions.runOfMany();
        ShellCommand proof = proof(base, input, output);
        try (Input opened = options.open(input, terminal)) {
            return options.writeInto(output, WhatIfReport.OF_TUNE, List.of(opened), terminal, report -> {
                try (Progress progress = terminal.progress("Searching")) {
                    Replays replays = WhatIfOptions.replaysOf(opened, done -> progress.update((long) done, "replays"));
                    Tuning tuning = Tuner.tune(replays, base, goal, Duration.ofMillis(Math.round(seconds * 1000)));
                    Path page = report.write(
                            tuning, proof(base, Input.fullArgument(input), Path.of(Input.fullPath(output))));
                    return () -> {
                        TuningText.print(tuning, proof, page, terminal);
                        return ExitCode.done(tuning.comparison().isComplete());
                    };
                }
            });
        }
    }

    private static List<Limit> limits(String option, List<String> texts) {
        try {
            return texts.stream().map(Limit::parse).toList();
        } catch (InputException e) {
            throw e.at(option);
        }
    }

    /** The ini holds the user's own settings too, so it stands in for every --ini and --set, though not for a project. */
    private ShellCommand proof(Run run, String match, Path folder) {
        List<String> words = new ArrayList<>(List.of(
                "analyze",
                match,
                "--ini",
                folder.resolve(WhatIfReport.TUNED_INI).toString()));
        words.addAll(options.runOptions.settings.projectArguments());
        words.addAll(options.inputOptions.arguments());
        if (run.seed() != Run.DEFAULT_SEED) {
            words.addAll(List.of("--seed", Long.toString(run.seed())));
        }
        if (run.window().fromSeconds() > 0) {
            words.addAll(List.of("--from", Double.toString(run.window().fromSeconds())));
        }
        if (Double.isFinite(run.window().toSeconds())) {
            words.addAll(List.of("--to", Double.toString(run.window().toSeconds())));
        }
        // Left to its default, the proof could replace the report that it is to be held against.
        words.addAll(List.of("-o", folder.resolve("proof").toString()));
        return ShellCommand.of(words);
    }
}
