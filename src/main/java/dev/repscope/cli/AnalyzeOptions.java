package dev.repscope.cli;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSource;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import dev.repscope.report.CsvTables;
import dev.repscope.report.OutputFolder;
import dev.repscope.report.Report;
import dev.repscope.traffic.MatchObserver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The main job and its options, which {@code analyze} and {@code demo} share. */
final class AnalyzeOptions {
    enum Tables {
        ALL,
        NONE
    }

    @Mixin
    final RunOptions runOptions = new RunOptions();

    @Option(
            names = "--tables",
            paramLabel = "all|none",
            description = "Whether to write the CSV tables (default: all).")
    Tables tables = Tables.ALL;

    @Option(names = "--excel", description = OutputFiles.EXCEL)
    boolean excel;

    @Option(names = "--force", description = OutputFiles.FORCE)
    boolean force;

    @Option(names = "--open", description = "Show the report in the browser.")
    boolean open;

    ExitCode analyze(Input input, List<String> inputOptions, Run run, Path output, Terminal terminal)
            throws IOException {
        SettingsOptions.printWarnings(run.layers().resolve(input.session()), terminal);
        try (OutputFiles files = new OutputFiles(runOptions.settings.inputsWith(input.argument()), force)) {
            OutputFolder folder = files.folder(output, tables == Tables.ALL ? CsvTables.NAMES : List.of());
            return analyze(input, inputOptions, input.bind(run), folder, terminal);
        }
    }

    private ExitCode analyze(Input input, List<String> inputOptions, Run run, OutputFolder folder, Terminal terminal)
            throws IOException {
        try (CsvTables csv = tables == Tables.ALL ? new CsvTables(folder, excel) : null) {
            Report report = new Report(folder, run);
            Rows rows = report.rowsWith(csv != null ? csv : Rows.NONE);
            Diagnosis diagnosis = diagnose(input, run, rows, report.observers(), terminal);
            diagnosis.analysis().settings().classWarnings().forEach(warning -> terminal.warn(warning.message()));
            if (csv != null) {
                csv.finish(diagnosis.analysis());
            }
            List<String> arguments = Stream.of(
                            List.of(Input.fullArgument(input.argument())), inputOptions, runOptions.arguments())
                    .flatMap(List::stream)
                    .toList();
            report.write(diagnosis, arguments, terminal::warn);
            folder.commit();
            if (csv == null && CsvTables.NAMES.stream().map(folder::pathOf).anyMatch(Files::exists)) {
                terminal.warn("the CSV tables in " + folder.pathOf("") + " are from an earlier run");
            }
            SummaryText.print(diagnosis, folder.pathOf(Report.PAGE), terminal);
            if (open) {
                Browser.show(folder.pathOf(Report.PAGE), terminal);
            }
            return ExitCode.done(diagnosis.analysis().match().complete());
        }
    }

    private static Diagnosis diagnose(
            Input input, Run run, Rows rows, List<MatchObserver> observers, Terminal terminal) {
        try (Diagnoser diagnoser = new Diagnoser(input.name(), input.session(), run, rows, observers);
                Progress progress = terminal.progress("Replaying")) {
            EventSource match = input.sourceFor(run, progress::update);
            match.playInto(diagnoser.sink());
            return diagnoser.result(match);
        }
    }
}
