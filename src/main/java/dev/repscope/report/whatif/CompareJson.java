package dev.repscope.report.whatif;

import dev.repscope.findings.Finding;
import dev.repscope.report.Json;
import dev.repscope.report.SummaryJson;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Shift;
import dev.repscope.whatif.tune.Change;
import dev.repscope.whatif.tune.Effect;
import dev.repscope.whatif.tune.Tuning;
import java.util.List;

/** {@code compare.json}. Its fields are promised to other programs: add to them, and never rename one. */
final class CompareJson {
    static final String NAME = "compare.json";

    private static final int SCHEMA = 1;

    private CompareJson() {}

    static Json.Fields of(Comparison comparison) {
        Json.Fields measures = Json.object();
        for (Measure measure : Measure.values()) {
            measures.put(measure.id(), of(comparison.total(measure)));
        }
        return Json.object()
                .put("schema", SCHEMA)
                .put("perConnectionSecond", !comparison.sameMatch())
                .put("caveats", comparison.caveats())
                .put("unmeasuredPrices", comparison.hiddenPrices())
                .put("measures", measures)
                .put("findingsAppeared", of(comparison.appeared()))
                .put("findingsWent", of(comparison.went()))
                .put("before", SummaryJson.of(comparison.before().diagnosis()))
                .put("after", SummaryJson.of(comparison.after().diagnosis()));
    }

    /** With each change and its own effect. */
    static Json.Fields of(Tuning tuning) {
        List<Json.Fields> changes =
                tuning.effects().stream().map(CompareJson::of).toList();
        return of(tuning.comparison())
                .put("changes", changes)
                .put("unmetLimits", tuning.unmetLimits())
                .put("cutShort", tuning.cutShort());
    }

    private static Json.Fields of(Effect effect) {
        Json.Fields measures = Json.object();
        Effect.SAVINGS.forEach(measure -> measures.put(measure.id(), of(effect.on(measure))));
        Change change = effect.change();
        return Json.object()
                .put("key", change.key())
                .put("from", change.from())
                .put("to", change.to())
                .put("assignments", change.assignments())
                .put("reason", change.reason())
                .put("effect", measures)
                .put("prices", effect.prices());
    }

    private static Json.Fields of(Shift shift) {
        Json.Fields fields = Json.object().put("before", shift.before()).put("after", shift.after());
        return shift.measure().isOfOneClass() ? fields.put("class", shift.className()) : fields;
    }

    private static List<Json.Fields> of(List<Finding> findings) {
        return findings.stream()
                .map(finding -> Json.object()
                        .put("id", finding.id())
                        .put("severity", finding.severity().id())
                        .put("class", finding.className()))
                .toList();
    }
}
