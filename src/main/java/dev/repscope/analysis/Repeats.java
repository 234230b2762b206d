package dev.repscope.analysis;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLongBiConsumer;

/**
 * Counts waits, which are the same few values over and over, since they are whole ticks. That costs a fraction of what a
 * histogram asks for each.
 */
final class Repeats {
    private static final int SLOTS = 32;

    private final long[] millis = new long[SLOTS];
    private final long[] counts = new long[SLOTS];

    /** By milliseconds: the counts of those that had to give up their slot. */
    private final Long2LongOpenHashMap displaced = new Long2LongOpenHashMap(0);

    private double minSeconds = Double.POSITIVE_INFINITY;
    private double maxSeconds = Double.NEGATIVE_INFINITY;

    /** Passes over NaN. */
    void add(double seconds) {
        if (!(seconds >= minSeconds && seconds <= maxSeconds)) {
            if (Double.isNaN(seconds)) {
                return;
            }
            minSeconds = Math.min(minSeconds, seconds);
            maxSeconds = Math.max(maxSeconds, seconds);
        }
        long value = Distribution.millisOf(seconds);
        int slot = (int) value & (SLOTS - 1);
        if (millis[slot] != value) {
            displace(slot);
            millis[slot] = value;
        }
        counts[slot]++;
    }

    /** Moves all that it holds to a distribution of seconds, and tells {@code also} each value with its count. */
    void drainTo(Distribution distribution, LongLongBiConsumer also) {
        if (minSeconds <= maxSeconds) {
            copyTo(distribution, 0, also);
            displaced.clear();
            minSeconds = Double.POSITIVE_INFINITY;
            maxSeconds = Double.NEGATIVE_INFINITY;
        }
    }

    /** The same with each value made longer, and it keeps them. */
    void copyTo(Distribution distribution, double addedSeconds, LongLongBiConsumer also) {
        if (minSeconds > maxSeconds) {
            return;
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            displace(slot);
        }
        distribution.widen(minSeconds + addedSeconds, maxSeconds + addedSeconds);
        long addedMillis = Distribution.millisOf(addedSeconds);
        for (Long2LongMap.Entry entry : Long2LongMaps.fastIterable(displaced)) {
            distribution.addSpanned(entry.getLongKey() + addedMillis, entry.getLongValue());
            also.accept(entry.getLongKey() + addedMillis, entry.getLongValue());
        }
    }

    private void displace(int slot) {
        if (counts[slot] > 0) {
            displaced.addTo(millis[slot], counts[slot]);
            counts[slot] = 0;
        }
    }
}
