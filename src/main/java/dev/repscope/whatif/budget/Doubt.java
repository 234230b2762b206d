package dev.repscope.whatif.budget;

import dev.repscope.analysis.Counter;
import dev.repscope.event.Names;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Why a budget cannot break, or probably means something else than was intended, and how to spell that. */
public record Doubt(Verdict verdict, boolean cannotBreak, String sentence) {
    static Optional<Doubt> about(Verdict verdict, Metrics match, List<Budget> all) {
        Budget budget = verdict.budget();
        String start = "The budget " + budget.text();
        return whyItCannotBreak(verdict, match)
                .map(reason -> new Doubt(verdict, true, start + " CANNOT BREAK: " + reason))
                .or(() -> otherMeaning(verdict, match, all)
                        .map(reason -> new Doubt(verdict, false, start + " " + reason)));
    }

    private static Optional<String> whyItCannotBreak(Verdict verdict, Metrics match) {
        Budget budget = verdict.budget();
        double limit = verdict.limit();
        MetricUnit unit = MetricUnit.of(budget.metric());
        if (!budget.isCeiling()) {
            String instead = isSigned(budget) ? relativeSpellings(budget) : "Give a limit above 0, or use :max.";
            return limit <= 0 ? Optional.of("no metric is ever below 0. " + instead) : Optional.empty();
        }
        if (unit == MetricUnit.SHARE && limit >= 1) {
            return Optional.of("a share runs from 0 to 1. " + percentSpelling(budget));
        }
        if (unit == MetricUnit.SECONDS && verdict.metric().contains(".") && limit >= match.lengthSeconds()) {
            return Optional.of("it is in seconds, and the match lasts " + Units.seconds(match.lengthSeconds())
                    + ". For milliseconds, write " + budget.respelt(Decimals.spell(limit / 1000)) + ".");
        }
        double readyTicks = match.get(Counter.READY_TICKS.id());
        if (Names.fold(budget.metric()).endsWith(Names.fold(Counter.SATURATED_TICKS.id())) && limit >= readyTicks) {
            return Optional.of("the connections have only " + Units.exactly(readyTicks)
                    + " ticks in all. A share does not depend on the match's length: write saturatedShare:max=1pct.");
        }
        return Optional.empty();
    }

    private static Optional<String> otherMeaning(Verdict verdict, Metrics match, List<Budget> all) {
        Budget budget = verdict.budget();
        if (isSigned(budget)) {
            return Optional.of("is an absolute limit of " + budget.spell(verdict.limit()) + ", despite its sign. "
                    + relativeSpellings(budget));
        }
        if (budget.isCeiling()
                && budget.metric().equalsIgnoreCase("findings.warning")
                && match.get("findings.error") > 0
                && all.stream().noneMatch(other -> other.metric().equalsIgnoreCase("findings.error"))) {
            return Optional.of("does not count errors, and this match has " + Units.exactly(match.get("findings.error"))
                    + ". Add findings.error:max=0.");
        }
        return Optional.empty();
    }

    /** Such as {@code bytes<=+100}, which reads as relative and is not. */
    private static boolean isSigned(Budget budget) {
        return !budget.isRelative() && StringUtils.indexOfAny(budget.bound(), '+', '-') == 0;
    }

    private static String relativeSpellings(Budget budget) {
        String bound = StringUtils.deleteWhitespace(budget.bound());
        return "Against a baseline, write " + budget.respelt("baseline" + bound) + " or "
                + budget.respelt(bound + "pct") + ".";
    }

    private static String percentSpelling(Budget budget) {
        double amount = budget.amount().doubleValue();
        if (budget.isPercentage() || amount < 1) {
            return "Give a limit below 100%.";
        }
        String bound =
                budget.isRelative() ? "baseline+" + Decimals.spell(amount / 100) : Decimals.spell(amount) + "pct";
        return "For " + Units.exactly(amount) + "%" + (budget.isRelative() ? " more" : "") + ", write "
                + budget.respelt(bound) + ".";
    }
}
