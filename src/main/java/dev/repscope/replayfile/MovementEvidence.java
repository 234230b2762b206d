package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.BitReader;
import dev.repscope.replayfile.format.NetworkVersion;
import dev.repscope.replayfile.format.Quantization;
import dev.repscope.replayfile.format.RepMovement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds how one class quantises its movement. Several scales fit the same bits, and a wrong one would make the world 10
 * or 100 times too large, so the scales are checked against spawn locations and against distance over time.
 */
final class MovementEvidence {
    private static final int KEPT_SAMPLES = 25;

    /** A candidate this many misfits behind the best is no longer tried. */
    private static final int HOPELESS_MISFITS = 20;

    private static final double LONGEST_STEP_SECONDS = 0.5;

    /** A value of ReplicatedMovement, and when it was sent. */
    record Sample(double seconds, BitReader value) {}

    private record Opening(Vector spawnLocation, BitReader value) {}

    private record Step(Sample from, Sample to) {}

    private final NetworkVersion version;
    private final int[] misfits = new int[Quantization.ALL.size()];
    private final List<Opening> openings = new ArrayList<>();
    private final List<BitReader> firstValues = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private int fewestMisfits;

    MovementEvidence(NetworkVersion version) {
        this.version = version;
    }

    /** {@code spawnLocation} is given only if it came in the same frame as the sample. */
    void add(Sample sample, @Nullable Sample previous, @Nullable Vector spawnLocation) {
        for (int i = 0; i < misfits.length; i++) {
            if (misfits[i] >= fewestMisfits + HOPELESS_MISFITS
                    || decode(sample.value(), Quantization.ALL.get(i)) == null) {
                misfits[i]++;
            }
        }
        fewestMisfits = Arrays.stream(misfits).min().orElseThrow();
        if (firstValues.size() < KEPT_SAMPLES) {
            firstValues.add(sample.value());
        }
        if (spawnLocation != null && openings.size() < KEPT_SAMPLES) {
            openings.add(new Opening(spawnLocation, sample.value()));
        }
        if (previous != null
                && steps.size() < KEPT_SAMPLES
                && sample.seconds() - previous.seconds() <= LONGEST_STEP_SECONDS) {
            Step step = new Step(previous, sample);
            if (Double.isFinite(speedError(step, bestFitting().get(0)))) {
                steps.add(step);
            }
        }
    }

    /** Whether no spawn location was there to check the scale against. */
    boolean scaleIsAssumed() {
        return openings.isEmpty()
                && bestFitting().stream().map(Quantization::location).distinct().count() > 1;
    }

    /**
     * With no spawn location to go by, the scale is {@code usualLevel}, unless that puts the class further from the
     * origin than {@code worldRadiusCm}.
     */
    Quantization conclude(Quantization.Level usualLevel, double worldRadiusCm) {
        return bestFitting().stream()
                .min(Comparator.comparingDouble(
                                (Quantization candidate) -> median(openings, opening -> spawnError(opening, candidate)))
                        .thenComparing(
                                candidate -> median(firstValues, value -> reach(value, candidate)) > worldRadiusCm)
                        .thenComparing(candidate -> candidate.location() != usualLevel)
                        .thenComparing(Quantization::location)
                        .thenComparingDouble(candidate -> median(steps, step -> speedError(step, candidate))))
                .orElseThrow();
    }

    private List<Quantization> bestFitting() {
        return IntStream.range(0, misfits.length)
                .filter(i -> misfits[i] == fewestMisfits)
                .mapToObj(Quantization.ALL::get)
                .toList();
    }

    private double spawnError(Opening opening, Quantization candidate) {
        RepMovement movement = decode(opening.value(), candidate);
        return movement == null ? Double.POSITIVE_INFINITY : movement.location().distanceTo(opening.spawnLocation());
    }

    private double reach(BitReader value, Quantization candidate) {
        RepMovement movement = decode(value, candidate);
        return movement == null ? Double.POSITIVE_INFINITY : movement.location().length();
    }

    /** How far the speed that was sent is from the speed that was covered; not finite if either is zero. */
    private double speedError(Step step, Quantization candidate) {
        RepMovement from = decode(step.from().value(), candidate);
        RepMovement to = decode(step.to().value(), candidate);
        if (from == null || to == null) {
            return Double.POSITIVE_INFINITY;
        }
        double covered = from.location().distanceTo(to.location())
                / (step.to().seconds() - step.from().seconds());
        return Math.abs(Math.log(to.velocity().length() / covered));
    }

    private @Nullable RepMovement decode(BitReader value, Quantization candidate) {
        return RepMovement.decode(value, version, candidate);
    }

    private static <T> double median(List<T> samples, ToDoubleFunction<T> error) {
        return samples.stream()
                .mapToDouble(error)
                .sorted()
                .skip(samples.size() / 2)
                .findFirst()
                .orElse(0);
    }
}
