package dev.repscope.report.fleet;

import dev.repscope.fleet.FailedInput;
import dev.repscope.fleet.FindingCounts;
import dev.repscope.fleet.FindingCounts.Occurrence;
import dev.repscope.fleet.FleetMetric;
import dev.repscope.fleet.FleetResult;
import dev.repscope.fleet.Indicator;
import dev.repscope.fleet.MatchRow;
import dev.repscope.fleet.Moments;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.Regressions;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Tiles;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code fleet.html}: what got worse, then where to look, then the evidence. */
public final class FleetPage {
    public static final String NAME = "fleet.html";

    private static final String INPUTS = "inputs";
    private static final int CLASSES_NAMED = 3;

    private FleetPage() {}

    public static Page of(String name, FleetResult result, Consumer<String> warnings) {
        Night night = result.night();
        Regressions regressions = result.regressions();
        List<Section> sections = new ArrayList<>();
        if (regressions != null) {
            sections.add(RegressionSection.of(regressions));
        }
        if (!night.matches().isEmpty()) {
            sections.add(DistributionSection.of(night, regressions == null ? null : regressions.baseline(), warnings));
            sections.add(WorstSections.matches(night));
            sections.add(WorstSections.players(night));
            sections.add(findings(night.findings(), regressions));
            sections.add(new Section("classes", "Classes", List.of(classes(night), members(night.moments()))));
        }
        sections.add(inputs(result));
        List<String> notices = new ArrayList<>(result.notices());
        if (!result.failed().isEmpty()) {
            notices.add(0, Units.count(result.failed().size(), "input") + " could not be analyzed; see Inputs.");
        }
        return new Page(
                name, "a fleet of " + Night.count(night.matches().size()), notices, List.of(tiles(result)), sections);
    }

    private static Tiles tiles(FleetResult result) {
        Night night = result.night();
        List<Tiles.Tile> tiles = new ArrayList<>();
        Regressions regressions = result.regressions();
        if (regressions != null) {
            String worse = regressions.tested() == 0
                    ? Units.UNKNOWN
                    : Units.count(regressions.worse().size());
            tiles.add(new Tiles.Tile(
                    "Regressions",
                    worse,
                    "of " + Units.count(regressions.tested(), "figure") + " tested",
                    RegressionSection.ID));
        }
        String lost = Units.count(result.failed().size()) + " failed, "
                + Units.count(night.cutShort().size()) + " cut short";
        tiles.add(new Tiles.Tile("Matches", Units.count(night.matches().size()), lost, INPUTS));
        for (FleetMetric metric : List.of(FleetMetric.BYTES, FleetMetric.SATURATED_SHARE, FleetMetric.MISSED_RPCS)) {
            Night.Spread spread = night.spreadOf(match -> match.valueOf(metric));
            if (spread.matches() > 0) {
                String detail = "median; up to " + metric.format(spread.max());
                tiles.add(
                        new Tiles.Tile(metric.label(), metric.format(spread.median()), detail, DistributionSection.ID));
            }
        }
        return new Tiles(tiles);
    }

    private static Section findings(FindingCounts counts, @Nullable Regressions regressions) {
        PageTable.Builder<Occurrence> table = PageTable.of("How often each finding occurs", counts.occurrences())
                .note("The share is of the matches in which it could be checked. The example is one of its gravest.")
                .text("Severity", Occurrence::severity)
                .text("Kind", Occurrence::id)
                .count("Matches", Occurrence::matches)
                .bar("Share", each -> counts.share(each.id()), Units::percent);
        if (regressions != null) {
            table.number("Baseline", each -> regressions.baseline().findings().share(each.id()), Units::percent);
        }
        table.prose("Classes", FleetPage::classesOf)
                .prose(
                        "Example",
                        each -> each.exampleTitle() + " (" + each.exampleMatch().input() + ")");
        return new Section(
                "findings",
                "Findings",
                List.of(counts.occurrences().isEmpty() ? new Paragraph("No match has a finding.") : table.build()));
    }

    private static String classesOf(Occurrence occurrence) {
        List<String> classes = occurrence.matchesByClass().stream()
                .map(each -> each.getKey() + " (" + Units.count(each.getValue()) + ")")
                .toList();
        return Units.list(classes, CLASSES_NAMED);
    }

    private static PageTable classes(Night night) {
        Moments moments = night.moments();
        PageTable.Builder<Indicator> table = PageTable.of("Classes", costliest(moments, each -> each.member() == null))
                .note(
                        "Each is the mean of the matches, per connection-second. Bytes are those of bunches, without packet"
                                + " headers. Staleness is over every change in the "
                                + Night.count(night.withHistograms())
                                + " that a fleet replayed itself.")
                .text("Class", Indicator::subject)
                .bar("Bytes", moments::mean, FleetMetric.BYTES::format);
        for (FleetMetric metric : List.of(FleetMetric.EVALUATIONS, FleetMetric.REOPENS, FleetMetric.MISSED_RPCS)) {
            table.number(
                    metric.label(), each -> moments.mean(Indicator.ofClass(each.subject(), metric)), metric::format);
        }
        return table.number(
                        "Staleness p95",
                        each -> night.stalenessMs(each.subject()).percentile(95) / 1000,
                        Units::seconds)
                .build();
    }

    private static PageTable members(Moments moments) {
        return PageTable.of("Properties and RPCs", costliest(moments, each -> each.member() != null))
                .note("Without bunch and packet headers.")
                .text("Member", Indicator::subject)
                .text("Kind", each -> Objects.toString(each.kind(), ""))
                .bar("Bytes per connection", moments::mean, FleetMetric.BYTES::format)
                .build();
    }

    private static List<Indicator> costliest(Moments moments, Predicate<Indicator> wanted) {
        return moments.indicators().stream()
                .filter(each -> each.metric() == FleetMetric.BYTES && each.className() != null)
                .filter(wanted)
                .sorted(Comparator.comparingDouble(moments::mean).reversed())
                .toList();
    }

    private static Section inputs(FleetResult result) {
        Night night = result.night();
        List<Block> blocks = List.of(
                new Paragraph(Night.count(night.matches().size())
                        + " analyzed, each into a small file in the summaries folder."),
                PageTable.of("Failed", result.failed())
                        .text("Input", FailedInput::input)
                        .prose("Why", FailedInput::reason)
                        .build(),
                PageTable.of("Cut short", night.cutShort())
                        .text("Input", MatchRow::input)
                        .prose("Why", match -> Objects.toString(match.cutReason(), ""))
                        .build(),
                PageTable.of("Passed over, as no matches", result.passedOver())
                        .text("File", file -> file)
                        .build(),
                new Bullets(
                        "Caveats",
                        night.caveats().stream()
                                .map(each -> each.getKey() + " (" + Night.count(each.getValue()) + ")")
                                .toList()));
        return new Section(INPUTS, "Inputs", blocks);
    }
}
