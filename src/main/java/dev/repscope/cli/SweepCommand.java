package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.report.whatif.WhatIfReport;
import dev.repscope.text.Units;
import dev.repscope.whatif.Axis;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Sweep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sweep",
        description = "Replays a match over the values of one setting, for curves, or of two, for heat maps.",
        footer = {
            "repscope sweep match --vary RelevantTimeout=1..10:1 -o timeout",
            "repscope sweep match --vary \"BP_Npc:NetUpdateFrequency=5,10,30\" --vary NetSpeed=20000..60000:10000"
        })
final class SweepCommand implements Subcommand {
    private static final int ROWS_SHOWN = 40;

    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write (default: reports/sweep).")
    Path output = Path.of("reports", "sweep");

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "K=V1,V2",
            description =
                    "A setting and its values, any of which may be a range, FROM..TO:STEP. Give it once or twice.")
    List<String> varied = new ArrayList<>();

    @Option(names = "--excel", description = OutputFiles.EXCEL)
    boolean excel;

    @Mixin
    final SampleOptions sample = new SampleOptions();

    @Mixin
    final WhatIfOptions options = new WhatIfOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        List<Axis> axes = varied.stream().map(Axis::parse).toList();
        int runs = Sweep.grid(axes).size() + 1;
        Run base = sample.limit(options.runOptions.runOfMany());
        try (Input opened = options.open(input, terminal)) {
            return options.writeInto(output, WhatIfReport.OF_SWEEP, List.of(opened), terminal, report -> {
                try (Progress progress = terminal.progress(Units.count(runs, "replay"))) {
                    Sweep sweep =
                            Sweep.of(WhatIfOptions.replaysOf(opened, done -> progress.update(done / runs)), base, axes);
                    Path page = report.write(sweep, excel);
                    return () -> tell(sweep, page, terminal);
                }
            });
        }
    }

    private static ExitCode tell(Sweep sweep, Path page, Terminal terminal) {
        sweep.notices().forEach(terminal::println);
        terminal.println(
                sweep.match().name() + ": " + Units.count(sweep.points().size(), "replay") + sweep.titleNote());
        terminal.println();
        terminal.print(table(sweep));
        if (sweep.points().size() > ROWS_SHOWN) {
            terminal.println("and " + Units.count(sweep.points().size() - ROWS_SHOWN) + " more in sweep.csv");
        }
        terminal.println();
        sweep.limits().forEach(terminal::println);
        terminal.println(sweep.describeToday());
        sweep.measures().stream()
                .filter(Measure::isOfOneClass)
                .forEach(measure -> terminal.println(measure.label() + " is that of "
                        + sweep.classNames().get(measure) + ", in which it moved most."));
        sweep.steadyMeasures().ifPresent(terminal::println);
        sweep.caveats().forEach(terminal::println);
        sweep.caveatsInBrief().ifPresent(terminal::println);
        sweep.graveWarnings().forEach(terminal::warn);
        terminal.println();
        terminal.println("Report: " + page);
        return ExitCode.done(sweep.match().complete());
    }

    private static Table table(Sweep sweep) {
        List<Measure> measures = sweep.measures();
        String[] headings = Stream.of(
                        sweep.axes().stream().map(Axis::key),
                        measures.stream().map(Measure::label),
                        Stream.of(Sweep.INTERVAL_HEADING).filter(heading -> sweep.isEstimate()))
                .flatMap(Function.identity())
                .toArray(String[]::new);
        Table table = new Table(headings)
                .alignRight(IntStream.range(0, headings.length).toArray());
        sweep.points().stream().limit(ROWS_SHOWN).forEach(point -> {
            Stream<String> figures =
                    measures.stream().map(measure -> point.figures().spell(measure));
            Stream<String> values = IntStream.range(0, sweep.axes().size())
                    .mapToObj(axis -> sweep.labelOf(axis, point.values().get(axis)));
            Stream<String> interval = sweep.isEstimate() ? Stream.of(point.spellInterval()) : Stream.empty();
            table.row(Stream.of(values, figures, interval)
                    .flatMap(Function.identity())
                    .toArray(String[]::new));
        });
        return table;
    }
}
