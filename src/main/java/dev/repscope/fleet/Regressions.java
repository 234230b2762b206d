package dev.repscope.fleet;

import dev.repscope.text.Units;
import dev.repscope.whatif.Shift;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One night against its baseline. docs/fleet.md gives the method. */
public final class Regressions {
    /** The chance that an unchanged night names any regression at all. */
    public static final double FALSE_ALARM_CHANCE = 0.01;

    /** Enough matches prove any difference, however little it matters. */
    public static final double LEAST_SHARE = 0.01;

    static final int LEAST_MATCHES = 3;

    /** Past this factor, a longer or fuller match may be another game, with phases that the other never reaches. */
    private static final double UNLIKE = 1.1;

    /** Each has an equal part of the chance, so that thousands of members do not blunt the test of the total. */
    private enum TestFamily {
        TOTAL_BYTES,
        OTHER_TOTALS,
        CLASSES_AND_MEMBERS;

        static TestFamily of(Indicator indicator) {
            if (indicator.className() != null) {
                return CLASSES_AND_MEMBERS;
            }
            return indicator.metric() == FleetMetric.BYTES ? TOTAL_BYTES : OTHER_TOTALS;
        }
    }

    private final Night baseline;
    private final Night tonight;
    private final List<String> declarationsChanged;
    private final List<NightChange> changes = new ArrayList<>();

    public Regressions(Night baseline, Night tonight) {
        this.baseline = baseline;
        this.tonight = tonight;
        declarationsChanged = tonight.declared().changesSince(baseline.declared());

        Set<Indicator> indicators = new TreeSet<>(Indicator.ORDER);
        indicators.addAll(tonight.whole().indicators());
        indicators.addAll(baseline.whole().indicators());
        indicators.removeIf(indicator -> !indicator.metric().isTested() || !hasEnoughMatches(indicator));
        Map<TestFamily, List<Indicator>> families = indicators.stream().collect(Collectors.groupingBy(TestFamily::of));
        families.values().forEach(this::test);
        changes.sort(
                Comparator.comparing((NightChange change) -> change.indicator().metric())
                        .thenComparingDouble(change -> -Math.abs(change.after() - change.before()))
                        .thenComparing(NightChange::indicator, Indicator.ORDER));
    }

    public Night baseline() {
        return baseline;
    }

    public int tested() {
        return changes.size();
    }

    /** The result in a sentence, with what this many matches cannot rule out. */
    public String verdict() {
        String against =
                "Against the baseline's " + Night.count(baseline.matches().size()) + ", ";
        if (changes.isEmpty()) {
            return against + "nothing could be tested.";
        }
        String bytes = totals().stream()
                .filter(change -> change.indicator().metric() == FleetMetric.BYTES)
                .map(change ->
                        " Bytes per connection: " + Shift.percent(change.share()) + " (" + change.interval() + ").")
                .collect(Collectors.joining());
        return against + (worse().isEmpty() ? "none" : Units.count(worse().size())) + " of "
                + Units.count(tested(), "figure") + " rose by more than chance explains." + bytes;
    }

    /** By metric, and then the largest rise first. */
    public List<NightChange> worse() {
        return those(change -> hasRisen(change) && isAttributable(change));
    }

    public List<NightChange> better() {
        return those(change -> change.high() < 0 && change.share() <= -LEAST_SHARE && isAttributable(change));
    }

    /** Rises that may come from the matches' length or players, and not from the build. */
    public List<NightChange> doubtful() {
        return those(change -> hasRisen(change) && !isAttributable(change));
    }

    /** The figures of the whole match, whether they moved or not. */
    public List<NightChange> totals() {
        return those(change -> change.indicator().className() == null);
    }

    /** The settings and declarations that differ between the nights. */
    public List<String> declarationsChanged() {
        return declarationsChanged;
    }

    /** Those that bear on a change. They are suspects, and not proof. */
    public List<String> suspectsOf(NightChange change) {
        return Declared.bearingOn(change.indicator(), declarationsChanged);
    }

    /** What was not tested, or not as finely as the reader would think. */
    public List<String> notices() {
        Indicator bytes = Indicator.ofMatch(FleetMetric.BYTES);
        if (!hasEnoughMatches(bytes)) {
            return List.of(
                    "Nothing was tested: that takes " + LEAST_MATCHES + " whole matches on each side, and there are "
                            + tonight.whole().matches(bytes) + " here and "
                            + baseline.whole().matches(bytes) + " in the baseline.");
        }
        List<String> notices = new ArrayList<>();
        if (!hasEnoughMatches(Indicator.ANY_MEMBER)) {
            notices.add("Properties and RPCs were not tested, since too few summaries on one side list them.");
        }
        if ((baseline.withoutMembers() > 0) != (tonight.withoutMembers() > 0)) {
            notices.add(
                    "Only one side has summaries from an earlier RepScope, so a difference may be that of the two models.");
        }
        unlikeShapes().ifPresent(notices::add);
        return notices;
    }

    private Optional<String> unlikeShapes() {
        return totals().stream()
                .filter(change -> change.unadjusted() > UNLIKE)
                .findFirst()
                .map(change -> "The nights have too few matches of the same size: " + shapeOf(tonight) + " here, and "
                        + shapeOf(baseline) + " in the baseline. A rise is named only if it is over "
                        + Units.number(change.unadjusted()) + " times, and a setting or declaration changed with it.");
    }

    private static String shapeOf(Night night) {
        return Units.count(Math.round(night.spreadOf(MatchRow::players).median()), "player") + " for "
                + Units.seconds(night.spreadOf(MatchRow::seconds).median());
    }

    /** Bonferroni's rule, which unlike its sharper relatives also gives intervals that all hold together. */
    private void test(List<Indicator> family) {
        double tail = FALSE_ALARM_CHANCE / TestFamily.values().length / family.size();
        for (Indicator indicator : family) {
            changes.add(NightChange.of(
                    indicator,
                    baseline.whole().column(indicator).orElseThrow(),
                    tonight.whole().column(indicator).orElseThrow(),
                    tail));
        }
    }

    private boolean hasEnoughMatches(Indicator indicator) {
        return Math.min(baseline.whole().matches(indicator), tonight.whole().matches(indicator)) >= LEAST_MATCHES;
    }

    private static boolean hasRisen(NightChange change) {
        return change.low() > 0 && change.share() >= LEAST_SHARE;
    }

    private boolean isAttributable(NightChange change) {
        return change.unadjusted() <= UNLIKE || !suspectsOf(change).isEmpty();
    }

    private List<NightChange> those(Predicate<NightChange> wanted) {
        return changes.stream().filter(wanted).toList();
    }
}
