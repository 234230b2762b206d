package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ChurnedPair;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Live;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Section;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import java.util.Comparator;
import java.util.List;

/** Actors that clients destroyed and respawned, and those that nearly were. */
final class ChurnSection {
    static final String ID = "churn";

    private ChurnSection() {}

    static Section of(Analysis analysis, Block chart) {
        return new Section(
                ID, "Churn", List.of(chart, classes(analysis), new Live("absences"), pairs(analysis), popIn(analysis)));
    }

    private static PageTable classes(Analysis analysis) {
        List<ClassStats> classes = analysis.classes().stream()
                .filter(type -> type.counts().closes(CloseReason.RELEVANCY)
                                + type.counts().get(Counter.REOPENS)
                                + type.counts().get(Counter.NEAR_MISSES)
                        > 0)
                .sorted(Comparator.comparingLong(
                                (ClassStats type) -> type.counts().get(Counter.REOPENS))
                        .thenComparingLong(type -> type.counts().get(Counter.NEAR_MISSES))
                        .reversed())
                .toList();
        return PageTable.of("Churn by class", classes)
                .note("A quick reopen follows an absence of less than "
                        + Units.seconds(analysis.absences().quickSeconds())
                        + ". A near miss came back with a fifth of the grace period ("
                        + analysis.system().words().grace() + ")"
                        + " or less to spare; a map-placed actor has them too, but is never destroyed for it.")
                .computedBy("churn")
                .link("Class", Spans::of)
                .count("Opens", type -> type.counts().get(Counter.OPENS))
                .count("Relevancy closes", type -> type.counts().closes(CloseReason.RELEVANCY))
                .bar("Reopens", type -> (double) type.counts().get(Counter.REOPENS), Units::number)
                .count("Quick", type -> type.counts().get(Counter.QUICK_REOPENS))
                .number("Spent on respawning", type -> (double) type.counts().get(Counter.RESPAWN_BITS), Units::bits)
                .count("Near misses", type -> type.counts().get(Counter.NEAR_MISSES))
                .build();
    }

    private static PageTable pairs(Analysis analysis) {
        List<ChurnedPair> pairs = analysis.classes().stream()
                .flatMap(type -> type.worstPairs().stream())
                .sorted(ChurnedPair.WORST_FIRST)
                .toList();
        return PageTable.of("The worst pairs", pairs)
                .note("The worst few of each class. The longest absence and the farthest close are those of the quick"
                        + " reopens.")
                .computedBy("pairs")
                .link("Actor", pair -> Spans.actorOf(pair.first()))
                .link("Connection", pair -> Spans.connectionOf(pair.first()))
                .count("Reopens", ChurnedPair::reopens)
                .bar("Quick", ChurnedPair::quickReopens, Units::number)
                .number("Spent on respawning", pair -> (double) pair.respawnBits(), Units::bits)
                .number("Longest absence", pair -> ifKnown(pair.longestQuickAbsenceSeconds()), Units::seconds)
                .number("Farthest close", pair -> ifKnown(pair.farthestCloseCm()), Units::metres)
                .moment("First reopen", pair -> Subjects.focusOn(pair.first()))
                .build();
    }

    private static PageTable popIn(Analysis analysis) {
        List<ClassStats> classes = analysis.classes().stream()
                .filter(type -> type.popInCm().count() > 0)
                .sorted(Comparator.comparingDouble(type -> type.popInCm().percentile(5)))
                .toList();
        return PageTable.of("Pop-in", classes)
                .note("How far from the camera an actor was when it appeared. Map-placed actors, and actors or clients"
                        + " less than 2 s old, are left out.")
                .computedBy("popIn")
                .link("Class", Spans::of)
                .count("Arrivals", type -> type.popInCm().count())
                .number("Nearest", type -> type.popInCm().min(), Units::metres)
                .number("p5", type -> type.popInCm().percentile(5), Units::metres)
                .number("Median", type -> type.popInCm().percentile(50), Units::metres)
                .build();
    }

    private static double ifKnown(double value) {
        return value > 0 ? value : Double.NaN;
    }
}
