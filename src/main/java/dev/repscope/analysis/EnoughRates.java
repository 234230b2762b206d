package dev.repscope.analysis;

import dev.repscope.event.EventSource;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/**
 * The rates that would have been enough, found by replaying. One pass cannot know them: it does not see what a starved
 * actor would have sent, and a deferral adds traffic of its own, by having the actor considered again (X10).
 */
public final class EnoughRates {
    /** What is known without a further replay, which proves no rate. */
    static final EnoughRates UNPROVEN = new EnoughRates();

    /** The search stops when a rate that is enough is no more than this many times one that is not. */
    private static final double PRECISION = 1.5;

    private static final double FIRST_STEP = 1.2;
    private static final MathContext TWO_DIGITS_UP = new MathContext(2, RoundingMode.CEILING);

    /**
     * A rate under which an overload was harmless.
     *
     * @param connections how many were replayed. With fewer than all, as in a large match, the rate is an estimate
     */
    public record Proof(long bytesPerSecond, int connections) {
        /** The system has a limit of its own, such as the packets that Iris writes in a tick (I25). */
        public static final Proof NO_RATE = new Proof(0, 0);
    }

    private final Map<Overload.Cause, Proof> proofs = new EnumMap<>(Overload.Cause.class);
    private final IdentityHashMap<Episode, Long> enough = new IdentityHashMap<>();
    private final IdentityHashMap<Episode, Long> wanted = new IdentityHashMap<>();

    private EnoughRates() {}

    /** Plays {@code match} a few more times for each overload that is harmful, and not at all if none is. */
    static EnoughRates byReplaying(Analysis analysis, EventSource match) {
        EnoughRates rates = new EnoughRates();
        for (Overload.Cause cause : List.of(Overload.Cause.JOIN, Overload.Cause.TRAFFIC)) {
            Overload overload = Overload.of(analysis, cause);
            if (overload.isHarmful()) {
                rates.proofs.put(cause, rates.search(overload, new RateTrials(overload, match)));
            }
        }
        return rates;
    }

    public Optional<Proof> proofFor(Overload.Cause cause) {
        return Optional.ofNullable(proofs.get(cause));
    }

    /**
     * The proven rate for the neediest episode of an overload, and for the others less in proportion. Any other episode
     * needs only what sends its busiest second within that second. NaN if a limit on packets caused it, and no rate is proven.
     */
    public double bytesPerSecond(Episode episode) {
        Long replayed = enough.get(episode);
        if (replayed == null && episode.packetLimit() > 0) {
            return Double.NaN;
        }
        return (double) Math.max(
                episode.limitBytesPerSecond(),
                replayed != null ? replayed : rateFor(episode.busiestSecondBytes(), episode));
    }

    /** The bytes of its busiest second with no limit, if it was replayed so. */
    public Optional<Long> wantedBytesPerSecond(Episode episode) {
        return Optional.ofNullable(wanted.get(episode));
    }

    private Proof search(Overload overload, RateTrials trials) {
        Analysis unlimited = trials.unlimited();
        if (!trials.isHarmless(unlimited)) {
            return Proof.NO_RATE;
        }
        Map<Long, PerSecond> unlimitedBytes = unlimited.connections().stream()
                .filter(connection -> trials.follows(connection.id()))
                .collect(Collectors.toMap(ConnectionStats::id, ConnectionStats::bytes));
        long guess = 1;
        for (Episode episode : overload.episodes()) {
            PerSecond bytes = unlimitedBytes.get(episode.client().id());
            if (bytes != null) {
                long busiest = bytes.peakBetween(episode.startSeconds(), episode.endSeconds());
                wanted.put(episode, busiest);
                guess = Math.max(guess, rateFor(busiest, episode));
            }
        }
        // A large match cannot afford the search, so it gets the guess with a margin.
        long limit = overload.longest().limitBytesPerSecond();
        long rate = trials.followsAll()
                ? leastEnough(limit, guess, trials::isEnough)
                : roundUp(FIRST_STEP * Math.max(limit, guess));
        for (Episode episode : overload.episodes()) {
            Long bytes = wanted.get(episode);
            double share = bytes == null ? 1 : (double) rateFor(bytes, episode) / guess;
            enough.put(episode, roundUp(share * rate));
        }
        return new Proof(rate, trials.connections());
    }

    /** Climbs from the guess in growing steps, and then closes in from above. */
    static long leastEnough(long knownTooLow, long guess, LongPredicate isEnough) {
        long low = knownTooLow;
        long high = roundUp(Math.max((double) guess, low + 1.0));
        for (double step = FIRST_STEP;
                high < RateTrials.UNLIMITED_BYTES_PER_SECOND && !isEnough.test(high);
                step *= step) {
            low = high;
            high = roundUp(high * step);
        }
        while (high > PRECISION * low) {
            long between = roundUp(high / PRECISION);
            if (between >= high) {
                break;
            } else if (isEnough.test(between)) {
                high = between;
            } else {
                low = between;
            }
        }
        return high;
    }

    /** Slow frames let only a share of the rate through (B4). */
    private static long rateFor(long bytesPerSecond, Episode episode) {
        return (long) Math.ceil(bytesPerSecond / episode.frames().budgetShare());
    }

    private static long roundUp(double bytesPerSecond) {
        long rounded = BigDecimal.valueOf(Math.ceil(bytesPerSecond))
                .round(TWO_DIGITS_UP)
                .longValue();
        return Math.min(rounded, RateTrials.UNLIMITED_BYTES_PER_SECOND);
    }
}
