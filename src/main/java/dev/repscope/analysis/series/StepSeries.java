package dev.repscope.analysis.series;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** One quantity of one topic, by step and connection. Only the cells that were given a value take memory. */
public final class StepSeries {
    private final SeriesTopic topic;
    private final Metered metered;
    private final int detail;

    /** The step in the high half, and the connection in the low. */
    private long[] cells = LongArrays.EMPTY_ARRAY;

    private long[] values = LongArrays.EMPTY_ARRAY;
    private int size;

    /** Those before this place are in order, and no two have the same cell. */
    private int tidySize;

    StepSeries(SeriesTopic topic, Metered metered, int detail) {
        this.topic = topic;
        this.metered = metered;
        this.detail = detail;
    }

    public SeriesTopic topic() {
        return topic;
    }

    public Metered metered() {
        return metered;
    }

    public int detail() {
        return detail;
    }

    /** How many cells it has. They are in the order of their steps, and then of their connections. */
    public int size() {
        return size;
    }

    public int stepAt(int place) {
        return (int) (cells[place] >> Integer.SIZE);
    }

    /** As {@link MatchSeries#add} numbers them. */
    public int connectionAt(int place) {
        return (int) cells[place];
    }

    public long valueAt(int place) {
        return values[place];
    }

    boolean isTidy() {
        return tidySize == size;
    }

    void add(int step, int connection, long value) {
        cells = LongArrays.grow(cells, size + 1);
        values = LongArrays.grow(values, size + 1);
        cells[size] = (long) step << Integer.SIZE | connection;
        values[size++] = value;
    }

    /** Puts the latest values in their places, and returns how many joined a cell that was there. */
    int tidy() {
        long earliest = Long.MAX_VALUE;
        for (int place = tidySize; place < size; place++) {
            earliest = Math.min(earliest, cells[place]);
        }
        int found = Arrays.binarySearch(cells, 0, tidySize, earliest);
        int start = found >= 0 ? found : -found - 1;
        if (!isInOrderFrom(start)) {
            LongArrays.radixSort(cells, values, start, size);
        }
        int end = start;
        for (int place = start; place < size; place++) {
            if (end > start && cells[end - 1] == cells[place]) {
                values[end - 1] = metered.merge().of(values[end - 1], values[place]);
            } else {
                cells[end] = cells[place];
                values[end++] = values[place];
            }
        }
        int joined = size - end;
        size = end;
        tidySize = end;
        return joined;
    }

    private boolean isInOrderFrom(int start) {
        int place = start + 1;
        while (place < size && cells[place - 1] <= cells[place]) {
            place++;
        }
        return place >= size;
    }

    /** Makes one step of every two. */
    void halve() {
        for (int place = 0; place < size; place++) {
            cells[place] = (long) (stepAt(place) / 2) << Integer.SIZE | connectionAt(place);
        }
        tidySize = 0;
        tidy();
        cells = LongArrays.trim(cells, size);
        values = LongArrays.trim(values, size);
    }
}
