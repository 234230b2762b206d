package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Sample;
import dev.repscope.report.page.Facts;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import java.util.List;
import java.util.function.DoubleFunction;

/** What a sample says of all connections. The other sections show the sample as it was replayed. */
final class EstimateSection {
    private EstimateSection() {}

    /** For the top of the page, ahead of the first figure. */
    static Paragraph guide(Sample sample) {
        return new Paragraph(
                "The Estimate and Server cost sections are scaled up to all " + Units.count(sample.of(), "connection")
                        + ". The tiles, the other sections, the charts and the CSV files count only the "
                        + Units.count(sample.size()) + " in the sample.");
    }

    static Section of(Analysis analysis) {
        return new Section("estimate", "Estimate", List.of(totals(analysis), classes(analysis)));
    }

    private static Facts totals(Analysis analysis) {
        Counts totals = analysis.scaledUp(analysis.totals());
        return new Facts(
                "All connections",
                List.of(
                        withInterval("Sent", analysis.estimatedBytes().orElseThrow(), Units::bytes),
                        withInterval(
                                "Mean per connection", analysis.estimatedMean().orElseThrow(), Units::bytesPerSecond),
                        new Facts.Fact("Saturated ticks", Units.count(totals.get(Counter.SATURATED_TICKS))),
                        new Facts.Fact("Channel reopens", Units.count(totals.get(Counter.REOPENS))),
                        new Facts.Fact("Noticeable RPC misses", Units.count(totals.get(Counter.NOTICEABLE_MISSES)))));
    }

    private static Facts.Fact withInterval(String name, Sample.Interval estimate, DoubleFunction<String> unit) {
        return new Facts.Fact(name, unit.apply(estimate.value()), estimate.spell(unit));
    }

    private static PageTable classes(Analysis analysis) {
        List<ClassStats> sent = analysis.classes().stream()
                .filter(type -> type.counts().bunchBits() > 0)
                .toList();
        return PageTable.of("Estimate by class", sent)
                .note(
                        "A class that reaches few players, and any rare count, is far less certain than the bytes in all.")
                .link("Class", Spans::of)
                .bar("Bytes", type -> (double) analysis.scaledUp(type.counts()).bunchBits(), Units::bits)
                .count("Evaluations", type -> analysis.scaledUp(type.counts()).get(Counter.EVALUATIONS))
                .count("Opens", type -> analysis.scaledUp(type.counts()).get(Counter.OPENS))
                .build();
    }
}
