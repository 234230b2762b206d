package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Sighting;
import dev.repscope.report.page.PageTable;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The rows and the cells that several sections share. */
final class Subjects {
    /** A property or a function, with the class that it was counted for. */
    record OwnedMember<T>(ClassStats owner, T stats) {}

    private Subjects() {}

    /** Those for which {@code measure} is above 0, the highest first. */
    static List<ClassStats> classesBy(Analysis analysis, ToDoubleFunction<ClassStats> measure) {
        return analysis.classes().stream()
                .filter(type -> measure.applyAsDouble(type) > 0)
                .sorted(Comparator.comparingDouble(measure).reversed())
                .toList();
    }

    /** Of all classes, in the reverse of {@code ascending}. */
    static <T> List<OwnedMember<T>> members(
            Analysis analysis, Function<ClassStats, List<T>> members, Comparator<T> ascending) {
        return analysis.classes().stream()
                .flatMap(type -> members.apply(type).stream().map(stats -> new OwnedMember<>(type, stats)))
                .sorted(Comparator.comparing(OwnedMember::stats, ascending.reversed()))
                .toList();
    }

    /** NaN when the whole is 0. */
    static double share(Counts counts, Counter part, Counter whole) {
        return (double) counts.get(part) / counts.get(whole);
    }

    /** To one decimal, so that a column lines up, and never rounded to none or to all. */
    static String percent(double share) {
        if (share > 0 && share < 0.001) {
            return "<0.1%";
        }
        return share > 0.999 && share < 1 ? ">99.9%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    static PageTable.@Nullable Focus focusOn(@Nullable Sighting sighting) {
        return sighting == null || sighting.client() == null
                ? null
                : new PageTable.Focus(sighting.client().id(), sighting.seconds(), sighting.seconds());
    }
}
