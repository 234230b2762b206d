package dev.repscope.replayfile;

import dev.repscope.event.EventSink;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Lays events on the server's ticks, and holds the latest back so that moves can still be put between two samples. */
final class TickGrid {
    /** Past this many held events the oldest are let go early, and take no more made-up moves. */
    private static final int MOST_HELD_EVENTS = 250_000;

    private static final double SAME_TIME_SECONDS = 1e-6;

    private final EventSink sink;
    private final double tickRateHz;
    private final TreeMap<Long, List<Consumer<EventSink>>> held = new TreeMap<>();
    private int heldEvents;
    private long tick;
    private long begunTick = -1;

    TickGrid(EventSink sink, double tickRateHz) {
        this.sink = sink;
        this.tickRateHz = tickRateHz;
        held.put(0L, new ArrayList<>());
    }

    /** The tick in which events now act. */
    long tick() {
        return tick;
    }

    /** The first tick at or after a time. */
    long tickAt(double seconds) {
        return (long) Math.ceil((seconds - SAME_TIME_SECONDS) * tickRateHz);
    }

    double secondsAt(long number) {
        return number / tickRateHz;
    }

    void advanceTo(double seconds) {
        tick = Math.max(tick, tickAt(seconds));
        held.computeIfAbsent(tick, unused -> new ArrayList<>());
        long oldestWanted = tickAt(seconds - Track.LONGEST_GAP_SECONDS);
        while (held.firstKey() < oldestWanted) {
            releaseOldest();
        }
    }

    void add(Consumer<EventSink> event) {
        addAt(tick, event);
    }

    /** Adds to the end of an earlier tick, and returns false if that one has been let go. */
    boolean addAt(long number, Consumer<EventSink> event) {
        if (number < begunTick) {
            return false;
        }
        held.computeIfAbsent(number, unused -> new ArrayList<>()).add(event);
        if (++heldEvents > MOST_HELD_EVENTS) {
            releaseOldest();
        }
        return true;
    }

    /** The last tick of a cut file may lack frames, and is dropped unless it is the only one. */
    void finish(boolean whole) {
        if (!whole && tick > 0) {
            held.remove(tick);
        }
        while (!held.isEmpty()) {
            releaseOldest();
        }
    }

    private void releaseOldest() {
        long number = held.firstKey();
        List<Consumer<EventSink>> events = held.pollFirstEntry().getValue();
        if (number != begunTick) {
            sink.tickNumber(number);
            begunTick = number;
        }
        events.forEach(event -> event.accept(sink));
        heldEvents -= events.size();
    }
}
