package dev.repscope.analysis;

import dev.repscope.traffic.Time;
import java.util.Arrays;

/** How long actors were irrelevant before they came back, measured from RelevantTime, in bins around the timeout. */
@SuppressWarnings("EnumOrdinal") // The ordinals index arrays that never leave this class.
public final class Absences {
    /** What became of the client's copy. */
    public enum Outcome {
        /** Back within the grace period, or not looked at in time to be closed. */
        SURVIVED,
        /** Destroyed on the client, and spawned again. */
        RESPAWNED,
        /** A startup actor past the timeout: kept, but stale. */
        KEPT_STALE
    }

    /** The last holds every absence of four timeouts or more. */
    public static final int BINS = 41;

    private static final int BINS_PER_TIMEOUT = 10;
    private static final double MIN_BIN_SECONDS = 0.01;

    private final double binSeconds;
    private final long[][] counts = new long[Outcome.values().length][BINS];

    Absences(double relevantTimeoutSeconds) {
        this.binSeconds = Math.max(MIN_BIN_SECONDS, relevantTimeoutSeconds / BINS_PER_TIMEOUT);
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

    void add(Outcome outcome, double seconds) {
        int bin = (int) ((Math.max(0, seconds) + Time.TOLERANCE_SECONDS) / binSeconds);
        counts[outcome.ordinal()][Math.min(bin, BINS - 1)]++;
    }
}
