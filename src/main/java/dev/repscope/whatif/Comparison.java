package dev.repscope.whatif;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.Finding;
import dev.repscope.findings.Problem;
import dev.repscope.settings.SettingEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Before and after.
 *
 * @param sameMatch false for two recordings, whose counts are then per connection-second
 */
public record Comparison(Outcome before, Outcome after, boolean sameMatch) {
    private static final String TWO_MATCHES = "These are two matches, played differently. Counts are per"
            + " connection-second, and a difference may come from the play as well as from the build.";

    public Comparison {
        for (Outcome side : List.of(before, after)) {
            if (!sameMatch && side.analysis().connectionSeconds() == 0) {
                throw new InputException(side.analysis().match().name()
                        + " has no connection in the part that is counted, so it has no figures per connection-second");
            }
        }
    }

    /** The match, or the two. */
    public String name() {
        String first = before.analysis().match().name();
        return sameMatch
                ? first
                : first + " against " + after.analysis().match().name();
    }

    public boolean isComplete() {
        return before.analysis().match().complete() && after.analysis().match().complete();
    }

    public Shift total(Measure measure) {
        return Shift.of(measure, scaled(before, before.figures()), scaled(after, after.figures()));
    }

    /** One of the totals in words: its name, before, after, the change and the verdict. */
    public List<String> rowOf(Shift total) {
        Measure measure = total.measure();
        return List.of(
                measure.label() + (!sameMatch && measure.growsWithTheMatch() ? " per connection-second" : ""),
                measure.format(total.before()),
                measure.format(total.after()),
                total.percent(),
                judgementOf(total));
    }

    /** "better", "worse" or nothing. A price over all classes can hide that of one, so those that pay it are named. */
    private String judgementOf(Shift total) {
        List<String> payers = classes().stream()
                .filter(each -> each.prices().stream().anyMatch(price -> price.measure() == total.measure()))
                .map(ClassShift::name)
                .toList();
        if (payers.isEmpty()) {
            return total.verdict() == Shift.Verdict.SAME
                    ? ""
                    : Names.fold(total.verdict().name());
        }
        return "worse for " + payers.get(0) + (payers.size() > 1 ? " and " + (payers.size() - 1) + " more" : "");
    }

    /** The costs and then the prices, without those that say nothing here or repeat another. */
    public List<Shift> totals() {
        Figures was = scaled(before, before.figures());
        Figures is = scaled(after, after.figures());
        Set<Measure> repeats = sameMatch ? Set.of(Measure.WORK) : Set.of(Measure.WORK, Measure.BYTES);
        Set<Measure> rare = Set.of(Measure.WAKE_DELAY, Measure.STARVATION, Measure.OVER_CAP, Measure.OVERFLOWS);
        return Arrays.stream(Measure.values())
                .filter(measure -> !repeats.contains(measure))
                .map(measure -> Shift.of(measure, was, is))
                .filter(shift -> !shift.isBlank() || !rare.contains(shift.measure()))
                .toList();
    }

    /** The classes whose bytes, work or prices moved, by how much of the match's bytes and work moved with them. */
    public List<ClassShift> classes() {
        Shift bytes = total(Measure.BYTES);
        Shift work = total(Measure.WORK);
        Set<String> seen = new HashSet<>();
        return Stream.concat(before.classes().stream(), after.classes().stream())
                .map(ClassOutcome::name)
                .filter(name -> seen.add(Names.fold(name)))
                .map(name -> new ClassShift(name, figuresOf(before, name), figuresOf(after, name)))
                .filter(Comparison::hasMoved)
                .sorted(Comparator.comparingDouble(each -> -partOf(bytes, each) - partOf(work, each)))
                .toList();
    }

    /** The findings that are new, or graver than they were. */
    public List<Finding> appeared() {
        return without(after.diagnosis(), before.diagnosis());
    }

    /** The findings that went, or are less grave than they were. */
    public List<Finding> went() {
        return without(before.diagnosis(), after.diagnosis());
    }

    /** The settings that differ, as "KEY: OLD -> NEW", or as "KEY=NEW" where the recording decided before. */
    public List<String> changedSettings() {
        Map<String, SettingEntry> was = entriesOf(before);
        List<String> changes = new ArrayList<>();
        entriesOf(after).forEach((key, is) -> {
            SettingEntry old = was.remove(key);
            if (old == null) {
                changes.add(is.key() + "=" + is.value());
            } else if (!old.value().equals(is.value())) {
                changes.add(is.key() + ": " + old.value() + " -> " + is.value());
            }
        });
        was.values().forEach(old -> changes.add(old.key() + ": " + old.value() + " -> not set"));
        return changes;
    }

    /** Prices that no figure shows, because what would have been measured is no longer sent. */
    public List<String> hiddenPrices() {
        return after.classes().stream()
                .flatMap(is -> before.classNamed(is.name()).stream().flatMap(was -> HiddenPrices.of(was, is)))
                .toList();
    }

    /** What no comparison of this kind can know. */
    public List<String> caveats() {
        return Stream.concat(
                        sameMatch ? Stream.empty() : Stream.of(TWO_MATCHES),
                        Stream.of(before, after).flatMap(side -> side.whatIfCaveats().stream()))
                .distinct()
                .toList();
    }

    /** Those of the two replays. One that holds for a single side says which. */
    public List<String> warnings() {
        List<String> was = before.warnings();
        List<String> is = after.warnings();
        return Stream.concat(
                        was.stream().map(caveat -> is.contains(caveat) ? caveat : "Before: " + caveat),
                        is.stream().map(caveat -> was.contains(caveat) ? caveat : "After: " + caveat))
                .distinct()
                .toList();
    }

    private Figures figuresOf(Outcome side, String className) {
        return scaled(side, Figures.of(side.classNamed(className).stream().toList()));
    }

    private Figures scaled(Outcome side, Figures figures) {
        return sameMatch ? figures : figures.per(side.analysis().connectionSeconds());
    }

    private static boolean hasMoved(ClassShift each) {
        return Arrays.stream(Measure.values())
                .anyMatch(measure -> each.of(measure).verdict() != Shift.Verdict.SAME);
    }

    private static double partOf(Shift total, ClassShift each) {
        Shift own = each.of(total.measure());
        return total.isBlank() ? 0 : Math.abs(own.after() - own.before()) / Math.max(total.before(), total.after());
    }

    private static Map<String, SettingEntry> entriesOf(Outcome side) {
        Map<String, SettingEntry> entries = new LinkedHashMap<>();
        side.analysis().settings().entries().forEach(entry -> entries.put(Names.fold(entry.key()), entry));
        return entries;
    }

    private static List<Finding> without(Diagnosis these, Diagnosis those) {
        return these.findings().stream()
                .filter(finding -> those.findings().stream().noneMatch(other -> covers(other, finding)))
                .toList();
    }

    private static boolean covers(Finding other, Finding finding) {
        // Saturation is one problem of the match, whichever class is now its top spender.
        return other.id().equals(finding.id())
                && (finding.id().equals(Problem.SATURATION.id())
                        || Objects.equals(other.className(), finding.className()))
                && other.severity().compareTo(finding.severity()) <= 0;
    }
}
