package dev.repscope.analysis;

import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * The connections that are replayed in place of all, and how far what they were sent can be trusted.
 *
 * @param of how many connections were open in the counted part of the match
 * @param scale the connection-seconds of all of those over the sample's: what turns its counts into the server's
 */
public record Sample(Set<Long> ids, int of, double scale) {
    public static final double CONFIDENCE = 0.95;

    /** The shortest stays, such as failed joins, are worth no place while together they are under this share of the time. */
    private static final double FLEETING_SHARE = 0.005;

    /** An estimate and its 95% interval. An end is NaN if the sample cannot give it. */
    public record Interval(double value, double low, double high) {
        public static final String NAME = Units.percent(CONFIDENCE) + " interval";

        public Interval times(double factor) {
            return new Interval(value * factor, low * factor, high * factor);
        }

        /** Such as "95% interval 22,100 to 24,900 B/s". */
        public String spell(DoubleFunction<String> unit) {
            return NAME + " " + spellEnds(unit);
        }

        public String spellEnds(DoubleFunction<String> unit) {
            return Double.isNaN(high) ? "unknown" : unit.apply(low) + " to " + unit.apply(high);
        }
    }

    /**
     * Connections are taken at even steps through the order of their stays, so that the sample has its share of the short
     * ones. All but the fleeting have the same chance. Empty if {@code size} covers them all.
     */
    static Optional<Sample> draw(int size, Map<Long, Double> secondsById, long seed) {
        int of = secondsById.size();
        if (size >= of) {
            return Optional.empty();
        }
        // Random alone makes nearly the same first draws for neighbouring seeds.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        ToDoubleFunction<Long> secondsOf = secondsById::get;
        List<Long> order = new ArrayList<>(secondsById.keySet());
        Collections.shuffle(order, random);
        order.sort(Comparator.comparingDouble(secondsOf));
        double allSeconds = order.stream().mapToDouble(secondsOf).sum();

        int first = 0;
        for (double skippedSeconds = 0; first < of - size; first++) {
            skippedSeconds += secondsOf.applyAsDouble(order.get(first));
            if (skippedSeconds > FLEETING_SHARE * allSeconds) {
                break;
            }
        }
        List<Long> pool = order.subList(first, of);
        long start = random.nextInt(pool.size());
        List<Long> ids = IntStream.range(0, size)
                .mapToObj(step -> pool.get((int) ((start + (long) step * pool.size()) / size)))
                .toList();
        double ownSeconds = ids.stream().mapToDouble(secondsOf).sum();
        return Optional.of(new Sample(Set.copyOf(ids), of, allSeconds / ownSeconds));
    }

    public int size() {
        return ids.size();
    }

    public double share() {
        return (double) size() / of;
    }

    /** "10 of 100 connections". */
    public String label() {
        return Units.count(size()) + " of " + Units.count(of, "connection");
    }

    /**
     * The sum of {@code amounts} over the sum of {@code bases}, for all connections, from one of each for every sampled
     * connection. This is the ratio estimator, with Student's t and the finite population correction.
     *
     * <p>Most samples miss a lone exception, such as a scout far from the fight, and their spread gives no hint of it.
     * So each side also leaves room for one unseen connection whose ratio is 0, or twice that of the others.
     */
    public Interval ratio(double[] amounts, double[] bases) {
        int n = amounts.length;
        double base = Arrays.stream(bases).sum();
        double ratio = base == 0 ? 0 : Arrays.stream(amounts).sum() / base;
        if (n < 2 || base == 0) {
            return new Interval(ratio, Double.NaN, Double.NaN);
        }
        double variance = IntStream.range(0, n)
                        .mapToDouble(i -> Math.pow(amounts[i] - ratio * bases[i], 2))
                        .sum()
                / (n - 1);
        double standardError = Math.sqrt((1 - (double) n / of) * n * variance) / base;
        double t = new TDistribution(null, n - 1.0).inverseCumulativeProbability((1 + CONFIDENCE) / 2);
        double margin = t * standardError + Math.abs(ratio) / of;
        return new Interval(ratio, ratio - margin, ratio + margin);
    }
}
