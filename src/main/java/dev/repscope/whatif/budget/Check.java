package dev.repscope.whatif.budget;

import dev.repscope.analysis.Counter;
import dev.repscope.event.InputException;
import dev.repscope.findings.Finding;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Budgets held against a match.
 *
 * @param complete false if the match was cut short
 * @param warnings how far to trust the verdicts, besides the doubts
 */
public record Check(
        String matchName,
        boolean complete,
        List<Verdict> verdicts,
        List<Doubt> doubts,
        boolean hasBaseline,
        List<String> warnings) {
    private static final int NAMED = 5;

    /** Refuses what could only pass for the wrong reason: an unknown metric, or a match with no connection. */
    public static Check of(List<Budget> budgets, Metrics match, @Nullable Metrics baseline, List<String> caveats) {
        if (match.get("connections") == 0 || match.get(Counter.READY_TICKS.id()) == 0) {
            throw new InputException(
                    match.name() + " has no connection that was ever ready in the part that is counted,"
                            + " so its budgets would prove nothing");
        }
        List<String> warnings = new ArrayList<>(baseline == null ? List.of() : match.differencesFrom(baseline));
        List<Verdict> verdicts = budgets.stream()
                .map(budget -> judge(budget, match, baseline, warnings::add))
                .toList();
        List<Doubt> doubts = verdicts.stream()
                .flatMap(verdict -> Doubt.about(verdict, match, budgets).stream())
                .toList();
        warnings.addAll(caveats);
        return new Check(match.name(), match.complete(), verdicts, doubts, baseline != null, warnings);
    }

    /** Sentences on the errors and warnings that {@code findings.error} and {@code findings.warning} do not count. */
    public static List<String> demotionsIn(List<Finding> findings) {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Finding.Demotion demotion = finding.demotion();
            if (demotion != null) {
                byKind.computeIfAbsent(
                                finding.id() + " was demoted from "
                                        + demotion.from().id(),
                                kind -> new ArrayList<>())
                        .add(demotion.assumption());
            }
        }
        return byKind.entrySet().stream()
                .map(kind -> "The finding " + kind.getKey() + " to note "
                        + Units.times(kind.getValue().size())
                        + ", because a replay does not hold " + kind.getValue().get(0)
                        + (Set.copyOf(kind.getValue()).size() > 1 ? ", and likewise for other classes." : "."))
                .toList();
    }

    public long count(Verdict.Ruling status) {
        return verdicts.stream().filter(verdict -> verdict.status() == status).count();
    }

    public Optional<Doubt> doubtOf(Verdict verdict) {
        return doubts.stream().filter(doubt -> doubt.verdict().equals(verdict)).findFirst();
    }

    /** The result in a sentence. */
    public String headline() {
        long broken = count(Verdict.Ruling.BROKEN);
        long unmeasured = count(Verdict.Ruling.UNMEASURED);
        long unbreakable = doubts.stream().filter(Doubt::cannotBreak).count();
        String all = " of " + Units.count(verdicts.size(), "budget");
        return (broken > 0 ? broken + all + " broken" : count(Verdict.Ruling.KEPT) + all + " kept")
                + (unmeasured > 0 ? ", " + unmeasured + " not measured" : "")
                + (unbreakable > 0 ? ", and " + unbreakable + " CANNOT BREAK" : "")
                + (complete ? "" : "; the match is INCOMPLETE");
    }

    private static Verdict judge(Budget budget, Metrics match, @Nullable Metrics baseline, Consumer<String> warnings) {
        List<Verdict> verdicts = new ArrayList<>();
        List<String> onlyHere = new ArrayList<>();
        for (String metric : match.namedBy(budget.metric())) {
            double value = match.get(metric);
            double earlier = baseline != null && baseline.has(metric) ? baseline.get(metric) : Double.NaN;
            if (budget.isRelative() && (baseline == null || !baseline.has(metric))) {
                onlyHere.add(metric);
            } else {
                verdicts.add(new Verdict(budget, metric, value, budget.limit(earlier), earlier, List.of()));
            }
        }
        if (verdicts.isEmpty()) {
            throw new InputException(
                    "the baseline has no \"" + budget.metric() + "\" to hold " + budget.text() + " against");
        }
        if (!onlyHere.isEmpty()) {
            warnings.accept("The baseline lacks " + Units.list(onlyHere, NAMED) + ", so " + budget.text()
                    + " was not checked there.");
        }
        Verdict worst = Verdict.worstOf(verdicts);
        if (worst.status() == Verdict.Ruling.UNMEASURED) {
            warnings.accept(worst.explanation() + ", so its budget was not checked.");
        }
        return worst;
    }
}
