package dev.repscope.report.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.findings.Finding;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.Card;
import dev.repscope.report.page.Facts;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Tiles;
import dev.repscope.report.section.RoutingSection;
import dev.repscope.text.Units;
import dev.repscope.whatif.ClassShift;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.MemberShift;
import dev.repscope.whatif.Shift;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Before and after on a page: each saving beside its side effect. */
final class ComparePage {
    private static final String TOTALS = "totals";
    private static final List<Measure> HEADLINES = List.of(
            Measure.BYTES_PER_CONNECTION_SECOND,
            Measure.SATURATED_TICKS,
            Measure.REPLICATION_MS,
            Measure.STALENESS,
            Measure.REOPENS,
            Measure.NOTICEABLE_MISSES);

    private final Comparison comparison;
    private final Block fallback;

    /** {@code fallback} stands in for the charts where scripts do not run. */
    ComparePage(Comparison comparison, Block fallback) {
        this.comparison = comparison;
        this.fallback = fallback;
    }

    Page page() {
        return page("before and after", List.of());
    }

    /** With other sections ahead of the comparison's own. */
    Page page(String subtitle, List<Section> first) {
        List<Section> sections = new ArrayList<>(first);
        sections.add(totals());
        if (!comparison.hazards().isEmpty()) {
            sections.add(
                    new Section("hazards", "What would break", List.of(RoutingSection.hazards(comparison.hazards()))));
        }
        sections.addAll(List.of(timeline(), classes(), members(), findings(), limits()));
        List<String> notices = Stream.of(
                        comparison.notices(),
                        comparison.estimate().stream().toList(),
                        comparison.before().analysis().graveCaveats(),
                        comparison.after().analysis().graveCaveats())
                .flatMap(List::stream)
                .distinct()
                .toList();
        return new Page(comparison.name(), subtitle, notices, List.of(tiles()), sections);
    }

    private Tiles tiles() {
        return new Tiles(HEADLINES.stream()
                .map(comparison::total)
                .map(shift -> new Tiles.Tile(shift.measure().label(), shift.percent(), detailOf(shift), TOTALS))
                .toList());
    }

    private String detailOf(Shift shift) {
        if (shift.className() != null) {
            return shift.fromTo() + " in " + shift.className();
        }
        return shift.fromTo()
                + (!comparison.sameMatch() && shift.measure().growsWithTheMatch() ? " per connection-second" : "")
                + comparison.doubtAbout(shift).map(doubt -> " (" + doubt + ")").orElse("");
    }

    private Section totals() {
        List<String> changed = comparison.changedSettings();
        Card card = new Card(
                List.of(
                        shifts("Costs", false),
                        new Bullets("Settings that differ", changed.isEmpty() ? List.of("None") : changed)),
                List.of(
                        shifts("Side effects", true),
                        new Bullets("Side effects that no figure shows", comparison.unmeasuredEffects())));
        return new Section(
                TOTALS,
                "Costs and side effects",
                List.of(
                        new Paragraph(String.join(" ", comparison.caveats())),
                        new Paragraph(Measure.glossary()),
                        card));
    }

    private PageTable shifts(String title, boolean sideEffects) {
        List<Shift> shifts = comparison.totals().stream()
                .filter(shift -> shift.measure().isSideEffect() == sideEffects)
                .toList();
        return PageTable.of(title, shifts)
                .text("Measure", shift -> comparison.rowOf(shift).get(0))
                .numberCell(
                        "Before", shift -> PageTable.Cell.of(shift.measure().format(shift.before()), shift.before()))
                .numberCell("After", shift -> PageTable.Cell.of(shift.measure().format(shift.after()), shift.after()))
                .numberCell("Change", shift -> PageTable.Cell.of(shift.percent(), shift.share()))
                .text("Verdict", comparison::verdictOf)
                .build();
    }

    private Section timeline() {
        return new Section("timeline", "Timeline", List.of(new Overlay(comparison).timeCharts(), fallback));
    }

    private Section classes() {
        List<ClassShift> moved = comparison.movedClasses();
        PageTable table = PageTable.of("The classes that moved most", moved)
                .note("A class's bytes are those of its bunches, without packet headers."
                        + (comparison.sameMatch() ? "" : " Counts are per connection-second."))
                .text("Class", ClassShift::name)
                .number("Bytes before", each -> each.of(Measure.BYTES).before(), Units::bytes)
                .number("Bytes after", each -> each.of(Measure.BYTES).after(), Units::bytes)
                .number("Change", each -> each.of(Measure.BYTES).share(), Shift::percent)
                .number("Work before", each -> each.of(Measure.REPLICATION_MS).before(), Units::milliseconds)
                .number("Work after", each -> each.of(Measure.REPLICATION_MS).after(), Units::milliseconds)
                .number("Change", each -> each.of(Measure.REPLICATION_MS).share(), Shift::percent)
                .prose("What got worse", each -> String.join("\n", each.harms()))
                .build();
        return new Section(
                "classes",
                "Classes",
                List.of(moved.isEmpty() ? new Paragraph("No class moved by 2% or more.") : table));
    }

    private Section members() {
        List<MemberShift> moved = comparison.movedMembers();
        String unit = comparison.sameMatch() ? " B" : " B/s";
        PageTable table = PageTable.of("The properties and RPCs that moved most", moved)
                .note("Without bunch and packet headers."
                        + (comparison.sameMatch() ? "" : " Bytes are per connection-second."))
                .text("Class", MemberShift::className)
                .text("Member", MemberShift::name)
                .text("Kind", member -> member.kind().id())
                .number("Before", member -> member.bytes().before(), bytes -> Units.number(bytes) + unit)
                .number("After", member -> member.bytes().after(), bytes -> Units.number(bytes) + unit)
                .number("Change", member -> member.bytes().share(), Shift::percent)
                .build();
        return new Section(
                "members",
                "Properties and RPCs",
                List.of(
                        moved.isEmpty() ? new Paragraph("None moved by 2% or more.") : table,
                        new Bullets("Declarations that differ", comparison.changedDeclarations())));
    }

    private Section findings() {
        List<Finding> went = comparison.went();
        List<Finding> appeared = comparison.appeared();
        List<Finding> stayed = comparison.after().diagnosis().findings().stream()
                .filter(finding -> !appeared.contains(finding))
                .toList();
        String tally = Units.count(appeared.size(), "finding") + " are new or more severe, " + went.size()
                + " are gone or less severe, and " + stayed.size() + " remain.";
        return new Section(
                "findings",
                "Findings",
                List.of(
                        new Paragraph(tally),
                        findings("New", appeared),
                        findings("Gone", went),
                        findings("Remain", stayed)));
    }

    private static PageTable findings(String title, List<Finding> findings) {
        return PageTable.of(title, findings)
                .text("Severity", finding -> finding.severity().id())
                .text("Kind", Finding::id)
                .prose("Finding", Finding::title)
                .build();
    }

    private Section limits() {
        List<Block> facts = comparison.sameMatch()
                ? List.of(facts("What was replayed", comparison.before().analysis()))
                : List.of(
                        facts("Before", comparison.before().analysis()),
                        facts("After", comparison.after().analysis()));
        List<String> unchecked = Stream.of(comparison.before(), comparison.after())
                .flatMap(side -> side.analysis().unchecked().stream())
                .distinct()
                .toList();
        List<Block> limits = List.of(
                new Bullets(
                        "Caveats",
                        Stream.concat(comparison.caveats().stream(), comparison.warnings().stream())
                                .toList()),
                new Bullets("Could not be checked", unchecked));
        return new Section("recording", "Recording", List.of(new Card(facts, limits)));
    }

    private static Facts facts(String title, Analysis analysis) {
        return new Facts(
                title,
                List.of(
                        new Facts.Fact("Name", analysis.match().name()),
                        new Facts.Fact("Length", Units.seconds(analysis.match().seconds())),
                        new Facts.Fact(
                                "Connections",
                                analysis.sample() == null
                                        ? Units.count(analysis.connections().size())
                                        : "a sample of " + analysis.sample().label()),
                        new Facts.Fact("Actors", Units.count(analysis.match().actors())),
                        new Facts.Fact("Seed", Long.toString(analysis.run().seed()))));
    }
}
