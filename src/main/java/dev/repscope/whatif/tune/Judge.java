package dev.repscope.whatif.tune;

import dev.repscope.whatif.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** Says which of two trials serves the aim better, by enough to be worth a change to the game. */
final class Judge {
    private static final double WORTHWHILE_SHARE = 0.01;
    private static final double LEAST_BYTES_PER_SECOND = 25;
    private static final double LEAST_WORK_PER_SECOND = 250;

    /** Saturation is judged against what is left of it, since the aim is to have none. */
    private static final double WORTHWHILE_SHARE_OF_SATURATION = 0.05;

    private static final double LEAST_SATURATED_SHARE = 0.001;
    private static final double WORTHWHILE_SHARE_OF_A_PRICE = 0.2;
    private static final double LEAST_STARVATION_SECONDS = 1;
    private static final double LEAST_REOPENS = 10;

    /** The part of a worthwhile gain that may be given up for a gain further down the order. */
    private static final double TRADABLE = 0.5;

    /** Something of which less is better, with the least fall from a given amount that counts. */
    private record Criterion(ToDoubleFunction<Trial> amount, DoubleUnaryOperator worthwhile) {}

    private final List<Criterion> criteria = new ArrayList<>();

    Judge(Trial baseline, double seconds, Aim aim, Guard guard) {
        Criterion saturation = new Criterion(
                total(Measure.SATURATED_SHARE),
                now -> Math.max(LEAST_SATURATED_SHARE, now * WORTHWHILE_SHARE_OF_SATURATION));
        Criterion bytes =
                against(baseline, total(Measure.BYTES_PER_CONNECTION_SECOND), WORTHWHILE_SHARE, LEAST_BYTES_PER_SECOND);
        Criterion work =
                against(baseline, total(Measure.WORK), WORTHWHILE_SHARE, LEAST_WORK_PER_SECOND * Math.max(1, seconds));
        criteria.add(new Criterion(trial -> guard.unmetDemands(trial).size(), now -> 1));
        criteria.addAll(
                switch (aim) {
                    case SATURATION -> List.of(saturation, bytes, work);
                    case BYTES -> List.of(bytes, saturation, work);
                    case WORK -> List.of(work, saturation, bytes);
                });
        // A change that lowers a price and costs nothing is worth having too.
        criteria.add(
                against(baseline, Judge::starvationSeconds, WORTHWHILE_SHARE_OF_A_PRICE, LEAST_STARVATION_SECONDS));
        criteria.add(against(baseline, total(Measure.REOPENS), WORTHWHILE_SHARE_OF_A_PRICE, LEAST_REOPENS));
    }

    /** The first criterion on which they differ decides. */
    boolean prefers(Trial challenger, Trial holder) {
        for (Criterion criterion : criteria) {
            double now = criterion.amount().applyAsDouble(holder);
            double gain = now - criterion.amount().applyAsDouble(challenger);
            double worthwhile = criterion.worthwhile().applyAsDouble(now);
            if (gain >= worthwhile || -gain > TRADABLE * worthwhile) {
                return gain > 0;
            }
        }
        return false;
    }

    private static Criterion against(Trial baseline, ToDoubleFunction<Trial> amount, double share, double least) {
        double worthwhile = Math.max(least, share * amount.applyAsDouble(baseline));
        return new Criterion(amount, now -> worthwhile);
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
