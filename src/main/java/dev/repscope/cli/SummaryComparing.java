package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.fleet.DiskStore;
import dev.repscope.fleet.FileContent;
import dev.repscope.fleet.HeapBudget;
import dev.repscope.fleet.MatchSummary;
import dev.repscope.fleet.MatchSummary.Part;
import dev.repscope.fleet.SummaryComparison;
import dev.repscope.fleet.SummaryFormat;
import dev.repscope.recording.Recording;
import dev.repscope.report.SummaryJson;
import dev.repscope.report.whatif.WhatIfReport;
import dev.repscope.text.Units;
import dev.repscope.whatif.Shift;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** {@code compare} where a side is a summary. A side that is a match is summarized first. */
final class SummaryComparing {
    private static final int SHOWN = 8;

    private final SummaryOptions options;
    private final boolean force;
    private final Terminal terminal;

    SummaryComparing(WhatIfOptions options, Terminal terminal) {
        this.options = new SummaryOptions(options.runOptions, options.inputOptions);
        this.force = options.force;
        this.terminal = terminal;
    }

    /** A report's folder stands for its summary. */
    static boolean isSummary(String argument) throws IOException {
        return FileContent.of(new DiskStore(), fileOf(argument)) == FileContent.SUMMARY;
    }

    ExitCode run(String before, String after, Path output) throws IOException {
        if (before.equals(Matches.STANDARD_INPUT) || after.equals(Matches.STANDARD_INPUT)) {
            throw new InputException("a summary cannot be compared with standard input; give a file");
        }
        if (isSummary(before) && isSummary(after) && !options.arguments().isEmpty()) {
            throw new InputException(
                    "a summary cannot be replayed, so " + options.arguments().get(0) + " needs the match itself");
        }
        try (OutputFiles files =
                new OutputFiles(options.runOptions.settings.inputsWith(fileOf(before), fileOf(after)), force)) {
            WhatIfReport report = new WhatIfReport(files.folder(output, WhatIfReport.OF_COMPARE), terminal::warn);
            SummaryComparison comparison = new SummaryComparison(summaryOf(before), summaryOf(after));
            Path page = report.write(comparison);
            files.commit();
            print(comparison);
            terminal.println("Report: " + page);
            return ExitCode.done(
                    comparison.before().isComplete() && comparison.after().isComplete());
        }
    }

    private static String fileOf(String argument) {
        Path path = Path.of(argument);
        boolean isReport = Files.isRegularFile(path.resolve(SummaryJson.NAME)) && !Recording.isRecording(path);
        return isReport ? path.resolve(SummaryJson.NAME).toString() : argument;
    }

    private MatchSummary summaryOf(String argument) throws IOException {
        if (isSummary(argument)) {
            return SummaryFormat.read(new DiskStore(), fileOf(argument));
        }
        MatchSummary.Provenance provenance = new MatchSummary.Provenance(argument, options.arguments(), "");
        MatchSummary summary = HeapBudget.OF_THIS_PROCESS.run(heap -> options.summarize(argument, provenance, heap));
        summary.warnings().forEach(terminal::warn);
        return summary;
    }

    private void print(SummaryComparison comparison) {
        comparison.notices().forEach(terminal::println);
        terminal.println(comparison.name());
        Table totals = new Table("Measure", "Before", "After", "Change").alignRight(1, 2, 3);
        for (Shift shift : comparison.totals()) {
            totals.row(
                    SummaryComparison.labelOf(shift),
                    shift.measure().format(shift.before()),
                    shift.measure().format(shift.after()),
                    shift.percent());
        }
        terminal.println();
        terminal.print(totals);
        print(
                "Classes that moved:",
                comparison.movedClasses(),
                shift -> rowOf(String.valueOf(shift.className()), shift));
        print(
                "Properties and RPCs that moved:",
                comparison.movedMembers(),
                member -> rowOf(member.label(), member.bytes()));
        print("Settings and declarations that differ:", comparison.declarationsChanged(), change ->
                new String[] {change});
        print("Findings that are new or more severe:", comparison.appeared(), SummaryComparing::rowOf);
        print("Findings that are gone or less severe:", comparison.went(), SummaryComparing::rowOf);
        terminal.println();
        terminal.println(SummaryComparison.TWO_MATCHES);
        terminal.println();
    }

    private <T> void print(String heading, List<T> items, Function<T, String[]> row) {
        if (items.isEmpty()) {
            return;
        }
        Table table = new Table();
        items.stream().limit(SHOWN).map(row).forEach(table::row);
        terminal.println();
        terminal.println(heading);
        terminal.print(table);
        if (items.size() > SHOWN) {
            terminal.println("and " + Units.count(items.size() - SHOWN) + " more in the report");
        }
    }

    private static String[] rowOf(String name, Shift bytes) {
        return new String[] {
            name, Units.number(bytes.before()) + " -> " + Units.number(bytes.after()) + " B/s", bytes.percent()
        };
    }

    private static String[] rowOf(Part finding) {
        return new String[] {finding.text("severity"), finding.text("id"), finding.text("title")};
    }
}
