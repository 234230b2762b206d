package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import dev.repscope.fleet.HeapBudget;
import dev.repscope.fleet.MatchSummary;
import dev.repscope.fleet.SummaryFormat;
import dev.repscope.report.SummaryJson;
import dev.repscope.text.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** The options that decide what is in a match's summary, and the one way to make it. */
final class SummaryOptions {
    private static final String WARNING = "warning: ";

    @Mixin
    final RunOptions runOptions;

    @Mixin
    final InputOptions inputOptions;

    SummaryOptions() {
        this(new RunOptions(), new InputOptions());
    }

    SummaryOptions(RunOptions runOptions, InputOptions inputOptions) {
        this.runOptions = runOptions;
        this.inputOptions = inputOptions;
    }

    /** The options again from their {@link #arguments}, for another thread or machine. */
    static SummaryOptions parse(List<String> arguments) {
        SummaryOptions options = new SummaryOptions();
        new CommandLine(options).setExpandAtFiles(false).parseArgs(arguments.toArray(String[]::new));
        return options;
    }

    List<String> arguments() {
        return Stream.of(inputOptions.arguments(), runOptions.arguments(), runOptions.windowArguments())
                .flatMap(List::stream)
                .toList();
    }

    /** Replays a match on the caller's thread. Its warnings go into the summary, since many matches share them. */
    MatchSummary summarize(String match, MatchSummary.Provenance provenance, HeapBudget.Claim heap) throws IOException {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), said, UTF_8, false);
        Run asGiven = runOptions.run().onThreads(1);
        try (Input input = runOptions.withProject(inputOptions.open(match, terminal), terminal)) {
            Run run = input.bind(asGiven);
            heap.growFor(run.scaled(sink -> input.playInto(sink, done -> {})));
            SettingsOptions.printWarnings(run.layers().resolve(input.session()), terminal);
            Diagnosis diagnosis = diagnose(input, run);
            diagnosis.analysis().settings().classWarnings().forEach(warning -> terminal.warn(warning.message()));
            List<String> warnings = said.toString(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(WARNING))
                    .map(line -> line.substring(WARNING.length()))
                    .toList();
            return SummaryFormat.of(
                    Json.document(SummaryJson.of(diagnosis)), diagnosis.analysis(), warnings, provenance);
        }
    }

    private static Diagnosis diagnose(Input input, Run run) {
        try (Diagnoser diagnoser = new Diagnoser(input.name(), input.session(), run, Rows.NONE, List.of())) {
            input.playInto(diagnoser.sink(), done -> {});
            return diagnoser.result();
        }
    }
}
