package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.MigrationHazard;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.SelectionLink;
import dev.repscope.report.page.Span;
import dev.repscope.report.selection.Spans;
import dev.repscope.traffic.Explanations;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Under Replication Graph or Iris: the route that each class is taken to have, and what differs from the default. */
public final class RoutingSection {
    private RoutingSection() {}

    /** Empty for a system that routes nothing. */
    static Optional<Section> of(Analysis analysis) {
        List<ClassStats> routed = analysis.classes().stream()
                .filter(stats -> stats.route() != null)
                .toList();
        if (routed.isEmpty()) {
            return Optional.empty();
        }
        String key = routeOf(routed.get(0)).key();
        PageTable routes = PageTable.of("The route assumed for each class", routed)
                .note(
                        "Routing is game code, which no recording shows. Correct a class with --set Class:" + key
                                + "=…, or edit them all in the file that settings --write gives."
                                + (analysis.system().words().channels()
                                        ? ""
                                        : " Dependent objects, and the game's own group and connection filters, are not modelled."))
                .link("Class", Spans::of)
                .count("Actors", ClassStats::actors)
                .text(key, stats -> routeOf(stats).value())
                .prose("Remark", stats -> routeOf(stats).remark())
                .build();
        return Optional.of(new Section("routing", "Routing", List.of(routes, hazards(analysis.hazards()))));
    }

    public static PageTable hazards(List<MigrationHazard> hazards) {
        return PageTable.of("What differs from the default driver in this match", hazards)
                .text("Kind", hazard -> hazard.kind().id())
                .link("Class", hazard -> new Span(hazard.className(), SelectionLink.toClass(hazard.className())))
                .count("Count", MigrationHazard::count)
                .prose("What happens", MigrationHazard::title)
                .prose("What to do", MigrationHazard::remedy)
                .build();
    }

    private static Explanations.Route routeOf(ClassStats stats) {
        return Objects.requireNonNull(stats.route());
    }
}
