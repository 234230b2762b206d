package dev.repscope.cli;

import dev.repscope.report.whatif.WhatIfReport;
import dev.repscope.whatif.Replays;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that compare, sweep and tune share, and what they do alike. */
final class WhatIfOptions {
    /** Replays a match and stages its files. It returns how to tell the result, once they are in place. */
    @FunctionalInterface
    interface Job {
        Supplier<ExitCode> run(WhatIfReport report) throws IOException;
    }

    @Option(names = "--force", description = OutputFiles.FORCE)
    boolean force;

    @Mixin
    final RunOptions runOptions = new RunOptions();

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    Input open(String argument, Terminal terminal) throws IOException {
        return runOptions.withProject(inputOptions.open(argument, terminal), terminal);
    }

    /** {@code progress} hears how many replays are done. */
    static Replays replaysOf(Input input, DoubleConsumer progress) {
        return new Replays(input.name(), input.session(), input::playInto, progress);
    }

    /** Opens the folder first, so that one that cannot be written is found out before the long work. */
    ExitCode writeInto(Path output, List<String> names, List<Input> matches, Terminal terminal, Job job)
            throws IOException {
        String[] arguments = matches.stream().map(Input::argument).toArray(String[]::new);
        try (OutputFiles files = new OutputFiles(runOptions.settings.inputsWith(arguments), force)) {
            Supplier<ExitCode> telling = job.run(new WhatIfReport(files.folder(output, names), terminal::warn));
            files.commit();
            return telling.get();
        }
    }
}
