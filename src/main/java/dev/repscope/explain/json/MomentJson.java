package dev.repscope.explain.json;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.wording.MomentText;
import dev.repscope.explain.wording.Reasons;
import dev.repscope.traffic.Ranking;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One actor on one connection at one moment. */
public record MomentJson(
        @JsonUnwrapped SnapshotJson now,
        String verdict,
        boolean due,
        @JsonInclude(NON_NULL) @Nullable Considered consideration,
        List<WhyJson.Event> rpcs,
        List<WhyJson.Event> incidents,
        Map<String, List<String>> steps,
        WhyJson.@Nullable Suggestion fix) {

    public static MomentJson of(History history, MomentText text, Reasons reasons, @Nullable Fix fix) {
        Snapshot now = requireNonNull(history.last());
        Map<String, List<String>> steps = new LinkedHashMap<>();
        text.steps().forEach((topic, lines) -> steps.put(topic.toLowerCase(Locale.ROOT), lines));
        return new MomentJson(
                SnapshotJson.of(now),
                text.verdict(),
                now.wasDue(),
                now.latest() == null ? null : Considered.of(now.consideration(), reasons),
                WhyJson.Event.of(history.recentCalls(), reasons),
                WhyJson.Event.of(history.recentIncidents(), reasons),
                steps,
                WhyJson.Suggestion.of(fix));
    }

    record Considered(
            long tick,
            double seconds,
            String decision,
            SnapshotJson.Tested relevancy,
            @JsonUnwrapped @Nullable Ranked ranked,
            @JsonUnwrapped Spent spent,
            List<String> sent) {
        static Considered of(Consideration latest, Reasons reasons) {
            Ranking ranking = latest.ranking();
            Bandwidth link = latest.bandwidth();
            return new Considered(
                    latest.tick(),
                    latest.seconds(),
                    WhyJson.id(latest.decision()),
                    SnapshotJson.Tested.of(latest.relevancy()),
                    ranking == null ? null : Ranked.of(ranking, reasons),
                    new Spent(link.bytesPerSecond(), link.debtBytes(), link.sentBytes(), link.saturatedSinceSeconds()),
                    latest.sent());
        }
    }

    record Ranked(double priority, int rank, int entries, int reached, double cutOffPriority) {
        static Ranked of(Ranking place, Reasons reasons) {
            double cutOff = place.reached() == 0 ? Double.NaN : reasons.priority(place.cutOffPriority());
            return new Ranked(
                    reasons.priority(place.priority()), place.rank(), place.entries(), place.reached(), cutOff);
        }
    }

    record Spent(int netSpeed, double debtBytes, long sentBytes, double saturatedSince) {}
}
