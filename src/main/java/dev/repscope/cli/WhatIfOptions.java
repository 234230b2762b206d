package dev.repscope.cli;

import dev.repscope.report.OutputFolder;
import dev.repscope.report.whatif.WhatIfReport;
import dev.repscope.whatif.Replays;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;

/** The options that compare, sweep and tune share, and what they do alike. */
final class WhatIfOptions {
    /** Replays a match and stages its files. It returns how to tell the result, once they are in place. */
    @FunctionalInterface
    interface Job {
        Supplier<ExitCode> run(WhatIfReport report) throws IOException;
    }

    @Mixin
    final RunOptions runOptions = new RunOptions();

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    /** {@code progress} hears how many replays are done. */
    static Replays replaysOf(Input input, DoubleConsumer progress) {
        return new Replays(input.name(), input.recording().session(), input.recording()::playInto, progress);
    }

    /** Opens the folder first, so that one that cannot be written is found out before the long work. */
    @SuppressWarnings("try") // The hook needs no more than to be there.
    static ExitCode writeInto(Path output, Terminal terminal, Job job) throws IOException {
        try (OutputFolder folder = new OutputFolder(output);
                OnInterrupt cleanUp = new OnInterrupt(folder::close)) {
            Supplier<ExitCode> telling = job.run(new WhatIfReport(folder, terminal::warn));
            folder.commit();
            return telling.get();
        }
    }
}
