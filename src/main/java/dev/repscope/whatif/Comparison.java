package dev.repscope.whatif;

import dev.repscope.analysis.Caveats;
import dev.repscope.analysis.MigrationHazard;
import dev.repscope.analysis.Sample;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.Finding;
import dev.repscope.findings.Problem;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import dev.repscope.traffic.Hazard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Before and after. */
public final class Comparison {
    private static final String TWO_MATCHES = "These are two matches, played differently. Counts are per"
            + " connection-second, and a difference may come from the play as well as from the build.";

    /** Left out where they are 0 on both sides. */
    private static final Set<Measure> RARE =
            Set.of(Measure.WAKE_DELAY, Measure.STARVATION, Measure.OVER_CAP, Measure.OVERFLOWS);

    static final String UNEQUAL_SIDES =
            "Where the replay does not show the camera, the default driver keeps actors relevant by assumption, and the other systems cull them. So their savings are overstated.";

    private static final int UNSENT_NAMED = 2;

    private final Outcome before;
    private final Outcome after;
    private final boolean sameMatch;
    private final List<ClassShift> classes;

    /** {@code sameMatch} is false for two recordings, whose counts are then per connection-second. */
    public Comparison(Outcome before, Outcome after, boolean sameMatch) {
        for (Outcome side : List.of(before, after)) {
            if (!sameMatch && side.analysis().connectionSeconds() == 0) {
                throw new InputException(side.analysis().match().name()
                        + " has no connection in the part that is counted, so it has no figures per connection-second");
            }
        }
        this.before = before;
        this.after = after;
        this.sameMatch = sameMatch;
        Map<String, ClassOutcome> was = before.classesByName();
        Map<String, ClassOutcome> is = after.classesByName();
        Map<String, ClassOutcome> all = new LinkedHashMap<>(was);
        all.putAll(is);
        classes = all.entrySet().stream()
                .map(each -> new ClassShift(
                        each.getValue().name(),
                        scaled(before, was.get(each.getKey())),
                        scaled(after, is.get(each.getKey()))))
                .toList();
    }

    public Outcome before() {
        return before;
    }

    public Outcome after() {
        return after;
    }

    public boolean sameMatch() {
        return sameMatch;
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

    /** Of the match or, for a measure that only a class has, of the class that lost most by it, or else gained most, or else is worst. */
    public Shift total(Measure measure) {
        Shift ofMatch = Shift.of(measure, scaled(before, before.figures()), scaled(after, after.figures()));
        if (!measure.isOfOneClass()) {
            return ofMatch;
        }
        return classes.stream()
                .map(each -> each.of(measure))
                .filter(shift -> !Double.isNaN(shift.before()) || !Double.isNaN(shift.after()))
                .max(Comparator.comparing(Shift::isHarm)
                        .thenComparing(shift -> !Double.isNaN(shift.after()))
                        .thenComparingDouble(shift -> shift.incidental() ? -distanceOf(shift) : distanceOf(shift))
                        .thenComparingDouble(shift -> measure.isBetterHigher() ? -shift.after() : shift.after()))
                .orElse(ofMatch);
    }

    /** The costs and then the side effects, without those that say nothing here or repeat another. */
    public List<Shift> totals() {
        Set<Measure> repeats = sameMatch ? Set.of(Measure.WORK) : Set.of(Measure.WORK, Measure.BYTES);
        return Arrays.stream(Measure.values())
                .filter(measure -> !repeats.contains(measure) && !measure.isAnEnd())
                .filter(measure ->
                        measure != Measure.ARRIVAL || classes.stream().anyMatch(ClassShift::hasOtherLinkDelay))
                .map(this::total)
                .filter(shift -> !shift.isBlank()
                        || !(RARE.contains(shift.measure())
                                || shift.measure().isOfTheServer()
                                || shift.measure().isOfLoss()))
                .toList();
    }

    /** One of the totals in words: its name, before, after, the change and the verdict. */
    public List<String> rowOf(Shift total) {
        Measure measure = total.measure();
        return List.of(
                total.label() + (!sameMatch && measure.growsWithTheMatch() ? " per connection-second" : ""),
                measure.isOfTheServer() ? before.figures().spell(measure) : measure.format(total.before()),
                measure.isOfTheServer() ? after.figures().spell(measure) : measure.format(total.after()),
                total.percent(),
                verdictOf(total));
    }

    /** The classes that moved. Those that were changed come first, and then those with most of the match's move. */
    public List<ClassShift> movedClasses() {
        Shift bytes = total(Measure.BYTES);
        Shift work = total(Measure.REPLICATION_MS);
        Map<String, List<String>> changed = declarationsByClass();
        return classes.stream()
                .filter(ClassShift::hasMoved)
                .sorted(Comparator.comparing((ClassShift each) -> !(sameMatch && changed.containsKey(each.name())))
                        .thenComparingDouble(each -> -partOf(bytes, each) - partOf(work, each)))
                .toList();
    }

    public List<MemberShift> movedMembers() {
        return MemberShift.between(before.analysis(), after.analysis(), sameMatch);
    }

    /** What two matches declare differently, in the classes that both have. One match has its {@link #changedSettings}. */
    public List<String> changedDeclarations() {
        return sameMatch
                ? List.of()
                : declarationsByClass().values().stream().flatMap(List::stream).toList();
    }

    /** The findings that are new, or graver than they were. */
    public List<Finding> appeared() {
        return without(after.diagnosis(), before.diagnosis());
    }

    /** The findings that went, or are less grave than they were. */
    public List<Finding> went() {
        return without(before.diagnosis(), after.diagnosis());
    }

    /** The settings that differ, as "KEY: OLD -> NEW". */
    public List<String> changedSettings() {
        Map<String, SettingEntry> was = entriesOf(before);
        Map<String, SettingEntry> is = entriesOf(after);
        Map<String, SettingEntry> all = new LinkedHashMap<>(is);
        was.forEach(all::putIfAbsent);
        List<String> changes = new ArrayList<>();
        all.forEach((folded, entry) -> {
            String from = before.valueOf(entry.key(), was.get(folded));
            String to = after.valueOf(entry.key(), is.get(folded));
            if (!from.equals(to)) {
                changes.add(entry.key() + ": " + from + " -> " + to);
            }
        });
        return changes;
    }

    /** What a reader must know before any figure: that a change is one which the model does not act on. */
    public List<String> notices() {
        if (isFlatteredByAssumption()) {
            return List.of(UNEQUAL_SIDES);
        }
        Settings settings = after.analysis().settings();
        List<SettingEntry> changed = new ArrayList<>(settings.entries());
        changed.removeAll(before.analysis().settings().entries());
        List<String> inert = changed.stream()
                .flatMap(entry -> after.whyInert(entry.key()).stream())
                .toList();
        boolean sameCounts = before.analysis()
                .totals()
                .byPath()
                .equals(after.analysis().totals().byPath());
        return inert.isEmpty()
                        && sameMatch
                        && sameCounts
                        && !changed.isEmpty()
                        && movedClasses().isEmpty()
                ? List.of("These settings change nothing that is sent " + after.scope() + ".")
                : inert;
    }

    /** The change in bytes as a share, if both sides replayed the same sample, so that each connection is its own control. */
    public Optional<Sample.Interval> estimatedChangeInBytes() {
        Sample sample = before.analysis().sample();
        if (!sameMatch || sample == null || !sample.equals(after.analysis().sample())) {
            return Optional.empty();
        }
        double[] was = before.analysis().bytesByConnection();
        double[] change = after.analysis().bytesByConnection();
        Arrays.setAll(change, i -> change[i] - was[i]);
        return Optional.of(sample.ratio(change, was));
    }

    /** How certain the bytes are, in words; empty if both sides are exact. */
    public Optional<String> estimate() {
        return estimatedChangeInBytes()
                .map(change -> "Estimated from "
                        + Objects.requireNonNull(after.analysis().sample()).label() + ": bytes "
                        + Shift.percent(change.value()) + " (" + change.spell(Shift::percent) + ").")
                .or(() -> Stream.concat(meanOf("before", before).stream(), meanOf("after", after).stream())
                        .reduce((first, second) -> first + " " + second));
    }

    private static Optional<String> meanOf(String name, Outcome side) {
        return side.analysis()
                .estimatedMean()
                .map(mean -> "The mean " + name + " is an estimate (" + mean.spell(Units::bytesPerSecond) + ").");
    }

    /** Side effects that no figure shows, because what would have been measured is no longer sent. */
    public List<String> unmeasuredEffects() {
        Map<String, ClassOutcome> was = before.classesByName();
        return after.classes().stream()
                .flatMap(is -> Stream.ofNullable(was.get(Names.fold(is.name())))
                        .flatMap(old -> UnmeasuredEffects.of(old, is, sameMatch)))
                .map(effect -> after.analysis().sample() == null ? effect : "In the sample: " + effect)
                .toList();
    }

    /** What would break if the game moved to the after's replication system or, within one system, to its routing. */
    public List<MigrationHazard> hazards() {
        List<MigrationHazard> all = after.analysis().hazards();
        if (changesSystem()) {
            return all;
        }
        List<MigrationHazard> known = before.analysis().hazards();
        return all.stream()
                .filter(hazard -> sameMatch && hazard.kind() == Hazard.NOT_ROUTED && !known.contains(hazard))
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
        return bySide(before.warnings(), after.warnings());
    }

    public List<String> graveWarnings() {
        return bySide(before.graveWarnings(), after.graveWarnings());
    }

    /** One line in place of the other warnings. */
    public Optional<String> caveatsInBrief() {
        return Caveats.inBrief(after.analysis()).or(() -> Caveats.inBrief(before.analysis()));
    }

    private static List<String> bySide(List<String> was, List<String> is) {
        return Stream.concat(
                        was.stream().map(warning -> is.contains(warning) ? warning : "Before: " + warning),
                        is.stream().map(warning -> was.contains(warning) ? warning : "After: " + warning))
                .distinct()
                .toList();
    }

    private Map<String, List<String>> declarationsByClass() {
        boolean sampled = Stream.of(before, after)
                .anyMatch(side -> side.analysis().match().assumesClassSettings());
        Map<String, ClassOutcome> was = before.classesByName();
        Map<String, List<String>> changes = new LinkedHashMap<>();
        after.classesByName().forEach((name, is) -> {
            ClassOutcome old = was.get(name);
            if (old != null) {
                changes.put(
                        is.name(),
                        DeclarationChanges.between(
                                old.stats().type(), is.stats().type(), sampled));
            }
        });
        changes.values().removeIf(List::isEmpty);
        return changes;
    }

    /** How a measure moved for the server as a whole, each second. NaN for one that is not shared out among connections. */
    private double shareOfServer(Measure measure) {
        boolean mean = measure == Measure.BYTES_PER_CONNECTION_SECOND;
        if (!mean && (sameMatch || !measure.growsWithTheMatch())) {
            return Double.NaN;
        }
        ToDoubleFunction<Outcome> eachSecond =
                side -> side.figures().get(mean ? Measure.BYTES : measure) / side.countedSeconds();
        return eachSecond.applyAsDouble(after) / eachSecond.applyAsDouble(before) - 1;
    }

    /** Why a cost that fell may be no saving. */
    public Optional<String> doubtAbout(Shift total) {
        if (total.measure().isSideEffect() || total.verdict() != Shift.Trend.BETTER) {
            return Optional.empty();
        }
        List<String> unsent = sameMatch ? after.classesUnsentSince(before) : List.of();
        if (!unsent.isEmpty()) {
            return Optional.of("no saving: " + Units.list(unsent, UNSENT_NAMED) + " would not be sent");
        }
        boolean flattered = isFlatteredByAssumption()
                || hazards().stream().anyMatch(hazard -> hazard.kind().withholdsActors());
        return flattered ? Optional.of("at best") : Optional.empty();
    }

    /** A total can hide what one class loses, and a mean can fall only because there are more connections. */
    public String verdictOf(Shift total) {
        if (total.measure() == Measure.EVALUATIONS && hasChannels(before) != hasChannels(after)) {
            return "counted differently";
        }
        Optional<String> doubt = doubtAbout(total);
        if (doubt.isPresent()) {
            return doubt.get();
        }
        double ofServer = shareOfServer(total.measure());
        if (total.verdict() != Shift.Trend.WORSE
                && !total.measure().isBetterHigher()
                && ofServer >= Shift.NOTABLE_SHARE) {
            return "but " + Shift.percent(ofServer) + " over all connections";
        }
        long harmed = classes.stream()
                .filter(each -> each.of(total.measure()).isHarm())
                .count();
        if (total.isHarm()) {
            return harmed > 1 ? "worse in " + harmed + " classes" : "worse";
        }
        String verdict = total.verdict() == Shift.Trend.SAME
                ? ""
                : Names.fold(total.verdict().name());
        if (harmed == 0) {
            return verdict;
        }
        return (verdict.isEmpty() ? "" : verdict + ", but ") + "worse in " + harmed
                + (harmed == 1 ? " class" : " classes");
    }

    private boolean isFlatteredByAssumption() {
        return after.analysis().ignoresAssumedRelevancy() && !before.analysis().ignoresAssumedRelevancy();
    }

    /** Without channels only what is written counts as an evaluation, so there are no empty ones. */
    private static boolean hasChannels(Outcome side) {
        return side.analysis().system().words().channels();
    }

    private boolean changesSystem() {
        return !before.analysis()
                .system()
                .name()
                .equals(after.analysis().system().name());
    }

    private Figures scaled(Outcome side, @Nullable ClassOutcome ofClass) {
        return ofClass == null ? Figures.NONE : scaled(side, ofClass.figures());
    }

    private Figures scaled(Outcome side, Figures figures) {
        return sameMatch
                ? figures
                : figures.per(
                        side.analysis().connectionSeconds() * side.analysis().scale());
    }

    /** How far it moved. With a sample on one side alone, that is not known. */
    private static double distanceOf(Shift shift) {
        return Double.isNaN(shift.share()) ? 0 : Math.abs(shift.after() - shift.before());
    }

    private static double partOf(Shift total, ClassShift each) {
        return total.isBlank() ? 0 : distanceOf(each.of(total.measure())) / Math.max(total.before(), total.after());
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
