package dev.repscope.report.fleet;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.repscope.fleet.FailedInput;
import dev.repscope.fleet.FindingCounts;
import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.FleetMetric;
import dev.repscope.fleet.FleetResult;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.NightChange;
import dev.repscope.fleet.Regressions;
import dev.repscope.fleet.StoredMatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code fleet.json}. Its fields are promised to other programs: add to them, and never rename one. It holds nothing of where
 * or when it was made, so that every runner and every rerun writes the same bytes.
 */
public record FleetJson(
        int schema,
        int matches,
        List<FailedInput> failed,
        List<FailedInput> cutShort,
        List<String> notices,
        List<NightChangeJson> regressions,
        @Nullable BaselineJson baseline,
        Map<String, Night.Spread> distributions,
        List<OccurrenceJson> findings,
        List<StoredMatch> summaries) {
    private static final int SCHEMA = 1;

    public static FleetJson of(FleetResult result) {
        Night night = result.night();
        Regressions regressions = result.regressions();
        Map<String, Night.Spread> distributions = new LinkedHashMap<>();
        FleetMetric.OF_A_MATCH.forEach(
                metric -> distributions.put(metric.id(), night.spreadOf(match -> match.valueOf(metric))));
        return new FleetJson(
                SCHEMA,
                night.matches().size(),
                result.failed(),
                night.cutShort().stream()
                        .map(match -> new FailedInput(match.input(), Objects.requireNonNull(match.cutReason())))
                        .toList(),
                result.notices(),
                regressions == null ? List.of() : NightChangeJson.of(regressions.worse(), regressions),
                regressions == null ? null : BaselineJson.of(regressions),
                distributions,
                night.findings().occurrences().stream()
                        .map(each -> OccurrenceJson.of(each, night.findings()))
                        .toList(),
                night.matches().stream()
                        .map(match -> new StoredMatch(
                                match.input(),
                                FleetFolder.SUMMARIES + "/" + match.stored().summary()))
                        .toList());
    }

    record NightChangeJson(
            @JsonProperty("class") @Nullable String className,
            @Nullable String member,
            @Nullable String kind,
            String metric,
            double before,
            double after,
            double low,
            double high,
            List<String> suspects) {
        static List<NightChangeJson> of(List<NightChange> changes, Regressions regressions) {
            return changes.stream()
                    .map(change -> new NightChangeJson(
                            change.indicator().className(),
                            change.indicator().member(),
                            change.indicator().kind(),
                            change.indicator().metric().id(),
                            change.before(),
                            change.after(),
                            change.low(),
                            change.high(),
                            regressions.suspectsOf(change)))
                    .toList();
        }
    }

    record BaselineJson(
            int matches,
            int tested,
            List<NightChangeJson> totals,
            List<NightChangeJson> improvements,
            List<NightChangeJson> doubtful,
            List<String> declarationsChanged) {
        static BaselineJson of(Regressions regressions) {
            return new BaselineJson(
                    regressions.baseline().matches().size(),
                    regressions.tested(),
                    NightChangeJson.of(regressions.totals(), regressions),
                    NightChangeJson.of(regressions.better(), regressions),
                    NightChangeJson.of(regressions.doubtful(), regressions),
                    regressions.declarationsChanged());
        }
    }

    record OccurrenceJson(String id, String severity, int matches, int checked) {
        static OccurrenceJson of(FindingCounts.Occurrence occurrence, FindingCounts all) {
            return new OccurrenceJson(
                    occurrence.id(), occurrence.severity(), occurrence.matches(), all.checked(occurrence.id()));
        }
    }
}
