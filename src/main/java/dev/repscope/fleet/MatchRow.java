package dev.repscope.fleet;

import dev.repscope.findings.Severity;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The little that stays in memory of each match.
 *
 * @param cutReason null for a whole match
 * @param provenance null if only its summary was given
 */
public record MatchRow(
        StoredMatch stored,
        String name,
        double seconds,
        double players,
        @Nullable String cutReason,
        MatchSummary.@Nullable Provenance provenance,
        long errors,
        Map<FleetMetric, Double> values) {

    /** The most saturated, and then the busiest. */
    static final Comparator<MatchRow> WORST_FIRST = Comparator.comparingDouble(
                    (MatchRow row) -> row.rank(FleetMetric.SATURATED_SHARE))
            .thenComparingDouble(row -> row.rank(FleetMetric.BYTES))
            .reversed();

    static MatchRow of(StoredMatch stored, MatchSummary summary, Readings readings) {
        Map<FleetMetric, Double> values = new EnumMap<>(FleetMetric.class);
        for (FleetMetric metric : FleetMetric.OF_A_MATCH) {
            values.put(metric, readings.valueOf(Indicator.ofMatch(metric)));
        }
        return new MatchRow(
                stored,
                summary.name(),
                summary.seconds(),
                summary.players(),
                summary.isComplete() ? null : summary.cutReason(),
                summary.provenance().orElse(null),
                summary.countFindings(Severity.ERROR.id()),
                values);
    }

    public String input() {
        return stored.input();
    }

    public boolean wasReplayedWith(List<String> arguments) {
        return provenance != null && provenance.arguments().equals(arguments);
    }

    /** NaN if the match does not measure it. */
    public double valueOf(FleetMetric metric) {
        return values.getOrDefault(metric, Double.NaN);
    }

    private double rank(FleetMetric metric) {
        return Double.isNaN(valueOf(metric)) ? -1 : valueOf(metric);
    }
}
