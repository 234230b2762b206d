package dev.repscope.analysis;

import static dev.repscope.analysis.SendTable.LANES;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLongBiConsumer;

/**
 * One class's waits in a {@link SendTable}, from a change to its sending and on to its arrival. They are the same few
 * values over and over, since they are whole ticks, so counting those costs a fraction of what a histogram asks for each.
 */
final class WaitCounts {
    private static final int UNKNOWN = -1;

    /** How often each lane had this pair of times. */
    private static final class Row {
        final int waitMillis;
        final int arrivalMillis;
        final long[] counts = new long[LANES];
        long total;

        Row(int waitMillis, int arrivalMillis) {
            this.waitMillis = waitMillis;
            this.arrivalMillis = arrivalMillis;
        }
    }

    /** The exact extremes, which the rows round. */
    private static final class Range {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;

        /** Returns its milliseconds. */
        int include(double seconds) {
            if (!(seconds >= least && seconds <= most)) {
                if (Double.isNaN(seconds)) {
                    return UNKNOWN;
                }
                least = Math.min(least, seconds);
                most = Math.max(most, seconds);
            }
            return (int) Distribution.millisOf(seconds);
        }
    }

    private final Long2ObjectMap<Row> rows = new Long2ObjectOpenHashMap<>(4);
    private final Range waits = new Range();
    private final Range arrivals = new Range();

    /** Either may be NaN: a lost value has its wait when it is sent, and its arrival when it is made good. */
    void add(int lane, double waitSeconds, double arrivalSeconds, int times) {
        int waitMillis = waits.include(waitSeconds);
        int arrivalMillis = arrivals.include(arrivalSeconds);
        long key = (long) waitMillis << Integer.SIZE | Integer.toUnsignedLong(arrivalMillis);
        Row row = rows.get(key);
        if (row == null) {
            row = new Row(waitMillis, arrivalMillis);
            rows.put(key, row);
        }
        row.counts[lane] += times;
        row.total += times;
    }

    /** Moves a lane to the two distributions, and tells {@code waited} the milliseconds of each wait with their count. */
    void drainTo(int lane, Distribution staleness, Distribution arrival, LongLongBiConsumer waited) {
        staleness.widen(waits.least, waits.most);
        arrival.widen(arrivals.least, arrivals.most);
        rows.values().removeIf(row -> {
            long count = row.counts[lane];
            if (count > 0 && row.waitMillis != UNKNOWN) {
                staleness.addSpanned(row.waitMillis, count);
                waited.accept(row.waitMillis, count);
            }
            if (count > 0 && row.arrivalMillis != UNKNOWN) {
                arrival.addSpanned(row.arrivalMillis, count);
            }
            row.counts[lane] = 0;
            row.total -= count;
            return row.total == 0;
        });
    }
}
