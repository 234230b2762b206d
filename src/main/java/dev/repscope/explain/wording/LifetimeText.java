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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
        List<Interval> intervals = history.intervals();
        Fold.of(intervals).forEach(fold -> tell(intervals, fold, rows));
        String when = fix == null ? "" : " at " + moment(fix.seconds());
        Snapshot routed = routed();
        TextBlock routing = TextBlock.labelled(
                Map.of("Routing at " + moment(routed.seconds()), routed.server().placement()));
        return List.of(TextBlock.ofLines(head), new TextBlock(rows), routing, TextBlock.of(fix, subject, when));
    }

    /** The moment whose node or filter is told. */
    public Snapshot routed() {
        return Objects.requireNonNull(history.lastAlive());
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
        reasons.sleepless(last().last()).ifPresent(lines::add);
        reasons.slowFrames(history).ifPresent(lines::add);
        return lines;
    }

    public String describe(Interval interval) {
        List<String> clauses = new ArrayList<>(List.of(cause(interval)));
        if (interval.state() == State.NOT_RELEVANT && interval.first().copy().exists()) {
            clauses.add(kept(interval.first()));
        }
        Interval.Tally tally = interval.tally();
        if (tally.bunches() > 0) {
            long initial = tally.initialBunches();
            long updates = tally.bunches() - initial;
            String first = initial == 0
                    ? ""
                    : Units.count(initial) + " "
                            + reasons.say(initial == 1 ? Term.INITIAL_BUNCH : Term.INITIAL_BUNCHES);
            String rest = updates == 0 ? "" : (initial == 0 ? "" : " and ") + Units.count(updates, "update");
            clauses.add(first + rest + (subject.property() == null ? "" : " of " + subject.property()));
        }
        if (tally.deferrals() > 0) {
            clauses.add("deferred by saturation " + Units.times(tally.deferrals()) + ", for at most "
                    + moment(tally.longestDeferralSeconds()));
        }
        return String.join("; ", clauses);
    }

    private String kept(Snapshot irrelevant) {
        double timeoutSeconds = irrelevant.server().timeoutSeconds();
        if (irrelevant.actor().isPlaced()) {
            return "placed in the map, so the client keeps it";
        }
        if (Double.isNaN(timeoutSeconds)) {
            return "the client keeps its " + (irrelevant.server().traits().temporary() ? "" : "dormant ") + "copy";
        }
        return Double.isInfinite(timeoutSeconds)
                ? "its channel never closes, so the client keeps it"
                : reasons.say(Term.LINGERS);
    }

    /** A starved actor's rank is told as it was when it had waited longest. */
    private String cause(Interval interval) {
        boolean starved = interval.state() == State.STARVED;
        Snapshot told = starved ? Objects.requireNonNullElse(interval.worst(), interval.last()) : interval.first();
        return reasons.state(
                        told, interval.tally().nearestCm(), interval.tally().farthestCm())
                + (starved ? reasons.topSpender(told.consideration().bandwidth()) : "");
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

    private void tell(List<Interval> intervals, Fold fold, List<List<String>> rows) {
        Interval first = intervals.get(fold.from());
        double endSeconds = intervals.get(fold.to() - 1).toSeconds();
        String times = moment(first.fromSeconds()) + (first.state().isOver() ? "" : " to " + moment(endSeconds));
        Interval longest = Collections.max(
                intervals.subList(fold.from(), fold.to()), Comparator.comparingDouble(Interval::lengthSeconds));
        String label = reasons.label(longest.state());
        rows.add(
                fold.text() == null
                        ? List.of(times, label, sentence(describe(first)))
                        : List.of(
                                times,
                                "...",
                                fold.text() + "; the longest is " + moment(longest.lengthSeconds()) + " " + label
                                        + "."));
        double from = fold.from() == 0 ? Double.NEGATIVE_INFINITY : first.fromSeconds();
        double to = fold.to() == intervals.size() ? Double.POSITIVE_INFINITY : endSeconds;
        for (var alike : EventText.group(
                history.events(each -> !each.isIncident() && each.seconds() >= from && each.seconds() < to))) {
            rows.add(List.of("", "  " + moment(alike.get(0).seconds()), new EventText(reasons).of(alike) + "."));
        }
    }

    private Interval last() {
        return history.lastInterval();
    }
}
