package dev.repscope.analysis;

import dev.repscope.text.Enums;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** How long actors were irrelevant before they came back, from when they were last relevant, in bins around the grace period. */
@SuppressWarnings("EnumOrdinal") // The ordinals index arrays that never leave this class.
public final class Absences {
    /** What became of the client's copy. */
    public enum Outcome {
        /** Back within the grace period, or not looked at in time to be closed. */
        SURVIVED,
        /** Destroyed on the client, and spawned again. */
        RESPAWNED,
        /** A startup actor past the timeout: kept, but stale. */
        KEPT_STALE;

        private final String id = Enums.idOf(this);

        /** As the table spells it. */
        public String id() {
            return id;
        }
    }

    /** The last holds every absence of four timeouts or more. */
    public static final int BINS = 41;

    private static final int BINS_PER_TIMEOUT = 10;

    private final double binSeconds;
    private final double quickSeconds;
    private final double usualGraceSeconds;
    private final DoubleSummaryStatistics gracesSeconds = new DoubleSummaryStatistics();
    private final long[][] counts = new long[Outcome.values().length][BINS];

    Absences(ServerView server) {
        // An infinite grace period, which the graph allows, would leave nothing to draw.
        this.quickSeconds = server.explanations().quickReturnSeconds();
        this.usualGraceSeconds = Math.min(
                quickSeconds, server.explanations().graceSeconds(server.types().get(0)));
        this.binSeconds = Math.max(1 / server.settings().tickRateHz(), usualGraceSeconds / BINS_PER_TIMEOUT);
    }

    /** A reopen after a shorter absence than this is a quick one. */
    public double quickSeconds() {
        return quickSeconds;
    }

    /** The shortest and the longest grace period of the classes that were absent, or the one that they all have. */
    public List<Double> graceSeconds() {
        return gracesSeconds.getCount() == 0
                ? List.of(usualGraceSeconds)
                : Stream.of(gracesSeconds.getMin(), gracesSeconds.getMax())
                        .distinct()
                        .toList();
    }

    public double binSeconds() {
        return binSeconds;
    }

    public long count(Outcome outcome, int bin) {
        return counts[outcome.ordinal()][bin];
    }

    public long total(Outcome outcome) {
        return Arrays.stream(counts[outcome.ordinal()]).sum();
    }

    void add(Absence absence) {
        if (Double.isFinite(absence.graceSeconds())) {
            gracesSeconds.accept(absence.graceSeconds());
        }
        int bin =
                (int) Math.min(BINS - 1, (Math.max(0, absence.lengthSeconds()) + Time.TOLERANCE_SECONDS) / binSeconds);
        counts[absence.outcome().ordinal()][bin]++;
    }
}
