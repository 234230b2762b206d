package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Run;
import dev.repscope.event.InputException;
import dev.repscope.report.SummaryJson;
import dev.repscope.report.whatif.CheckTable;
import dev.repscope.report.whatif.JUnitXml;
import dev.repscope.report.whatif.SummaryMetrics;
import dev.repscope.settings.IniText;
import dev.repscope.text.Json;
import dev.repscope.whatif.Outcome;
import dev.repscope.whatif.budget.Budget;
import dev.repscope.whatif.budget.Check;
import dev.repscope.whatif.budget.Metrics;
import dev.repscope.whatif.budget.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Holds a match to budgets, and exits with 1 if one is broken.",
        footer = {
            "repscope check match --budget saturatedTicks:max=0 --budget peakBytesPerSecond:max=40000",
            "repscope check match --baseline main/summary.json --budget bytesPerConnectionSecond:max=+5pct --junit net.xml"
        })
final class CheckCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(
            names = "--budget",
            paramLabel = "METRIC:max=N",
            description =
                    "A budget, with :max= or :min= (also <= or >=). Repeat it. METRIC is a count of the summary's totals, classes.NAME.FIELD (* allowed),"
                            + " server.FIELD, findings.SEVERITY, findings.ID, connections, bytesPerConnectionSecond, p95BytesPerSecond, peakBytesPerSecond or"
                            + " saturatedShare. PerConnectionSecond after a count gives its rate."
                            + " With --baseline, N may be +5pct, baseline or baseline+10.")
    List<String> budgetTexts = new ArrayList<>();

    @Option(
            names = "--budgets",
            paramLabel = "FILE",
            description = "A file of budgets, one a line; # starts a comment.")
    List<Path> budgetFiles = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "SUMMARY",
            description = "An earlier summary.json, or the folder that holds it.")
    @Nullable
    Path baseline;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Write JUnit XML, with a test for each budget and one for completeness.")
    @Nullable
    Path junit;

    @Option(names = "--markdown", paramLabel = "FILE", description = "Write a Markdown table, for a pull request.")
    @Nullable
    Path markdown;

    @Option(
            names = "--summary",
            paramLabel = "FILE",
            description = "Write this match's summary.json, to be a later baseline.")
    @Nullable
    Path summary;

    @Option(names = "--force", description = OutputFiles.FORCE)
    boolean force;

    @Mixin
    final RunOptions runOptions = new RunOptions();

    @Mixin
    final ConnectionOptions connections = new ConnectionOptions();

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        List<Budget> budgets = budgets();
        Path baselineFile =
                baseline != null && Files.isDirectory(baseline) ? baseline.resolve(SummaryJson.NAME) : baseline;
        Metrics earlier = baselineFile == null ? null : metricsIn(baselineFile);
        Run run = runOptions.run();
        List<Path> inputs = new ArrayList<>(runOptions.settings.inputsWith(input));
        inputs.addAll(budgetFiles);
        Stream.ofNullable(baselineFile).forEach(inputs::add);
        try (OutputFiles files = new OutputFiles(inputs, force)) {
            files.reserve(junit);
            files.reserve(markdown);
            files.reserve(summary);
            Outcome outcome = replay(run, terminal);
            byte[] json = Json.document(SummaryJson.of(outcome.diagnosis()));
            Metrics metrics = SummaryMetrics.read(new ByteArrayInputStream(json));
            List<String> caveats =
                    new ArrayList<>(Check.demotionsIn(outcome.diagnosis().findings()));
            caveats.addAll(outcome.warnings());
            Check check = Check.of(budgets, metrics, earlier, caveats);
            files.put(junit, JUnitXml.of(check).getBytes(UTF_8));
            files.put(markdown, CheckTable.markdown(check).getBytes(UTF_8));
            files.put(summary, json);
            files.commit();
            print(check, outcome.analysis(), terminal);
            return check.count(Verdict.Ruling.BROKEN) > 0 ? ExitCode.BUDGET_BROKEN : ExitCode.done(metrics.complete());
        }
    }

    private List<Budget> budgets() {
        List<Budget> budgets = new ArrayList<>();
        budgetFiles.forEach(file -> budgets.addAll(Budget.parseAll(IniText.read(file), file.toString())));
        budgetTexts.forEach(text -> budgets.add(Budget.parse(text)));
        if (budgets.isEmpty()) {
            throw new InputException("there is no budget to check; give one, such as --budget saturatedTicks:max=0");
        }
        for (Budget budget : budgets) {
            if (budget.isRelative() && baseline == null) {
                throw new InputException(
                        budget.text() + " is relative to a baseline; give one with --baseline SUMMARY");
            }
        }
        return budgets;
    }

    private static Metrics metricsIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return SummaryMetrics.read(in);
        } catch (InputException e) {
            throw e.at(file.toString());
        }
    }

    private Outcome replay(Run run, Terminal terminal) throws IOException {
        try (Input opened = runOptions.withProject(inputOptions.open(input, terminal), terminal);
                Progress progress = terminal.progress("Replaying")) {
            return WhatIfOptions.replaysOf(opened, progress::update).one(connections.limit(run, opened));
        }
    }

    private static void print(Check check, Analysis analysis, Terminal terminal) {
        Table table = new Table().alignRight(2, 3, 4, 5);
        CheckTable.rows(check).forEach(row -> table.row(row.toArray(String[]::new)));
        terminal.print(table);
        CheckTable.notes(check).forEach(terminal::println);
        CaveatText.lines(analysis).forEach(terminal::println);
        List<String> toldInBrief =
                analysis.caveats().stream().skip(analysis.graveCaveats().size()).toList();
        check.warnings().stream()
                .filter(warning -> !toldInBrief.contains(warning))
                .forEach(terminal::warn);
        // Last, where a long log is read first.
        check.doubts().forEach(doubt -> terminal.warn(doubt.sentence()));
        terminal.println();
        terminal.println(check.matchName() + ": " + check.headline());
    }
}
