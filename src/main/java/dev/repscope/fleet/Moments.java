package dev.repscope.fleet;

import dev.repscope.fleet.Readings.Reading;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.math3.stat.descriptive.MultivariateSummaryStatistics;

/** Running sums of every indicator over many matches. They take no more memory for more matches. */
public final class Moments {
    /**
     * A match's shape is its players and 1 over its length. A rate per connection is about linear in both: it grows with the
     * others that each player sees, and shares out what joining costs.
     */
    static final int SHAPE_DIMENSIONS = 2;

    /** Zeros add nothing, so a class need not have been known in the matches that lacked it. */
    static final class Sums {
        double values;
        double squares;
        double leastVariances;
        final double[] valuesByShape = new double[SHAPE_DIMENSIONS];
    }

    /** One indicator, over the matches that measure it. */
    record Column(MultivariateSummaryStatistics shapes, Sums sums) {
        long matches() {
            return shapes.getN();
        }

        double mean() {
            return sums.values / (double) matches();
        }
    }

    private final Map<Indicator, Sums> sums = new TreeMap<>(Indicator.ORDER);
    private final Map<Indicator, MultivariateSummaryStatistics> shapes = new TreeMap<>(Indicator.ORDER);

    Moments() {}

    /** Those that were above 0 in some match. */
    public Set<Indicator> indicators() {
        return sums.keySet();
    }

    /** Each match counts once. NaN if none measures it. */
    public double mean(Indicator indicator) {
        return column(indicator).map(Column::mean).orElse(Double.NaN);
    }

    /** How many matches measure it. */
    public long matches(Indicator indicator) {
        return column(indicator).map(Column::matches).orElse(0L);
    }

    Optional<Column> column(Indicator indicator) {
        return Optional.ofNullable(shapes.get(indicator.population()))
                .map(measured -> new Column(measured, sums.getOrDefault(indicator, new Sums())));
    }

    void add(MatchSummary summary, Readings readings) {
        double[] shape = {summary.players(), 1 / (summary.seconds() + summary.tickSeconds())};
        if (!Double.isFinite(shape[1])) {
            return;
        }
        Set<Indicator> populations = new TreeSet<>(Indicator.ORDER);
        for (Reading reading : readings.all()) {
            populations.add(reading.indicator().population());
            if (reading.value() > 0) {
                add(sums.computeIfAbsent(reading.indicator(), first -> new Sums()), reading, shape);
            }
        }
        for (Indicator population : populations) {
            shapes.computeIfAbsent(population, first -> new MultivariateSummaryStatistics(SHAPE_DIMENSIONS, true))
                    .addValue(shape);
        }
    }

    private static void add(Sums sums, Reading reading, double[] shape) {
        sums.values += reading.value();
        sums.squares += reading.value() * reading.value();
        sums.leastVariances += reading.leastVariance();
        for (int i = 0; i < SHAPE_DIMENSIONS; i++) {
            sums.valuesByShape[i] += reading.value() * shape[i];
        }
    }
}
