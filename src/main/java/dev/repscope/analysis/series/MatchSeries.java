package dev.repscope.analysis.series;

import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the series of one match. They begin with steps of a second, and whenever they hold too many cells the step
 * doubles, so that every sum stays exact. It may be written only between turns.
 */
public final class MatchSeries {
    /** The number of what happened on no connection. The match's first connection is 1. */
    public static final int NO_CONNECTION = 0;

    /** At 16 bytes each. */
    private static final int MOST_CELLS = 2_500_000;

    private final SeriesTopic link = new SeriesTopic(-1, null, null, null);

    /** By the class's index in the high half, and the member in the low. */
    private final Long2ObjectMap<SeriesTopic> topics = new Long2ObjectOpenHashMap<>();

    private final List<StepSeries> all = new ArrayList<>();
    private final List<StepSeries> untidy = new ArrayList<>();
    private long mostCells;
    private long cells;
    private int stepSeconds = 1;
    private int firstSecond = Integer.MAX_VALUE;
    private int latestSecond;

    public MatchSeries() {
        this(MOST_CELLS);
    }

    public MatchSeries(long mostCells) {
        this.mostCells = mostCells;
    }

    public SeriesTopic link() {
        return link;
    }

    public SeriesTopic topicOf(ActorType type) {
        return topicOf(type, 0, null, null);
    }

    public SeriesTopic topicOf(ActorType type, ActorType.Property property) {
        return topicOf(type, 2 * property.index() + 1, property, null);
    }

    public SeriesTopic topicOf(ActorType type, ActorType.Rpc rpc) {
        return topicOf(type, 2 * rpc.index() + 2, null, rpc);
    }

    /** A value may come for an earlier second. A cell that has none counts as 0, unless the lowest is what is kept. */
    public void add(SeriesTopic topic, Metered metered, int detail, int second, int connection, long value) {
        if (value == 0 && metered.merge() != Metered.Merge.MIN) {
            return;
        }
        Int2ObjectMap<StepSeries> byDetail =
                topic.seriesByDetail.computeIfAbsent(metered, any -> new Int2ObjectOpenHashMap<>(1));
        StepSeries series = byDetail.get(detail);
        if (series == null) {
            series = new StepSeries(topic, metered, detail);
            byDetail.put(detail, series);
            all.add(series);
        }
        if (series.isTidy()) {
            untidy.add(series);
        }
        series.add(stepOf(second), connection, value);
        firstSecond = Math.min(firstSecond, second);
        latestSecond = Math.max(latestSecond, second);
        cells++;
    }

    /** Merges what was added, and widens the step if that leaves too much. Call it after each step, and last. */
    public void settle() {
        untidy.forEach(series -> cells -= series.tidy());
        untidy.clear();
        while (cells > mostCells) {
            if (!widen()) {
                // One step holds it all, so the size comes from the connections and classes, and not from the time.
                mostCells = 2 * cells;
            }
        }
    }

    /** Doubles the step. False if that would gain nothing. */
    public boolean widen() {
        if (latestSecond - firstSecond < stepSeconds) {
            return false;
        }
        widenTo(2.0 * stepSeconds);
        return true;
    }

    /** Doubles the step until it is at least this long. */
    public void widenTo(double seconds) {
        while (stepSeconds < seconds) {
            stepSeconds *= 2;
            all.forEach(StepSeries::halve);
            cells = all.stream().mapToLong(StepSeries::size).sum();
        }
    }

    /** Step n begins at n times this. */
    public int stepSeconds() {
        return stepSeconds;
    }

    public int stepOf(int second) {
        return second / stepSeconds;
    }

    public boolean inOneStep(int second, int otherSecond) {
        return second == otherSecond || stepOf(second) == stepOf(otherSecond);
    }

    /** In an order of their own, since that in which they began depends on the threads. */
    public List<StepSeries> all() {
        return all.stream()
                .sorted(Comparator.comparingLong((StepSeries series) -> series.topic().key)
                        .thenComparing(series -> series.metered().id())
                        .thenComparingInt(StepSeries::detail))
                .toList();
    }

    private SeriesTopic topicOf(
            ActorType type, int member, ActorType.@Nullable Property property, ActorType.@Nullable Rpc rpc) {
        long key = (long) type.index() << Integer.SIZE | member;
        SeriesTopic topic = topics.get(key);
        if (topic == null) {
            topic = new SeriesTopic(key, type, property, rpc);
            topics.put(key, topic);
        }
        return topic;
    }
}
