package dev.repscope.retime;

import dev.repscope.event.EventSink;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * Lays events on evenly spaced ticks: each acts in the first tick at or after its time. The latest ticks are held back,
 * so that moves can still be put into them once an actor's next position is known.
 */
public final class TickGrid {
    private static final double SAME_TIME_SECONDS = 1e-6;

    private final EventSink sink;
    private final LongConsumer beginTick;
    private final double tickRateHz;
    private final int maxHeldEvents;
    private final TreeMap<Long, List<Consumer<EventSink>>> held = new TreeMap<>();
    private int heldEvents;
    private long tick;
    private long begunTick = -1;

    /**
     * A grid at tick 0.
     *
     * @param beginTick tells the sink that a tick begins; empty ticks may be skipped
     * @param maxHeldEvents past this many, the oldest ticks are passed on early and take no more interpolated moves
     */
    public TickGrid(EventSink sink, LongConsumer beginTick, double tickRateHz, int maxHeldEvents) {
        this.sink = sink;
        this.beginTick = beginTick;
        this.tickRateHz = tickRateHz;
        this.maxHeldEvents = maxHeldEvents;
        held.put(0L, new ArrayList<>());
    }

    /** The tick in which events now act. */
    public long tick() {
        return tick;
    }

    /** Moves on to {@code seconds}, and passes on the ticks before {@code holdFromSeconds}. */
    public void advanceTo(double seconds, double holdFromSeconds) {
        tick = Math.max(tick, tickAt(seconds));
        held.computeIfAbsent(tick, unused -> new ArrayList<>());
        while (held.firstKey() < tickAt(holdFromSeconds)) {
            releaseOldest();
        }
    }

    public void add(Consumer<EventSink> event) {
        addAt(tick, event);
    }

    /**
     * Moves an actor along a straight line in every tick between two samples, of which {@code to} is the present one.
     *
     * @param isCharged says of a tick that the actor's movement is already paid for there, and only its position is new
     * @return how many moves were made up and charged
     */
    public int interpolate(MoveSample from, MoveSample to, LongPredicate isCharged) {
        int madeUp = 0;
        for (long between = tickAt(from.seconds()) + 1; between < tick; between++) {
            boolean charged = isCharged.test(between);
            MoveSample move = from.towards(to, between / tickRateHz, charged);
            madeUp += addAt(between, move) && !charged ? 1 : 0;
        }
        return madeUp;
    }

    /** Forgets the present tick, unless it is the first: the last tick of a cut file may lack some of its events. */
    public void dropPresentTick() {
        if (tick > 0) {
            held.remove(tick);
        }
    }

    /** Passes on all that is held. */
    public void finish() {
        while (!held.isEmpty()) {
            releaseOldest();
        }
    }

    private long tickAt(double seconds) {
        return (long) Math.ceil((seconds - SAME_TIME_SECONDS) * tickRateHz);
    }

    /** Adds to the end of a tick, and returns false if that tick has already ended. */
    private boolean addAt(long number, Consumer<EventSink> event) {
        if (number < begunTick) {
            return false;
        }
        held.computeIfAbsent(number, unused -> new ArrayList<>()).add(event);
        if (++heldEvents > maxHeldEvents) {
            releaseOldest();
        }
        return true;
    }

    private void releaseOldest() {
        long number = held.firstKey();
        List<Consumer<EventSink>> events = held.pollFirstEntry().getValue();
        if (number != begunTick) {
            beginTick.accept(number);
            begunTick = number;
        }
        events.forEach(event -> event.accept(sink));
        heldEvents -= events.size();
    }
}
