package dev.repscope.whatif.tune;

import dev.repscope.whatif.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** Says which of two trials serves the aim better, by enough to be worth a change to the game. */
final class Objective {
    private static final double WORTHWHILE_SHARE = 0.01;
    private static final double LEAST_BYTES_PER_SECOND = 25;
    private static final double LEAST_FRAME_SHARE = 0.0005;

    /** Saturation is judged against what is left of it, since the aim is to have none. */
    private static final double WORTHWHILE_SHARE_OF_SATURATION = 0.05;

    private static final double LEAST_SATURATED_SHARE = 0.001;
    private static final double WORTHWHILE_SHARE_OF_A_SIDE_EFFECT = 0.2;
    private static final double LEAST_STARVATION_SECONDS = 1;
    private static final double LEAST_REOPENS = 10;

    /** The part of a worthwhile gain that may be given up for a gain further down the order. */
    private static final double TRADABLE = 0.5;

    /**
     * Something of which less is better.
     *
     * @param worthwhile the least fall from a given amount that counts
     * @param rewarded false if a fall is no reason for a change, though a rise is still one against it
     */
    private record Criterion(ToDoubleFunction<Trial> amount, DoubleUnaryOperator worthwhile, boolean rewarded) {
        /** How far {@code challenger} is ahead, in worthwhile gains. */
        double lead(Trial challenger, Trial holder) {
            double now = amount.applyAsDouble(holder);
            double lead = (now - amount.applyAsDouble(challenger)) / worthwhile.applyAsDouble(now);
            return rewarded ? lead : Math.min(0, lead);
        }
    }

    private final List<Criterion> criteria = new ArrayList<>();

    /** The criteria that justify slower AI pawns: those on which the match is under load, or which the aim names. */
    private final List<Criterion> pressing = new ArrayList<>();

    Objective(Trial baseline, Aim aim, Load load, Constraints constraints) {
        boolean saves = aim != Aim.SATURATION || !load.isLight();
        Criterion saturation = new Criterion(
                total(Measure.SATURATED_SHARE),
                now -> Math.max(LEAST_SATURATED_SHARE, now * WORTHWHILE_SHARE_OF_SATURATION),
                true);
        Criterion bytes = against(
                baseline, total(Measure.BYTES_PER_CONNECTION_SECOND), WORTHWHILE_SHARE, LEAST_BYTES_PER_SECOND, saves);
        Criterion work = against(baseline, total(Measure.FRAME_SHARE), WORTHWHILE_SHARE, LEAST_FRAME_SHARE, saves);
        Criterion starvation = against(
                baseline,
                Objective::starvationSeconds,
                WORTHWHILE_SHARE_OF_A_SIDE_EFFECT,
                LEAST_STARVATION_SECONDS,
                true);
        criteria.add(new Criterion(trial -> constraints.unmetDemands(trial).size(), now -> 1, true));
        criteria.addAll(
                switch (aim) {
                    case SATURATION -> List.of(saturation, bytes, work);
                    case BYTES -> List.of(bytes, saturation, work);
                    case WORK -> List.of(work, saturation, bytes);
                });
        // A change that lowers a side effect and costs nothing is worth having too.
        criteria.add(starvation);
        criteria.add(against(baseline, total(Measure.REOPENS), WORTHWHILE_SHARE_OF_A_SIDE_EFFECT, LEAST_REOPENS, true));

        pressing.addAll(List.of(saturation, starvation));
        if (aim == Aim.BYTES || load.isLinkBusy()) {
            pressing.add(bytes);
        }
        if (aim == Aim.WORK || load.isServerBusy()) {
            pressing.add(work);
        }
    }

    /** The first criterion on which they differ decides. */
    boolean prefers(Trial challenger, Trial holder) {
        for (Criterion criterion : criteria) {
            double lead = criterion.lead(challenger, holder);
            if (lead >= 1 || lead < -TRADABLE) {
                return lead > 0;
            }
        }
        return false;
    }

    /** Whether the first trial has less saturation or starvation, or less of a cost that is high or that the aim names. */
    boolean relieves(Trial with, Trial without) {
        return pressing.stream().anyMatch(criterion -> criterion.lead(with, without) >= 1);
    }

    private static Criterion against(
            Trial baseline, ToDoubleFunction<Trial> amount, double share, double least, boolean rewarded) {
        double worthwhile = Math.max(least, share * amount.applyAsDouble(baseline));
        return new Criterion(amount, now -> worthwhile, rewarded);
    }

    private static ToDoubleFunction<Trial> total(Measure measure) {
        return trial -> trial.totals().get(measure);
    }

    private static double starvationSeconds(Trial trial) {
        return trial.classes().values().stream()
                .mapToDouble(each -> each.figures().get(Measure.STARVATION))
                .sum();
    }
}
