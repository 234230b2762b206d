package dev.repscope.analysis;

import dev.repscope.replication.Time;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** A number for each whole second of a match. Outside its first and last second it is 0. */
public final class PerSecond {
    private final LongArrayList values = new LongArrayList();
    private int firstSecond;

    PerSecond() {}

    /** The second that a moment falls in. */
    public static int secondOf(double seconds) {
        return (int) (seconds + Time.TOLERANCE_SECONDS);
    }

    public int firstSecond() {
        return firstSecond;
    }

    /** One past the last second. */
    public int endSecond() {
        return firstSecond + values.size();
    }

    public boolean covers(int second) {
        return second >= firstSecond && second < endSecond();
    }

    public long at(int second) {
        return covers(second) ? values.getLong(second - firstSecond) : 0;
    }

    public long sum() {
        return values.longStream().sum();
    }

    public long peak() {
        return values.longStream().max().orElse(0);
    }

    /** By nearest rank. */
    public long percentile(double percent) {
        long[] sorted = values.longStream().sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[Math.max(0, (int) Math.ceil(percent * sorted.length / 100) - 1)];
    }

    void add(double seconds, long amount) {
        int index = indexOf(seconds);
        values.set(index, values.getLong(index) + amount);
    }

    void raiseTo(double seconds, long value) {
        int index = indexOf(seconds);
        values.set(index, Math.max(values.getLong(index), value));
    }

    private int indexOf(double seconds) {
        int second = secondOf(seconds);
        if (values.isEmpty()) {
            firstSecond = second;
        } else if (second < firstSecond) {
            values.addElements(0, new long[firstSecond - second]);
            firstSecond = second;
        }
        if (second >= endSecond()) {
            values.size(second - firstSecond + 1);
        }
        return second - firstSecond;
    }
}
