package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.event.InputException;
import dev.repscope.report.whatif.WhatIfReport;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Shows before and after: one match under two settings, two matches, or two summaries.",
        footer = {
            "repscope compare match --with BP_Npc:NetUpdateFrequency=10 -o slower-npcs",
            "repscope compare last-week this-week -o builds"
        })
final class CompareCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OTHER",
            description = "A second match, which is the after. Either may be a summary.json.")
    @Nullable
    String other;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write (default: reports/compare).")
    Path output = Path.of("reports", "compare");

    @Option(
            names = "--with",
            paramLabel = "K=V",
            description = "A setting for the after alone. Repeat it. --ini and --set apply to both sides.")
    List<String> assignments = new ArrayList<>();

    @Mixin
    final SampleOptions sample = new SampleOptions();

    @Mixin
    final ConnectionOptions connections = new ConnectionOptions();

    @Mixin
    final WhatIfOptions options = new WhatIfOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        if (other == null && assignments.isEmpty()) {
            throw new InputException("there is nothing to compare with; give --with K=V, or a second match");
        }
        if (input.equals(Matches.STANDARD_INPUT) && input.equals(other)) {
            throw new InputException("standard input can hold only one of the two matches");
        }
        if (SummaryComparing.isSummary(input) || (other != null && SummaryComparing.isSummary(other))) {
            if (other == null || !assignments.isEmpty() || !connections.wanted.isEmpty() || sample.size != null) {
                throw new InputException(
                        "a summary cannot be replayed, so --with, --connection and --sample need the match itself");
            }
            return new SummaryComparing(options, terminal).run(input, other, output);
        }
        Run before = sample.limit(options.runOptions.run());
        Run after = changed(before);
        try (Input first = options.open(input, terminal);
                Input second = other == null ? null : options.open(other, terminal)) {
            List<Input> matches = second == null ? List.of(first) : List.of(first, second);
            return options.writeInto(output, WhatIfReport.OF_COMPARE, matches, terminal, report -> {
                // The after goes first, since only it can hold a --with that matches no class.
                Outcome is = replay(second == null ? first : second, after, "Replaying the after", terminal);
                Comparison comparison =
                        new Comparison(replay(first, before, "Replaying the before", terminal), is, second == null);
                Path page = report.write(comparison);
                return () -> tell(comparison, page, terminal);
            });
        }
    }

    private Run changed(Run before) {
        Run after = before;
        for (String assignment : assignments) {
            after = after.with(assignment, "--with");
        }
        return after;
    }

    private Outcome replay(Input match, Run run, String label, Terminal terminal) {
        try (Progress progress = terminal.progress(label)) {
            return WhatIfOptions.replaysOf(match, progress::update).one(connections.limit(run, match));
        } catch (InputException e) {
            throw other == null ? e : e.at(match.argument());
        }
    }

    private static ExitCode tell(Comparison comparison, Path page, Terminal terminal) {
        comparison.notices().forEach(terminal::println);
        terminal.println(comparison.name());
        comparison.changedSettings().forEach(change -> terminal.println("  " + change));
        ComparisonText text = new ComparisonText(comparison, terminal);
        text.printTotals();
        text.printHazards();
        text.printClasses();
        text.printMembers();
        text.printFindings();
        text.printCaveats();
        terminal.println("Report: " + page);
        return ExitCode.done(comparison.isComplete());
    }
}
