package dev.repscope.whatif;

import dev.repscope.analysis.Distribution;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A class's nearest pop-ins. With few samples the 5th percentile is one of the nearest two or three, and leaps from one
 * to the next when far pop-ins come or go. These tell that from actors really appearing nearer.
 */
final class PopIns {
    static final double PERCENTILE = 5;
    static final PopIns NONE = new PopIns(0, new double[0]);

    /** With more samples than this covers, the percentile is steady enough. */
    private static final int KEPT = 32;

    private final long count;
    private final double[] nearestCm;

    private PopIns(long count, double[] nearestCm) {
        this.count = count;
        this.nearestCm = nearestCm;
    }

    static PopIns of(Distribution centimetres) {
        long count = centimetres.count();
        double[] nearestCm = new double[(int) Math.min(KEPT, count)];
        Arrays.setAll(nearestCm, rank -> centimetres.percentile(100 * (rank + 0.5) / count));
        return new PopIns(count, nearestCm);
    }

    /** Whether the two agree in every pop-in that both have, up to either's percentile. */
    boolean areAsNearAs(PopIns other) {
        double percentileRank = Math.ceil(Math.max(count, other.count) * PERCENTILE / 100);
        int ranks = (int) Math.min(percentileRank, (double) Math.min(count, other.count));
        return ranks > 0
                && ranks <= KEPT
                && IntStream.range(0, ranks)
                        .allMatch(rank -> Math.abs(nearestCm[rank] - other.nearestCm[rank])
                                <= Shift.NOTABLE_SHARE * nearestCm[rank]);
    }
}
