package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Caveats;
import dev.repscope.analysis.Match;
import dev.repscope.analysis.Sample;
import dev.repscope.event.Names;
import dev.repscope.text.Units;
import dev.repscope.traffic.SystemProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The little that a sweep keeps of a replay, so that a long one needs hardly more memory than a short one.
 *
 * @param samples of the measures that only a class has: those of the classes being varied or, if none is, of all
 * @param values those in force, one for each axis
 * @param whyInert for each axis, if the model does not act on its value
 */
record SweptRun(
        List<String> values,
        List<Optional<String>> whyInert,
        Map<String, Long> counts,
        Figures figures,
        Optional<Sample.Interval> estimatedMean,
        List<ClassSample> samples,
        Map<String, Figures> byClass,
        List<String> unsentClasses,
        Match match,
        List<String> caveats,
        List<String> warnings,
        List<String> graveWarnings,
        Optional<String> caveatsInBrief,
        List<String> graveCaveats) {
    private static final String NO_POP_IN =
            "Actors that clients keep out of range, such as placed ones, do not pop in. They are out of date"
                    + " beyond the cull distance, and no figure here shows that side effect.";

    record ClassSample(Measure measure, String className, double value, PopIns popIns) {}

    static SweptRun of(Outcome outcome, List<Axis> axes) {
        List<ClassOutcome> varied = outcome.classes().stream()
                .filter(each -> axes.stream().anyMatch(axis -> axis.reaches(each.declared())))
                .toList();
        List<String> caveats = new ArrayList<>(outcome.whatIfCaveats());
        if (varied.stream().anyMatch(each -> each.use().isKeptOutOfRange())
                && axes.stream().anyMatch(axis -> Names.fold(axis.key()).contains("netculldistance"))) {
            caveats.add(NO_POP_IN);
        }
        if (axes.stream().anyMatch(axis -> axis.key().equalsIgnoreCase("Replication"))) {
            hazardsOf(outcome).ifPresent(caveats::add);
            if (outcome.analysis().ignoresAssumedRelevancy()) {
                caveats.add(Comparison.UNEQUAL_SIDES);
            }
        }
        List<ClassSample> samples = (varied.isEmpty() ? outcome.classes() : varied)
                .stream().flatMap(SweptRun::samplesOf).toList();
        Analysis analysis = outcome.analysis();
        return new SweptRun(
                axes.stream().map(axis -> outcome.valueOf(axis.key(), null)).toList(),
                axes.stream().map(axis -> outcome.whyInert(axis.key())).toList(),
                analysis.scaledUp(analysis.totals()).byPath(),
                outcome.figures(),
                analysis.estimatedMean(),
                samples,
                outcome.classes().stream().collect(Collectors.toMap(ClassOutcome::name, ClassOutcome::figures)),
                outcome.unsentClasses(),
                analysis.match(),
                caveats,
                outcome.warnings(),
                outcome.graveWarnings(),
                Caveats.inBrief(analysis),
                analysis.graveCaveats());
    }

    /** For each measure that has a sample, the class with the widest range over the runs. */
    static Map<Measure, String> classesThatMovedMost(List<SweptRun> runs) {
        Map<Measure, Map<String, List<ClassSample>>> samples = runs.stream()
                .flatMap(run -> run.samples().stream())
                .collect(Collectors.groupingBy(
                        ClassSample::measure,
                        Collectors.groupingBy(ClassSample::className, LinkedHashMap::new, Collectors.toList())));
        Map<Measure, String> names = new EnumMap<>(Measure.class);
        samples.forEach((measure, byClass) -> byClass.entrySet().stream()
                .max(Comparator.comparingDouble(each -> moveOf(each.getValue())))
                .ifPresent(widest -> names.put(measure, widest.getKey())));
        return names;
    }

    /** A caveat on the classes that some of the runs send and others have no route for. */
    static Optional<String> unevenRouting(List<SweptRun> runs) {
        List<String> uneven = runs.stream()
                .flatMap(run -> run.unsentClasses().stream())
                .distinct()
                .filter(name ->
                        runs.stream().anyMatch(run -> !run.unsentClasses().contains(name)))
                .toList();
        return uneven.isEmpty()
                ? Optional.empty()
                : Optional.of("Lower figures are no saving in the runs in which " + Units.list(uneven, 3)
                        + " would not be sent.");
    }

    /** See {@link Figures#hasOtherLinkDelayThan}. */
    boolean hasOtherLinkDelayThan(SweptRun other) {
        return byClass.entrySet().stream()
                .anyMatch(each ->
                        each.getValue().hasOtherLinkDelayThan(other.byClass.getOrDefault(each.getKey(), Figures.NONE)));
    }

    /** The match's figures, and each other measure from the class that is named for it. */
    Figures figuresWith(Map<Measure, String> classNames) {
        Figures all = figures;
        for (ClassSample sample : samples) {
            if (sample.className().equals(classNames.get(sample.measure()))) {
                all = all.with(sample.measure(), sample.value());
            }
        }
        return all;
    }

    /** The range of one class's values. One that is {@linkplain Shift#incidental incidental} counts against it. */
    private static double moveOf(List<ClassSample> samples) {
        DoubleSummaryStatistics range =
                samples.stream().mapToDouble(ClassSample::value).summaryStatistics();
        ClassSample first = samples.get(0);
        boolean incidental = first.measure() == Measure.POP_IN
                && samples.stream().allMatch(each -> first.popIns().areAsNearAs(each.popIns()));
        return (incidental ? -1 : 1) * (range.getMax() - range.getMin());
    }

    private static Optional<String> hazardsOf(Outcome outcome) {
        SystemProfile system = outcome.analysis().system();
        List<String> kinds = outcome.analysis().hazards().stream()
                .map(hazard -> hazard.kind().id())
                .distinct()
                .toList();
        List<String> unsent = outcome.unsentClasses();
        return kinds.isEmpty()
                ? Optional.empty()
                : Optional.of("A move to " + system.words().title() + " has hazards in this match ("
                        + String.join(", ", kinds) + "), which compare --with Replication=" + system.name() + " lists."
                        + (unsent.isEmpty()
                                ? ""
                                : " Its figures are no saving, since " + Units.list(unsent, 3)
                                        + " would not be sent."));
    }

    private static Stream<ClassSample> samplesOf(ClassOutcome each) {
        return Arrays.stream(Measure.values())
                .filter(Measure::isOfOneClass)
                .map(measure -> new ClassSample(
                        measure,
                        each.name(),
                        each.figures().get(measure),
                        each.figures().popIns()))
                .filter(sample -> !Double.isNaN(sample.value()));
    }
}
