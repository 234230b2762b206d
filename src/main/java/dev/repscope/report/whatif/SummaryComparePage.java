package dev.repscope.report.whatif;

import dev.repscope.fleet.FleetMetric;
import dev.repscope.fleet.MatchSummary.Part;
import dev.repscope.fleet.SummaryComparison;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.text.Units;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.MemberShift;
import dev.repscope.whatif.Shift;
import java.util.List;
import java.util.function.Function;

/** Before and after on a page, as far as two summaries tell. */
final class SummaryComparePage {
    private SummaryComparePage() {}

    static Page of(SummaryComparison comparison) {
        PageTable totals = PageTable.of("The whole match", comparison.totals())
                .note(Measure.glossary())
                .text("Measure", SummaryComparison::labelOf)
                .mixed(
                        "Before",
                        Shift::before,
                        (shift, value) -> shift.measure().format(value))
                .mixed("After", Shift::after, (shift, value) -> shift.measure().format(value))
                .text("Change", Shift::percent)
                .build();
        Block classes =
                moved("Class", comparison.movedClasses(), shift -> String.valueOf(shift.className()), shift -> shift);
        Block members = comparison.measuresMembers()
                ? moved("Member", comparison.movedMembers(), MemberShift::label, MemberShift::bytes)
                : new Paragraph("One of the summaries does not list them.");
        String tally =
                "New or more severe: " + Units.count(comparison.appeared().size()) + ". Gone or less severe: "
                        + Units.count(comparison.went().size()) + ".";
        return new Page(
                comparison.name(),
                "before and after, from summaries",
                comparison.notices(),
                List.of(new Paragraph(SummaryComparison.TWO_MATCHES)),
                List.of(
                        new Section(
                                "totals",
                                "Costs and side effects",
                                List.of(
                                        totals,
                                        new Bullets(
                                                "Settings and declarations that differ",
                                                comparison.declarationsChanged()))),
                        new Section("classes", "Classes", List.of(classes)),
                        new Section("members", "Properties and RPCs", List.of(members)),
                        new Section(
                                "findings",
                                "Findings",
                                List.of(
                                        new Paragraph(tally),
                                        findings("New", comparison.appeared()),
                                        findings("Gone", comparison.went()))),
                        new Section("recording", "Recording", List.of(new Bullets("Caveats", comparison.caveats())))));
    }

    private static <T> Block moved(String heading, List<T> moved, Function<T, String> name, Function<T, Shift> bytes) {
        return moved.isEmpty()
                ? new Paragraph("None moved by 2% or more.")
                : PageTable.of("Those that moved most", moved)
                        .note("Bytes per connection-second, without packet headers.")
                        .text(heading, name)
                        .number("Before", each -> bytes.apply(each).before(), FleetMetric.BYTES::format)
                        .number("After", each -> bytes.apply(each).after(), FleetMetric.BYTES::format)
                        .number("Change", each -> bytes.apply(each).share(), Shift::percent)
                        .build();
    }

    private static PageTable findings(String title, List<Part> findings) {
        return PageTable.of(title, findings)
                .text("Severity", finding -> finding.text("severity"))
                .text("Kind", finding -> finding.text("id"))
                .prose("Finding", finding -> finding.text("title"))
                .build();
    }
}
