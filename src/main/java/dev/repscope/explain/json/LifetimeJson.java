package dev.repscope.explain.json;

import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Interval;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.wording.LifetimeText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor's whole time on one connection, with nothing folded. */
public record LifetimeJson(
        List<String> summary,
        List<Stretch> intervals,
        List<WhyJson.Event> events,
        List<WhyJson.Event> incidents,
        WhyJson.@Nullable Suggestion fix) {
    public static LifetimeJson of(LifetimeText text, @Nullable Fix fix) {
        History history = text.history();
        return new LifetimeJson(
                text.summary(),
                history.intervals().stream().map(each -> Stretch.of(each, text)).toList(),
                WhyJson.Event.of(history.events(event -> !event.isIncident()), text.reasons()),
                WhyJson.Event.of(history.events(PairEvent::isIncident), text.reasons()),
                WhyJson.Suggestion.of(fix));
    }

    /** {@code updates} includes the initial bunches. */
    record Stretch(
            String state,
            double from,
            double to,
            boolean onClient,
            @Nullable String rule,
            double nearestMetres,
            double farthestMetres,
            long updates,
            long initialBunches,
            int saturationWaits,
            String text) {
        static Stretch of(Interval interval, LifetimeText text) {
            Snapshot first = interval.first();
            Interval.Tally tally = interval.tally();
            return new Stretch(
                    WhyJson.id(first.state()),
                    first.seconds(),
                    interval.toSeconds(),
                    first.copy().exists(),
                    first.state().restsOnRelevancy()
                            ? WhyJson.id(first.relevancy().rule())
                            : null,
                    tally.nearestCm() / 100,
                    tally.farthestCm() / 100,
                    tally.bunches(),
                    tally.initialBunches(),
                    tally.deferrals(),
                    text.describe(interval));
        }
    }
}
