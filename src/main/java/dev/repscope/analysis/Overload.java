package dev.repscope.analysis;

import dev.repscope.event.Source;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Some of a match's episodes, to be judged together.
 *
 * @param episodes by their start
 */
public record Overload(Analysis analysis, List<Episode> episodes) {
    private static final double FREQUENT_SHARE = 0.05;

    /** What an episode is put down to. */
    public enum Cause {
        /** A replay opens by restating what its players already had, which no server sent them at that time. */
        RESTATEMENT,
        RPC_DEBT,
        /** The initial bunches of a join, where they took long. */
        JOIN,
        /** Ordinary traffic, and any brief burst. */
        TRAFFIC;

        public static Cause of(Episode episode, Analysis analysis) {
            if (isRestatement(episode, analysis)) {
                return RESTATEMENT;
            }
            if (episode.isRpcDebt()) {
                return RPC_DEBT;
            }
            return episode.isJoin() && episode.isLong() ? JOIN : TRAFFIC;
        }

        private static boolean isRestatement(Episode episode, Analysis analysis) {
            Source source = analysis.match().session().source();
            if (source == null || !source.kind().equals(Source.REPLAY) || episode.join() == null) {
                return false;
            }
            if (!source.recordedOnClient()) {
                // A server's replay cannot tell a player who joins at its start from one who was there already.
                return !episode.isLong() && episode.startSeconds() < Episode.LONG_SECONDS;
            }
            // Under a rate that the user chose, the opening episode may run on into an overload that is real.
            return analysis.settings().keepsRecordedNetSpeed() || episode.isJoin() || !episode.isLong();
        }
    }

    public static Overload of(Analysis analysis, Cause cause) {
        return new Overload(
                analysis,
                analysis.episodes().stream()
                        .filter(episode -> Cause.of(episode, analysis) == cause)
                        .toList());
    }

    public boolean isEmpty() {
        return episodes.isEmpty();
    }

    public long ticks() {
        return episodes.stream().mapToLong(Episode::ticks).sum();
    }

    /** Of all ready ticks, from 0 to 1. */
    public double share() {
        return (double) ticks() / analysis.totals().get(Counter.READY_TICKS);
    }

    public long connections() {
        return episodes.stream().map(Episode::client).distinct().count();
    }

    /** There must be one. */
    public Episode longest() {
        return Collections.max(episodes, Comparator.comparingDouble(Episode::saturatedSeconds));
    }

    /** Whether an episode is long, or brief ones keep coming: more of them than the one that each join may bring. */
    public boolean isHarmful() {
        long joins = analysis.connections().stream()
                .filter(connection -> connection.counts().get(Counter.READY_TICKS) > 0)
                .count();
        return episodes.stream().anyMatch(Episode::isLong) || (share() >= FREQUENT_SHARE && episodes.size() > joins);
    }
}
