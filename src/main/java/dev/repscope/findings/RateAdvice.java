package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.EnoughRates;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Overload;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Miss;
import java.util.Optional;

/** What the findings about a connection's budget say alike. */
final class RateAdvice {
    /** A player who waits this long has lost the fight, or fallen through the floor. */
    static final double GRAVE_SECONDS = 5;

    static final String RAISE_THE_RATE = "raise MaxClientRate, MaxInternetClientRate and the clients'"
            + " ConfiguredInternetSpeed together: the lowest of the three decides.";

    private RateAdvice() {}

    static String raiseTheLimit(Episode episode) {
        return episode.packetLimit() > 0
                ? "allow more packets in a tick with net.Iris.ReplicationWriterMaxAllowedPacketsIfNotHugeObject, and also "
                        + RAISE_THE_RATE
                : RAISE_THE_RATE;
    }

    /** Names and suggests the rate that a replay has shown to end this episode's overload, if there is one. */
    static Draft withEnoughRate(Draft draft, Analysis analysis, Episode episode) {
        proofFor(analysis, episode).ifPresent(proof -> {
            if (proof.equals(EnoughRates.Proof.NO_RATE)) {
                draft.evidence("No rate would have been enough: replayed with no limit, it still happens, because "
                        + analysis.system().words().title() + " writes only so many packets in a tick.");
                return;
            }
            String basis = proof.connections() < analysis.connections().size()
                    ? " should be enough: it is a fifth more than the " + proof.connections()
                            + " worst connections need in their busiest second, replayed with no limit."
                    : " would have been enough: replayed at that rate, no episode of this kind lasts a second.";
            draft.evidence("About " + Units.bytesPerSecond((double) proof.bytesPerSecond()) + basis)
                    .suggest("NetSpeed=" + proof.bytesPerSecond());
        });
        return draft;
    }

    /** An unreliable Client call is dropped, not deferred, while its connection is over budget (M9). */
    static Optional<String> droppedCalls(Analysis analysis) {
        long dropped = analysis.totals().rpcsMissed(Miss.SATURATED);
        return dropped == 0
                ? Optional.empty()
                : Optional.of(
                        "In the whole match, saturation dropped " + Units.count(dropped, "unreliable call") + ".");
    }

    static boolean isRateAssumed(Analysis analysis) {
        return analysis.match().assumesClassSettings() && analysis.settings().keepsRecordedNetSpeed();
    }

    static String span(Episode episode) {
        return episode.ticks() == 1
                ? " at " + Units.moment(episode.startSeconds())
                : " from " + Units.moment(episode.startSeconds()) + " to " + Units.moment(episode.endSeconds());
    }

    /** At its end, {@code why} shows the whole of a wait. */
    static Sighting lastTickOf(Episode.Starved starved, Episode episode) {
        Sighting start = starved.longest();
        double seconds = starved.longestSeconds() - episode.frames().meanSeconds();
        return new Sighting(start.actor(), start.client(), start.seconds() + Math.max(0, seconds));
    }

    private static Optional<EnoughRates.Proof> proofFor(Analysis analysis, Episode episode) {
        return analysis.enoughRates().proofFor(Overload.Cause.of(episode, analysis));
    }
}
