package dev.repscope.explain.facts;

/** How fast the server ran over some frames, against the tick rate that it aims for. */
public record FrameRate(double wantedHz, long frames, double seconds, double longestSeconds) {
    private static final double SLOW_SHARE = 0.9;

    FrameRate plus(double frameSeconds) {
        return new FrameRate(wantedHz, frames + 1, seconds + frameSeconds, Math.max(longestSeconds, frameSeconds));
    }

    public double hertz() {
        return (double) frames / seconds;
    }

    /** The share of its rate that a connection gets, since a long frame earns no extra budget (B4). */
    public double share() {
        return Math.min(1, hertz() / wantedHz);
    }

    public boolean isSlow() {
        return share() < SLOW_SHARE || longestSeconds >= Math.max(Snapshot.NOTABLE_SECONDS, 2 / wantedHz);
    }
}
