package dev.repscope.cli;

import dev.repscope.analysis.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        description = "Replays a match and writes its report, charts, summary and tables.",
        footer = {
            "repscope analyze Match.replay",
            "repscope analyze match --connection Raven --from 1:00 --to 1:30",
            "repscope analyze match --ini Config --set RelevantTimeout=2 -o short-timeout"
        })
final class AnalyzeCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write (default: reports/<name>).")
    @Nullable
    Path output;

    @Mixin
    final AnalyzeOptions analyzeOptions = new AnalyzeOptions();

    @Mixin
    final SampleOptions sample = new SampleOptions();

    @Mixin
    final ConnectionOptions connections = new ConnectionOptions();

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        Run run = sample.limit(analyzeOptions.runOptions.run());
        try (Input opened = analyzeOptions.runOptions.withProject(inputOptions.open(input, terminal), terminal)) {
            Path folder = output != null ? output : Path.of("reports", opened.folderName());
            return analyzeOptions.analyze(
                    opened, inputOptions.arguments(), connections.limit(run, opened), folder, terminal);
        }
    }
}
