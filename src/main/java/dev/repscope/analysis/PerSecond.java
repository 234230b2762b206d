package dev.repscope.analysis;

import dev.repscope.traffic.Time;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A number for each whole second of a match. Only the seconds that were given one take memory. Any other is 0, and
 * counts as such if it lies between the first and the last.
 */
public final class PerSecond {
    /** Hears of one second. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int second, long value);
    }

    private final IntArrayList seconds = new IntArrayList();
    private final LongArrayList values = new LongArrayList();

    PerSecond() {}

    /** The second that a moment falls in. */
    public static int secondOf(double seconds) {
        return (int) (seconds + Time.TOLERANCE_SECONDS);
    }

    public int firstSecond() {
        return seconds.isEmpty() ? 0 : seconds.getInt(0);
    }

    /** One past the last second. */
    public int endSecond() {
        return seconds.isEmpty() ? 0 : seconds.topInt() + 1;
    }

    public boolean covers(int second) {
        return second >= firstSecond() && second < endSecond();
    }

    public long at(int second) {
        int index = search(second);
        return index >= 0 ? values.getLong(index) : 0;
    }

    /** In order, the seconds that were given a number, from {@code fromSecond} and before {@code endSecond}. */
    public void forEach(int fromSecond, int endSecond, Visitor visitor) {
        int found = search(fromSecond);
        for (int i = found >= 0 ? found : -found - 1; i < seconds.size() && seconds.getInt(i) < endSecond; i++) {
            visitor.visit(seconds.getInt(i), values.getLong(i));
        }
    }

    /** The numbers that were given. */
    public LongStream values() {
        return values.longStream();
    }

    public long sum() {
        return values().sum();
    }

    public long peak() {
        return values().max().orElse(0);
    }

    /** Over the seconds that these two moments fall in, and those between. */
    long peakBetween(double fromSeconds, double toSeconds) {
        return IntStream.rangeClosed(secondOf(fromSeconds), secondOf(toSeconds))
                .mapToLong(this::at)
                .max()
                .orElse(0);
    }

    /** By nearest rank. */
    public long percentile(double percent) {
        int span = endSecond() - firstSecond();
        int zeros = span - values.size();
        int rank = Math.max(1, (int) Math.ceil(percent * span / 100));
        return span == 0 || rank <= zeros ? 0 : values().sorted().toArray()[rank - zeros - 1];
    }

    void add(double atSeconds, long amount) {
        int index = indexOf(atSeconds);
        values.set(index, values.getLong(index) + amount);
    }

    void raiseTo(double atSeconds, long value) {
        int index = indexOf(atSeconds);
        values.set(index, Math.max(values.getLong(index), value));
    }

    /** A copy in which one second, if it is covered, has another number. */
    PerSecond with(int second, long value) {
        PerSecond copy = new PerSecond();
        copy.seconds.addAll(seconds);
        copy.values.addAll(values);
        if (covers(second)) {
            copy.values.set(copy.indexOf(second), value);
        }
        return copy;
    }

    private int indexOf(double atSeconds) {
        int second = secondOf(atSeconds);
        int found = search(second);
        if (found >= 0) {
            return found;
        }
        seconds.add(-found - 1, second);
        values.add(-found - 1, 0);
        return -found - 1;
    }

    private int search(int second) {
        return IntArrays.binarySearch(seconds.elements(), 0, seconds.size(), second);
    }
}
