package dev.repscope.report.whatif;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.repscope.analysis.MigrationHazard;
import dev.repscope.analysis.Sample;
import dev.repscope.findings.Finding;
import dev.repscope.fleet.MatchSummary;
import dev.repscope.fleet.SummaryComparison;
import dev.repscope.report.SampleJson;
import dev.repscope.report.SummaryJson;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.MemberShift;
import dev.repscope.whatif.Shift;
import dev.repscope.whatif.tune.Change;
import dev.repscope.whatif.tune.Effect;
import dev.repscope.whatif.tune.Tuning;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code compare.json}. Its fields are promised to other programs: add to them, and never rename one. */
record CompareJson(
        int schema,
        boolean perConnectionSecond,
        @JsonInclude(NON_NULL) @Nullable SampleJson sample,
        @JsonInclude(NON_NULL) Sample.@Nullable Interval estimatedChangeInBytes,
        List<String> notices,
        List<String> caveats,
        List<String> unmeasuredPrices,
        Map<String, Object> measures,
        List<FindingKey> findingsAppeared,
        List<FindingKey> findingsWent,
        List<MovedMember> membersMoved,
        List<String> declarationsChanged,
        List<HazardJson> hazards,
        Object before,
        Object after) {
    static final String NAME = "compare.json";
    private static final int SCHEMA = 1;
    private static final List<Measure> OF_AN_EFFECT =
            List.of(Measure.BYTES, Measure.SATURATED_TICKS, Measure.WORK, Measure.REPLICATION_MS);

    static CompareJson of(Comparison comparison) {
        return new CompareJson(
                SCHEMA,
                !comparison.sameMatch(),
                SampleJson.of(Optional.ofNullable(comparison.after().analysis().sample())
                        .orElse(comparison.before().analysis().sample())),
                comparison.estimatedChangeInBytes().orElse(null),
                comparison.notices(),
                comparison.caveats(),
                comparison.unmeasuredEffects(),
                measures(List.of(Measure.values()), comparison::total),
                comparison.appeared().stream().map(FindingKey::of).toList(),
                comparison.went().stream().map(FindingKey::of).toList(),
                comparison.movedMembers().stream().map(MovedMember::of).toList(),
                comparison.changedDeclarations(),
                comparison.hazards().stream().map(HazardJson::of).toList(),
                SummaryJson.of(comparison.before().diagnosis()),
                SummaryJson.of(comparison.after().diagnosis()));
    }

    /** Its two sides are the summaries as they were given. */
    static CompareJson of(SummaryComparison comparison) {
        return new CompareJson(
                SCHEMA,
                true,
                null,
                null,
                comparison.notices(),
                comparison.caveats(),
                List.of(),
                measures(List.of(Measure.values()), comparison::total),
                comparison.appeared().stream().map(FindingKey::of).toList(),
                comparison.went().stream().map(FindingKey::of).toList(),
                comparison.movedMembers().stream().map(MovedMember::of).toList(),
                comparison.declarationsChanged(),
                List.of(),
                comparison.before().json(),
                comparison.after().json());
    }

    /** With each change and its own effect. */
    static Tuned of(Tuning tuning) {
        List<ChangeJson> changes = tuning.effects().stream().map(ChangeJson::of).toList();
        return new Tuned(
                of(tuning.comparison()),
                changes,
                tuning.unmetLimits(),
                tuning.cutShort(),
                SampleJson.of(tuning.searchedOn()));
    }

    private static Map<String, Object> measures(List<Measure> measures, Function<Measure, Shift> shifts) {
        Map<String, Object> byId = new LinkedHashMap<>();
        for (Measure measure : measures) {
            Shift shift = shifts.apply(measure);
            byId.put(
                    measure.id(),
                    measure.isOfOneClass()
                            ? new ClassMeasure(shift.before(), shift.after(), shift.className())
                            : new MatchMeasure(shift.before(), shift.after()));
        }
        return byId;
    }

    record MatchMeasure(double before, double after) {}

    record ClassMeasure(
            double before,
            double after,
            @JsonProperty("class") @Nullable String className) {}

    record MovedMember(
            @JsonProperty("class") String className, String name, String kind, double beforeBits, double afterBits) {
        static MovedMember of(MemberShift member) {
            return new MovedMember(
                    member.className(), member.name(), member.kind().id(), member.beforeBits(), member.afterBits());
        }
    }

    record HazardJson(String id, @JsonProperty("class") String className, String title, long count, String remedy) {
        static HazardJson of(MigrationHazard hazard) {
            return new HazardJson(
                    hazard.kind().id(), hazard.className(), hazard.title(), hazard.count(), hazard.remedy());
        }
    }

    record FindingKey(
            String id,
            String severity,
            @JsonProperty("class") @Nullable String className) {
        static FindingKey of(MatchSummary.Part finding) {
            return new FindingKey(finding.text("id"), finding.text("severity"), finding.textOrNull("class"));
        }

        static FindingKey of(Finding finding) {
            return new FindingKey(finding.id(), finding.severity().id(), finding.className());
        }
    }

    record Tuned(
            @JsonUnwrapped CompareJson comparison,
            List<ChangeJson> changes,
            List<String> unmetLimits,
            boolean cutShort,
            @JsonInclude(NON_NULL) @Nullable SampleJson searchedOn) {}

    record ChangeJson(
            String key,
            String from,
            String to,
            List<String> assignments,
            String reason,
            Map<String, Object> effect,
            List<String> prices) {
        static ChangeJson of(Effect effect) {
            Change change = effect.change();
            return new ChangeJson(
                    change.key(),
                    change.from(),
                    change.to(),
                    change.assignments(),
                    change.reason(),
                    measures(OF_AN_EFFECT, effect::on),
                    effect.sideEffects());
        }
    }
}
