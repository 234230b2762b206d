package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.event.InputException;
import dev.repscope.event.Source;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import dev.repscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Generates, records and analyzes a match with the common kinds of problem.",
        footer = "repscope demo")
final class DemoCommand implements Subcommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write the report, with the match in DIR/recording (default: reports/demo).")
    Path output = Path.of("reports", "demo");

    @Mixin
    final AnalyzeOptions analyzeOptions = new AnalyzeOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        Run run = analyzeOptions.runOptions.run();
        Path folder = output.resolve("recording");
        try (RecordingWriter writer = RecordingWriter.create(folder, holdsEarlierDemo(folder))) {
            Scenario.ARENA
                    .source(Scenario.ARENA.defaultSeconds(), Scenario.DEFAULT_SEED)
                    .playInto(writer);
        }
        try (Input input = analyzeOptions.runOptions.withProject(
                new Input(Recording.open(folder), folder.toString(), null), terminal)) {
            return analyzeOptions.analyze(input, List.of(), run, output, terminal);
        }
    }

    /** Only a match that can be generated again may be replaced. */
    private static boolean holdsEarlierDemo(Path folder) {
        if (!Recording.isRecording(folder)) {
            return false;
        }
        try (Recording recording = Recording.open(folder)) {
            Source source = recording.session().source();
            if (source == null || !source.kind().equals(Source.GENERATED)) {
                throw new InputException(
                        folder + " holds a recording that the demo would replace; give -o another folder");
            }
            return true;
        }
    }
}
