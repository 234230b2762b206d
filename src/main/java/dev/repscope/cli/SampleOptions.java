package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.event.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that trades an exact result for a quick one. */
final class SampleOptions {
    @Option(
            names = "--sample",
            paramLabel = "N",
            description =
                    "Replay only N connections, chosen by --seed, and estimate the rest. Try 10 on a large match.")
    @Nullable
    Integer size;

    Run limit(Run run) {
        if (size == null) {
            return run;
        }
        if (size < 1) {
            throw new InputException("--sample is " + size + "; expected 1 or more connections");
        }
        return run.sampling(size);
    }
}
