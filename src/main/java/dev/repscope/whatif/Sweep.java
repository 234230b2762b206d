package dev.repscope.whatif;

import dev.repscope.analysis.Match;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Sample;
import dev.repscope.event.InputException;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One match under every value of one setting, or every pair of values of two.
 *
 * @param points with the last axis varying fastest
 * @param today the match with nothing varied; for a pattern, a value may list several
 * @param notices on the settings that had no effect, which must come before any figure
 * @param classNames for each measure that only a class has, the class whose values the points hold
 * @param linkDelayVaries false if arrival delay only repeats staleness
 * @param caveats what no sweep of this kind can know
 * @param warnings those of the replays
 * @param graveWarnings those of the warnings that a terminal prints in full
 * @param caveatsInBrief one line in place of the others, from the run that has most to say
 * @param graveCaveats those of the warnings that change the meaning of every figure
 */
public record Sweep(
        Match match,
        List<Axis> axes,
        List<GridPoint> points,
        GridPoint today,
        List<String> notices,
        Map<Measure, String> classNames,
        boolean linkDelayVaries,
        List<String> caveats,
        List<String> warnings,
        List<String> graveWarnings,
        Optional<String> caveatsInBrief,
        List<String> graveCaveats) {
    public static final String INTERVAL_HEADING = "Mean, " + Sample.Interval.NAME;

    private static final int MAX_RUNS = 1000;
    private static final String IN_SOME_RUNS = "In some of the runs: ";

    /** The costs and then the side effects, without those that repeat another. */
    private static final List<Measure> SHOWN = Arrays.stream(Measure.values())
            .filter(measure -> measure.isSideEffect()
                    || Set.of(Measure.BYTES_PER_CONNECTION_SECOND, Measure.SATURATED_TICKS, Measure.REPLICATION_MS)
                            .contains(measure))
            .toList();

    /** In their place when the players vary, since every count rises with those. */
    private static final List<Measure> SHOWN_FOR_PLAYERS = List.of(
            Measure.BYTES_PER_CONNECTION_SECOND,
            Measure.SERVER_BYTES_PER_SECOND,
            Measure.GIGABYTES_PER_PLAYER_HOUR,
            Measure.SATURATED_SHARE,
            Measure.REPLICATION_MS,
            Measure.BUSY_FRAME_SHARE,
            Measure.STALENESS,
            Measure.STARVATION);

    /** {@code counts} go by their paths in the summary. {@code estimatedMean} is empty unless the run replayed a sample. */
    public record GridPoint(
            List<String> values, Map<String, Long> counts, Figures figures, Optional<Sample.Interval> estimatedMean) {
        /** The mean per connection, with no width if it is exact. */
        public Sample.Interval mean() {
            double exact = figures.get(Measure.BYTES_PER_CONNECTION_SECOND);
            return estimatedMean.orElse(new Sample.Interval(exact, exact, exact));
        }

        public String spellInterval() {
            return estimatedMean
                    .map(mean -> mean.spellEnds(Units::bytesPerSecond))
                    .orElse("exact");
        }
    }

    /** The values of each run, in the order of the points. Refuses axes that make no sweep. */
    public static List<List<String>> grid(List<Axis> axes) {
        if (axes.size() > 2) {
            throw new InputException("--vary is given " + axes.size() + " times; expected one setting or two");
        }
        Axis first = axes.get(0);
        if (axes.size() == 1) {
            requireFewRuns(first.values().size());
            return first.values().stream().map(List::of).toList();
        }
        Axis second = axes.get(1);
        if (first.key().equalsIgnoreCase(second.key())) {
            throw new InputException("--vary names " + first.key() + " twice; put its values in one list");
        }
        requireFewRuns((double) first.values().size() * second.values().size());
        return first.values().stream()
                .flatMap(value -> second.values().stream().map(other -> List.of(value, other)))
                .toList();
    }

    public static Sweep of(Replays replays, Run base, List<Axis> axes) {
        List<List<String>> grid = grid(axes);
        List<SweptRun> all = replays.all(
                Stream.concat(grid.stream().map(values -> runOf(base, axes, values)), Stream.of(base))
                        .toList(),
                outcome -> SweptRun.of(outcome, axes));
        List<SweptRun> runs = all.subList(0, grid.size());
        SweptRun today = all.get(grid.size());
        Map<Measure, String> classNames = SweptRun.classesThatMovedMost(runs);
        List<GridPoint> points = IntStream.range(0, grid.size())
                .mapToObj(i -> new GridPoint(
                        grid.get(i),
                        runs.get(i).counts(),
                        runs.get(i).figuresWith(classNames),
                        runs.get(i).estimatedMean()))
                .toList();
        List<String> caveats = Stream.concat(
                        runs.stream().flatMap(run -> run.caveats().stream()),
                        SweptRun.unevenRouting(
                                Stream.concat(Stream.of(today), runs.stream()).toList())
                                .stream())
                .distinct()
                .toList();
        return new Sweep(
                runs.get(0).match(),
                axes,
                points,
                new GridPoint(today.values(), today.counts(), today.figuresWith(classNames), today.estimatedMean()),
                IntStream.range(0, axes.size())
                        .mapToObj(axis -> whyInert(axis, axes, points, runs))
                        .flatMap(Optional::stream)
                        .toList(),
                classNames,
                runs.stream().anyMatch(runs.get(0)::hasOtherLinkDelayThan),
                caveats,
                warningsOf(runs, SweptRun::warnings),
                warningsOf(runs, SweptRun::graveWarnings),
                runs.stream()
                        .flatMap(run -> run.caveatsInBrief().stream())
                        .max(Comparator.comparingInt(String::length)),
                warningsOf(runs, SweptRun::graveCaveats));
    }

    /** Whether any run replayed only a sample. */
    public boolean isEstimate() {
        return isEstimate(points);
    }

    private static boolean isEstimate(List<GridPoint> points) {
        return points.stream().anyMatch(point -> point.estimatedMean().isPresent());
    }

    /** What follows the title of a picture, which travels without its page. */
    public String titleNote() {
        return isEstimate() ? ", estimated from a sample of the connections" : "";
    }

    /** "RelevantTimeout", or the two keys. */
    public String keys() {
        return axes.stream().map(Axis::key).collect(Collectors.joining(" and "));
    }

    /** Whether an axis, counted from 0, has this value when it is not varied. */
    public boolean isToday(int axis, String value) {
        String today = today().values().get(axis);
        return today.equalsIgnoreCase(value) || Axis.numberOf(today) == Axis.numberOf(value);
    }

    /** A value as a table or an axis shows it. */
    public String labelOf(int axis, String value) {
        return isToday(axis, value) ? value + " (today)" : value;
    }

    public List<String> labelsOf(int axis) {
        return axes.get(axis).values().stream()
                .map(value -> labelOf(axis, value))
                .toList();
    }

    /** A sentence on the match with nothing varied, which need not be among the points. */
    public String describeToday() {
        String values = IntStream.range(0, axes.size())
                .mapToObj(axis -> axes.get(axis).key() + " is " + today.values().get(axis))
                .collect(Collectors.joining(" and "));
        return measures().stream()
                .map(measure -> labelOf(measure) + " " + today.figures().spell(measure))
                .collect(Collectors.joining("; ", "Today, " + values + ": ", "."));
    }

    /** The measures worth showing: the bytes always, and any other that moved. */
    public List<Measure> measures() {
        return candidates().stream()
                .filter(measure -> measure == Measure.BYTES_PER_CONNECTION_SECOND || hasMoved(measure))
                .toList();
    }

    /** Where saturation starts and where the frame runs out; nothing unless the players vary. */
    public List<String> limits() {
        return Capacity.of(axes, points);
    }

    public String labelOf(Measure measure) {
        return measure.label(classNames.get(measure));
    }

    /** Over the runs that have a sample. */
    public DoubleSummaryStatistics rangeOf(Measure measure) {
        return points.stream()
                .mapToDouble(point -> point.figures().get(measure))
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    /** "43 to 447", or the one value. */
    public String spellRangeOf(Measure measure) {
        String least = measure.format(rangeOf(measure).getMin());
        String most = measure.format(rangeOf(measure).getMax());
        return least.equals(most) ? least : least + " to " + most;
    }

    /** A sentence on the measures that are left out; none if all moved. */
    public Optional<String> steadyMeasures() {
        List<Measure> shown = measures();
        List<String> steady = candidates().stream()
                .filter(measure -> !shown.contains(measure) && rangeOf(measure).getCount() > 0)
                .map(measure -> labelOf(measure) + " " + spellRangeOf(measure))
                .toList();
        return steady.isEmpty()
                ? Optional.empty()
                : Optional.of("Within " + Units.percent(Shift.NOTABLE_SHARE) + " in every run: "
                        + String.join("; ", steady) + ".");
    }

    static void requireFewRuns(double runs) {
        if (runs > MAX_RUNS) {
            throw new InputException("that is " + Units.number(runs) + " replays, and a sweep makes at most "
                    + Units.count(MAX_RUNS) + "; take a larger step");
        }
    }

    private List<Measure> candidates() {
        boolean lossy = rangeOf(Measure.PACKETS_LOST).getMax() > 0;
        return (axes.stream().anyMatch(Axis::isPlayers) ? SHOWN_FOR_PLAYERS : SHOWN)
                .stream()
                        .filter(measure -> measure == Measure.ARRIVAL ? linkDelayVaries : lossy || !measure.isOfLoss())
                        // Lost packets restate the setting, and deliveries mirror the lost calls.
                        .filter(measure ->
                                !lossy || (measure != Measure.PACKETS_LOST && measure != Measure.RPCS_DELIVERED))
                        .toList();
    }

    /** Having no sample in some runs is a move too. */
    private boolean hasMoved(Measure measure) {
        DoubleSummaryStatistics range = rangeOf(measure);
        return range.getCount() > 0
                && (range.getCount() < points.size()
                        || range.getMax() - range.getMin() > Shift.NOTABLE_SHARE * range.getMin());
    }

    private static Optional<String> whyInert(int axis, List<Axis> axes, List<GridPoint> points, List<SweptRun> runs) {
        if (runs.stream().allMatch(run -> run.whyInert().get(axis).isPresent())) {
            return runs.get(0).whyInert().get(axis);
        }
        // With the other axis held still, each of its values has a single result.
        long results = points.stream()
                .map(point -> List.of(axes.size() == 1 ? "" : point.values().get(1 - axis), point.counts()))
                .distinct()
                .count();
        int values = axes.get(axis).values().size();
        return values > 1 && results == points.size() / values
                ? Optional.of("Over these values, " + axes.get(axis).key() + " changes nothing that is sent "
                        + (isEstimate(points) ? "to the sampled connections." : "in this match."))
                : Optional.empty();
    }

    private static Run runOf(Run base, List<Axis> axes, List<String> values) {
        Run run = base;
        for (int i = 0; i < axes.size(); i++) {
            run = axes.get(i).applyTo(run, values.get(i));
        }
        return run;
    }

    /** Of warnings that differ only in their numbers, the first stands for all. */
    private static List<String> warningsOf(List<SweptRun> runs, Function<SweptRun, List<String>> kind) {
        Set<String> wordings = new HashSet<>();
        List<String> warnings = new ArrayList<>();
        for (String warning : runs.stream()
                .flatMap(run -> kind.apply(run).stream())
                .distinct()
                .toList()) {
            if (runs.stream().allMatch(run -> kind.apply(run).contains(warning))) {
                warnings.add(warning);
            } else if (wordings.add(warning.replaceAll("[\\d.]+", ""))) {
                warnings.add(IN_SOME_RUNS + warning);
            }
        }
        return warnings;
    }
}
