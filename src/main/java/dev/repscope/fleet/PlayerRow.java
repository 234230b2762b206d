package dev.repscope.fleet;

import dev.repscope.fleet.MatchSummary.Part;
import java.util.Comparator;

/** One connection in one match. {@code worstSecond} is NaN if only a summary from {@code analyze} was given. */
public record PlayerRow(
        MatchRow match,
        long id,
        String name,
        double seconds,
        double saturatedShare,
        double p95BytesPerSecond,
        double missedRpcs,
        double worstSecond) {

    /** A client that left while it was joining was saturated throughout, and would crowd out those who played. */
    private static final double SHORTEST_STAY_SECONDS = 10;

    static final Comparator<PlayerRow> WORST_FIRST = Comparator.comparingDouble(PlayerRow::harm)
            .thenComparingDouble(PlayerRow::p95BytesPerSecond)
            .reversed();

    static PlayerRow of(MatchRow match, Part connection) {
        return new PlayerRow(
                match,
                connection.json().path("id").asLong(),
                connection.name(),
                connection.number("seconds"),
                connection.saturatedShare(),
                connection.number("p95BytesPerSecond"),
                connection.number("noticeableRpcsMissed"),
                connection.number(SummaryFormat.WORST_SECOND));
    }

    private double harm() {
        return saturatedShare > 0 ? saturatedShare * Math.min(1, seconds / SHORTEST_STAY_SECONDS) : 0;
    }
}
