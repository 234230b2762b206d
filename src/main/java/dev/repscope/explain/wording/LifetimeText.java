package dev.repscope.explain.wording;

import static dev.repscope.explain.wording.Words.sentence;
import static dev.repscope.text.Units.moment;

import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Interval;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.facts.Subject;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One actor's whole time on one connection, with what repeats folded. */
public record LifetimeText(Subject subject, History history, Reasons reasons) {
    public List<TextBlock> blocks(@Nullable Fix fix) {
        List<String> head = new ArrayList<>(summary());
        head.add(
                0,
                Words.title(subject) + " from "
                        + moment(history.intervals().get(0).fromSeconds()) + " to " + moment(last().toSeconds()));
        head.addAll(new EventText(reasons).dated(history.events(PairEvent::isIncident)));
        List<List<String>> rows = new ArrayList<>();
        Fold.of(history.intervals()).forEach(fold -> tell(fold, rows));
        String when = fix == null ? "" : " at " + moment(fix.seconds());
        return List.of(TextBlock.ofLines(head), new TextBlock(rows), TextBlock.of(fix, subject, when));
    }

    public List<String> summary() {
        List<String> lines = new ArrayList<>(List.of(presence()));
        if (last().state().isOver()) {
            lines.add(sentence(cause(last())));
        }
        int delivered = history.events(Kind.RPC_DELIVERED).size();
        int missed = history.events(Kind.RPC_MISSED).size();
        if (delivered + missed > 0) {
            lines.add("RPCs: " + Units.count(delivered) + " delivered, " + Units.count(missed) + " missed.");
        }
        Reasons.sleepless(last().last()).ifPresent(lines::add);
        if (history.frameRate().isSlow()) {
            lines.add(Reasons.slowFrames(history.frameRate(), last().last().link()));
        }
        return lines;
    }

    public String describe(Interval interval) {
        List<String> clauses = new ArrayList<>(List.of(cause(interval)));
        if (interval.state() == State.NOT_RELEVANT && interval.first().copy().exists()) {
            clauses.add(
                    interval.first().actor().isPlaced()
                            ? "placed in the map, so the client keeps it"
                            : "the client keeps its dormant copy");
        }
        Interval.Tally tally = interval.tally();
        if (tally.bunches() > 0) {
            long initial = tally.initialBunches();
            long updates = tally.bunches() - initial;
            String first =
                    initial == 0 ? "" : Units.count(initial) + (initial == 1 ? " initial bunch" : " initial bunches");
            String rest = updates == 0 ? "" : (initial == 0 ? "" : " and ") + Units.count(updates, "update");
            clauses.add(first + rest + (subject.property() == null ? "" : " of " + subject.property()));
        }
        if (tally.deferrals() > 0) {
            clauses.add("deferred by saturation " + Units.times(tally.deferrals()) + ", for at most "
                    + moment(tally.longestDeferralSeconds()));
        }
        return String.join("; ", clauses);
    }

    /** A starved actor's rank is told as it was when it had waited longest. */
    private String cause(Interval interval) {
        boolean starved = interval.state() == State.STARVED;
        Snapshot told = starved ? Objects.requireNonNullElse(interval.worst(), interval.last()) : interval.first();
        return reasons.state(
                        told, interval.tally().nearestCm(), interval.tally().farthestCm())
                + (starved ? Reasons.topSpender(told.consideration().bandwidth()) : "");
    }

    private String presence() {
        boolean over = last().state().isOver();
        List<PairEvent> begins = history.events(Kind.BEGIN_PLAY);
        List<PairEvent> ends =
                history.events(end -> end.kind() == Kind.END_PLAY && (!over || end.seconds() < last().fromSeconds()));
        String stale = history.longestStale()
                .map(spell -> spell.names().get(0) + " was stale from " + moment(spell.seconds()) + " to "
                        + moment(spell.untilSeconds())
                        + (history.events(Kind.STALE).size() > 1 ? ", the longest such wait." : "."))
                .orElse("");
        if (!ends.isEmpty()) {
            return (respawns(begins, ends) + ". " + stale).strip();
        }
        if (begins.isEmpty()
                && history.intervals().stream()
                        .noneMatch(each -> each.first().copy().exists())) {
            return "Never on the client in this time.";
        }
        return (over ? "On the client" : "Kept on the client")
                + (begins.isEmpty() ? "" : " from " + moment(begins.get(0).seconds()))
                + (stale.isEmpty() ? "." : ", but " + stale);
    }

    private static String respawns(List<PairEvent> begins, List<PairEvent> ends) {
        double firstEnd = ends.get(0).seconds();
        List<PairEvent> returns =
                begins.stream().filter(begin -> begin.seconds() > firstEnd).toList();
        String all = ends.size() == 1
                ? ""
                : "; in all, destroyed " + Units.times(ends.size()) + " and respawned " + Units.times(returns.size());
        return "Destroyed on the client at " + moment(firstEnd)
                + (returns.isEmpty()
                        ? ""
                        : ", respawned at " + moment(returns.get(0).seconds()) + all);
    }

    private void tell(Fold fold, List<List<String>> rows) {
        Interval first = history.intervals().get(fold.from());
        double endSeconds = history.intervals().get(fold.to() - 1).toSeconds();
        String times = moment(first.fromSeconds()) + (first.state().isOver() ? "" : " to " + moment(endSeconds));
        String folded = fold.text();
        rows.add(
                folded == null
                        ? List.of(times, Reasons.label(first.state()), sentence(describe(first)))
                        : List.of(times, "...", folded));
        double from = fold.from() == 0 ? Double.NEGATIVE_INFINITY : first.fromSeconds();
        double to = fold.to() == history.intervals().size() ? Double.POSITIVE_INFINITY : endSeconds;
        for (var alike : EventText.group(
                history.events(each -> !each.isIncident() && each.seconds() >= from && each.seconds() < to))) {
            rows.add(List.of("", "  " + moment(alike.get(0).seconds()), new EventText(reasons).of(alike) + "."));
        }
    }

    private Interval last() {
        return history.intervals().get(history.intervals().size() - 1);
    }
}
