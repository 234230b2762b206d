package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.PropertyStats;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Time;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** By class: how late changes are sent, what the server does to send them, and what dormancy saves. */
final class ClassSections {
    private static final String ASSUMED = " This source holds no class settings, so these rest on assumed ones.";

    private ClassSections() {}

    static Section staleness(Analysis analysis) {
        List<ClassStats> classes = analysis.classes().stream()
                .filter(type -> type.stalenessSeconds().count() > 0)
                .sorted(Comparator.comparingDouble(
                                (ClassStats type) -> type.stalenessSeconds().percentile(95))
                        .thenComparingDouble(type -> type.stalenessSeconds().max())
                        .reversed())
                .toList();
        PageTable table = PageTable.of("From a change to its sending", classes)
                .note("For clients that were being kept up to date; the time on the wire is not included."
                        + assumption(analysis))
                .computedBy("staleness")
                .link("Class", Spans::of)
                .count("Changes sent", type -> type.stalenessSeconds().count())
                .number("p50", type -> type.stalenessSeconds().percentile(50), ClassSections::delay)
                .bar("p95", type -> type.stalenessSeconds().percentile(95), ClassSections::delay)
                .number("Max", type -> type.stalenessSeconds().max(), ClassSections::delay)
                .text(
                        "Slowest property",
                        type -> slowest(type)
                                .map(worst -> worst.property().name())
                                .orElse(Units.UNKNOWN))
                .moment(
                        "Sent at",
                        type -> slowest(type)
                                .map(worst -> Subjects.focusOn(
                                        worst.longestWaitSeconds().where()))
                                .orElse(null))
                .build();
        return new Section(
                "staleness",
                "Staleness",
                List.of(
                        classes.isEmpty() ? new Paragraph("No change was sent in an update.") : table,
                        arrival(classes)));
    }

    /** Without the classes to which the link adds nothing, so on an instant link it has no rows. */
    private static PageTable arrival(List<ClassStats> classes) {
        List<ClassStats> delayed = classes.stream()
                .filter(type -> Time.exceeds(
                                type.arrivalSeconds().max(),
                                type.stalenessSeconds().max())
                        || type.counts().get(Counter.RESENT_BITS) > 0)
                .sorted(Comparator.comparingDouble(
                        type -> -type.arrivalSeconds().percentile(95)))
                .toList();
        return PageTable.of("From a change to its arrival", delayed)
                .note(
                        "Until the client has that value or a newer one: staleness, the trip, and the repair of any loss.")
                .link("Class", Spans::of)
                .number("Staleness p95", type -> type.stalenessSeconds().percentile(95), ClassSections::delay)
                .number("Arrival p50", type -> type.arrivalSeconds().percentile(50), ClassSections::delay)
                .bar("Arrival p95", type -> type.arrivalSeconds().percentile(95), ClassSections::delay)
                .number("Arrival max", type -> type.arrivalSeconds().max(), ClassSections::delay)
                .build();
    }

    static Section work(Analysis analysis) {
        PageTable work = PageTable.of(
                        "Work by class",
                        Subjects.classesBy(analysis, type -> type.preReplications() + count(type, Counter.EVALUATIONS)))
                .note("PreReplication runs each time an actor is considered. An evaluation compares it for one"
                        + " connection, and is empty if it sends nothing." + assumption(analysis))
                .computedBy("work")
                .link("Class", Spans::of)
                .count("Actors", ClassStats::actors)
                .bar("PreReplication calls", type -> (double) type.preReplications(), Units::number)
                .bar("Evaluations", type -> count(type, Counter.EVALUATIONS), Units::number)
                .count("Empty", type -> type.counts().get(Counter.EMPTY_EVALUATIONS))
                .number("Empty share", ClassSections::emptyShare, Subjects::percent)
                .build();
        return new Section(
                "work",
                "Evaluations",
                List.of(work.rows().isEmpty() ? new Paragraph("No actor was considered.") : work, dormancy(analysis)));
    }

    /** In milliseconds below a second. */
    /** A mean of whole ticks often lies on a half. The tolerance rounds it up, whatever the order of its sum. */
    static String delay(double exactSeconds) {
        double seconds = exactSeconds + Time.TOLERANCE_SECONDS;
        return seconds < 0.9995 ? Units.count(Math.round(seconds * 1000)) + " ms" : Units.seconds(seconds);
    }

    private static PageTable dormancy(Analysis analysis) {
        double minutes = analysis.connectionSeconds() / 60;
        List<ClassStats> classes = analysis.classes().stream()
                .filter(type -> type.counts().closes(CloseReason.DORMANCY) > 0
                        || type.defaultDormancy().isDormantState()
                        || emptyShare(type) > 0.5)
                .sorted(Comparator.comparingDouble((ClassStats type) -> count(type, Counter.WAKES))
                        .thenComparingDouble(type -> count(type, Counter.EMPTY_EVALUATIONS))
                        .reversed())
                .toList();
        return PageTable.of("Dormancy audit", classes)
                .note(
                        "Classes that sleep, and those whose evaluations are mostly empty. Frequent wakes undo the saving;"
                                + " a class that never sleeps and seldom sends could start to. An actor may differ from its class.")
                .computedBy("dormancy")
                .link("Class", Spans::of)
                .text("Class default", type -> type.defaultDormancy().engineName())
                .count("Actors", ClassStats::actors)
                .count("Dormancy closes", type -> type.counts().closes(CloseReason.DORMANCY))
                .count("Wakes", type -> type.counts().get(Counter.WAKES))
                .number("Per connection-minute", type -> count(type, Counter.WAKES) / minutes, Units::number)
                .number("Spent on wakes", type -> count(type, Counter.WAKE_BITS), Units::bits)
                .number("Empty evaluations", ClassSections::emptyShare, Subjects::percent)
                .build();
    }

    private static Optional<PropertyStats> slowest(ClassStats type) {
        return type.properties().stream()
                .filter(property -> property.longestWaitSeconds().where() != null)
                .max(Comparator.comparingDouble(
                        property -> property.longestWaitSeconds().value()));
    }

    private static double emptyShare(ClassStats type) {
        return Subjects.share(type.counts(), Counter.EMPTY_EVALUATIONS, Counter.EVALUATIONS);
    }

    private static double count(ClassStats type, Counter counter) {
        return (double) type.counts().get(counter);
    }

    private static String assumption(Analysis analysis) {
        return analysis.assumesClassSettings() ? ASSUMED : "";
    }
}
