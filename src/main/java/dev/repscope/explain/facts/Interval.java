package dev.repscope.explain.facts;

import dev.repscope.traffic.Decision;
import org.jspecify.annotations.Nullable;

/**
 * An unbroken run of ticks in one state, for one reason.
 *
 * @param toSeconds when the next one begins, or the time of the last tick
 * @param worst of the ticks in which the client lacked something, the one to look for a remedy in
 * @param lackSeconds the longest that the client lacked something
 */
public record Interval(
        Snapshot first,
        Snapshot last,
        double toSeconds,
        Tally tally,
        @Nullable Snapshot worst,
        double lackSeconds) {
    private static final double SHORT_DEFERRAL_SECONDS = 1;

    /** What adds up over ticks. {@code bunches} includes the initial ones. */
    public record Tally(
            double nearestCm,
            double farthestCm,
            long bunches,
            long initialBunches,
            int deferrals,
            double longestDeferralSeconds) {
        Tally plus(Tally more) {
            return new Tally(
                    Double.isNaN(nearestCm) || more.nearestCm < nearestCm ? more.nearestCm : nearestCm,
                    Double.isNaN(farthestCm) || more.farthestCm > farthestCm ? more.farthestCm : farthestCm,
                    bunches + more.bunches,
                    initialBunches + more.initialBunches,
                    deferrals + more.deferrals,
                    Math.max(longestDeferralSeconds, more.longestDeferralSeconds));
        }
    }

    static Interval of(Snapshot now, Tally tally) {
        return new Interval(now, now, now.seconds(), tally, now.isLacking() ? now : null, 0);
    }

    public State state() {
        return first.state();
    }

    public double fromSeconds() {
        return first.seconds();
    }

    public double lengthSeconds() {
        return toSeconds - fromSeconds();
    }

    public boolean continuesWith(Snapshot next) {
        RelevancyCheck was = first.relevancy();
        boolean sameRule =
                next.relevancy().rule() == was.rule() && next.relevancy().decider() == was.decider();
        return next.state() == state()
                && (sameRule || !state().restsOnRelevancy())
                && isTooLarge(next) == isTooLarge(first);
    }

    Interval until(double seconds) {
        return new Interval(first, last, seconds, tally, worst, lackSeconds);
    }

    Interval plus(Snapshot now, Tally more) {
        double staleSince = now.copy().staleSinceSeconds();
        double lasted = now.isLacking() ? now.seconds() - (staleSince > fromSeconds() ? staleSince : fromSeconds()) : 0;
        boolean worse = now.isLacking()
                && (worst == null || (first.isCulled() ? needsRangeMore(now, worst) : lasted >= lackSeconds));
        return new Interval(
                first, now, now.seconds(), tally.plus(more), worse ? now : worst, Math.max(lackSeconds, lasted));
    }

    /** This with the wait that follows it, or null if that is long enough to be told by itself. */
    @Nullable
    Interval absorbing(Interval wait) {
        double waitSeconds = wait.lengthSeconds();
        if (wait.state() == State.STARVED && state().isUpdating() && waitSeconds < SHORT_DEFERRAL_SECONDS) {
            Interval longer = wait.lackSeconds > lackSeconds ? wait : this;
            Tally deferral = new Tally(Double.NaN, Double.NaN, 0, 0, 1, waitSeconds);
            return new Interval(first, last, wait.toSeconds, tally.plus(deferral), longer.worst, longer.lackSeconds);
        }
        return wait.state() == State.AWAITING_TURN && waitSeconds < Snapshot.NOTABLE_SECONDS
                ? until(wait.toSeconds)
                : null;
    }

    private static boolean isTooLarge(Snapshot snapshot) {
        return snapshot.state() == State.BLOCKED && snapshot.consideration().decision() == Decision.TOO_LARGE;
    }

    /** A client that has had the actor needs it at its farthest; one that never had it needs it at its nearest. */
    private static boolean needsRangeMore(Snapshot now, Snapshot other) {
        double fartherCm = now.relevancy().distanceCm() - other.relevancy().distanceCm();
        return now.copy().lastPlay() != null ? fartherCm >= 0 : fartherCm <= 0;
    }
}
