package dev.repscope.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.event.InputException;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.apache.commons.lang3.math.NumberUtils;

/** A histogram that JSON holds as {@code {value: count}}, so that any tool can merge two. Values are good to 1%. */
public final class ValueCounts {
    private static final int SIGNIFICANT_DIGITS = 2;
    private static final long MOST = 1L << 40;

    /** Every histogram has this one's buckets. */
    private static final Histogram BUCKETS = new Histogram(SIGNIFICANT_DIGITS);

    private final SortedMap<Long, Long> counts = new TreeMap<>();

    ValueCounts() {}

    /** A missing one is empty. */
    static ValueCounts read(JsonNode json) {
        ValueCounts histogram = new ValueCounts();
        json.forEachEntry((key, count) -> {
            long value = NumberUtils.toLong(key, -1);
            if (value < 0 || value > MOST || !(count.asDouble() >= 1 && count.asDouble() <= MOST)) {
                throw new InputException(
                        "a histogram holds \"" + key + "\": " + count + "; expected a value and its count");
            }
            histogram.add(value, count.asLong());
        });
        return histogram;
    }

    public SortedMap<Long, Long> counts() {
        return Collections.unmodifiableSortedMap(counts);
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    /** NaN when it is empty; {@code percent} runs from 0 to 100. */
    public double percentile(double percent) {
        Histogram histogram = new Histogram(SIGNIFICANT_DIGITS);
        counts.forEach(histogram::recordValueWithCount);
        return counts.isEmpty() ? Double.NaN : (double) bucketOf(histogram.getValueAtPercentile(percent));
    }

    void add(long value, long count) {
        counts.merge(bucketOf(value), count, Long::sum);
    }

    void addAll(ValueCounts other) {
        other.counts.forEach(this::add);
    }

    private static long bucketOf(long value) {
        return BUCKETS.medianEquivalentValue(value);
    }
}
