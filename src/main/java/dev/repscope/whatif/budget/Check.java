package dev.repscope.whatif.budget;

import dev.repscope.analysis.Counter;
import dev.repscope.event.InputException;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Budgets held against a match. {@code warnings} say how far to trust the verdicts. */
public record Check(String matchName, List<Verdict> verdicts, boolean hasBaseline, List<String> warnings) {
    /** Refuses what could only pass for the wrong reason: an unknown metric, or a match with no connection. */
    public static Check of(List<Budget> budgets, Metrics match, @Nullable Metrics baseline, List<String> caveats) {
        if (match.get("connections") == 0 || match.get(Counter.READY_TICKS.id()) == 0) {
            throw new InputException(
                    match.name() + " has no connection that was ever ready in the part that is counted,"
                            + " so its budgets would prove nothing");
        }
        List<Verdict> verdicts =
                budgets.stream().map(budget -> judge(budget, match, baseline)).toList();
        List<String> warnings = new ArrayList<>(baseline == null ? List.of() : match.differencesFrom(baseline));
        verdicts.stream()
                .filter(verdict -> verdict.status() == Verdict.Status.UNMEASURED)
                .forEach(verdict -> warnings.add(verdict.explanation() + ", so its budget was not checked."));
        warnings.addAll(caveats);
        return new Check(match.name(), verdicts, baseline != null, warnings);
    }

    public long count(Verdict.Status status) {
        return verdicts.stream().filter(verdict -> verdict.status() == status).count();
    }

    /** The result in a sentence. */
    public String headline() {
        long broken = count(Verdict.Status.BROKEN);
        long unmeasured = count(Verdict.Status.UNMEASURED);
        String all = " of " + Units.count(verdicts.size(), "budget");
        return (broken > 0 ? broken + all + " broken" : count(Verdict.Status.KEPT) + all + " kept")
                + (unmeasured > 0 ? ", " + unmeasured + " not measured" : "");
    }

    private static Verdict judge(Budget budget, Metrics match, @Nullable Metrics baseline) {
        double value = match.get(budget.metric());
        boolean known = baseline != null && baseline.has(budget.metric());
        if (budget.isRelative() && !known) {
            throw new InputException(
                    "the baseline has no \"" + budget.metric() + "\" to hold " + budget.text() + " against");
        }
        double earlier = baseline != null && known ? baseline.get(budget.metric()) : Double.NaN;
        return new Verdict(budget, value, budget.limit(earlier), earlier);
    }
}
