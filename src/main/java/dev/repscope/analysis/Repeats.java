package dev.repscope.analysis;

import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLongBiConsumer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts waits, which are the same few values over and over, since they are whole ticks. That costs a fraction of what a
 * histogram asks for each.
 */
final class Repeats {
    /** Narrower than most ticks, and wide enough for the usual waits of a class to share a cache line. */
    private static final int SLOT_MILLIS = 8;

    private static final int MOST_SLOTS = 128;

    /** In pairs: milliseconds, and their count. It grows with the longest wait, and then wraps around. */
    private long[] slots = {};

    /** By milliseconds: the counts of those that had to give up their slot. */
    private @Nullable Long2LongOpenHashMap displaced;

    private double minSeconds = Double.POSITIVE_INFINITY;
    private double maxSeconds = Double.NEGATIVE_INFINITY;

    /** Passes over NaN. */
    void add(double seconds) {
        if (!(seconds >= minSeconds && seconds <= maxSeconds)) {
            if (Double.isNaN(seconds)) {
                return;
            }
            widenTo(seconds);
        }
        long millis = Distribution.millisOf(seconds);
        int at = 2 * ((int) (millis / SLOT_MILLIS) & (MOST_SLOTS - 1));
        if (slots[at] != millis) {
            displace(at);
            slots[at] = millis;
        }
        slots[at + 1]++;
    }

    /** Moves all that it holds to a distribution of seconds, and tells {@code also} each value with a count. */
    void drainTo(Distribution distribution, LongLongBiConsumer also) {
        if (minSeconds <= maxSeconds) {
            copyTo(distribution, 0, also);
            Arrays.fill(slots, 0);
            displaced = null;
            minSeconds = Double.POSITIVE_INFINITY;
            maxSeconds = Double.NEGATIVE_INFINITY;
        }
    }

    /** The same with each value made longer, and it keeps them. */
    void copyTo(Distribution distribution, double addedSeconds, LongLongBiConsumer also) {
        if (minSeconds > maxSeconds) {
            return;
        }
        distribution.widen(minSeconds + addedSeconds, maxSeconds + addedSeconds);
        long addedMillis = Distribution.millisOf(addedSeconds);
        LongLongBiConsumer copy = (millis, count) -> {
            distribution.addSpanned(millis + addedMillis, count);
            also.accept(millis + addedMillis, count);
        };
        for (int at = 0; at < slots.length; at += 2) {
            if (slots[at + 1] > 0) {
                copy.accept(slots[at], slots[at + 1]);
            }
        }
        if (displaced != null) {
            Long2LongMaps.fastForEach(displaced, entry -> copy.accept(entry.getLongKey(), entry.getLongValue()));
        }
    }

    private void widenTo(double seconds) {
        minSeconds = Math.min(minSeconds, seconds);
        maxSeconds = Math.max(maxSeconds, seconds);
        int length = 2 * (int) Math.min(MOST_SLOTS, Distribution.millisOf(seconds) / SLOT_MILLIS + 1);
        if (length > slots.length) {
            slots = Arrays.copyOf(slots, length);
        }
    }

    private void displace(int at) {
        if (slots[at + 1] > 0) {
            if (displaced == null) {
                displaced = new Long2LongOpenHashMap();
            }
            displaced.addTo(slots[at], slots[at + 1]);
            slots[at + 1] = 0;
        }
    }
}
