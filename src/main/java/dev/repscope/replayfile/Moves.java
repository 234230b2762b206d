package dev.repscope.replayfile;

import dev.repscope.event.EventSink;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.RepMovement;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArraySet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.Consumer;

/** Makes the moves of a match: one for each sample, and if asked one for each tick between two samples. */
final class Moves {
    /** {@code sharedTicks} are those since in which a call carried the actor's movement, and gave its real size. */
    private record Sample(double seconds, RepMovement movement, LongSet sharedTicks) {}

    private final TickGrid ticks;
    private final ImportTally tally;
    private final boolean interpolate;
    private final double sampleSeconds;
    private final Long2ObjectMap<Sample> latestByActor = new Long2ObjectOpenHashMap<>();

    Moves(TickGrid ticks, ImportTally tally, boolean interpolate, double sampleSeconds) {
        this.ticks = ticks;
        this.tally = tally;
        this.interpolate = interpolate;
        this.sampleSeconds = sampleSeconds;
    }

    void sample(long actor, double seconds, RepMovement movement, int bits) {
        if (interpolate) {
            Sample previous = latestByActor.put(actor, new Sample(seconds, movement, new LongArraySet()));
            if (previous != null) {
                fillIn(
                        actor,
                        new Track(previous.seconds(), previous.movement(), seconds, movement),
                        previous.sharedTicks(),
                        bits);
            }
        }
        tally.recordedMoveBits += bits;
        ticks.add(move(actor, movement.location(), bits, false));
    }

    /** Notes movement that was sent without a position that can be read. */
    void shared(long actor, double seconds, int bits) {
        tally.recordedMoveBits += bits;
        Sample latest = latestByActor.get(actor);
        if (latest != null && seconds - latest.seconds() <= Track.LONGEST_GAP_SECONDS) {
            latest.sharedTicks().add(ticks.tick());
        }
    }

    /** Keeps the actor's next sample from being joined to its latest. */
    void interrupt(long actor) {
        latestByActor.remove(actor);
    }

    private void fillIn(long actor, Track track, LongSet sharedTicks, int bits) {
        if (!track.isContinuous(sampleSeconds)) {
            return;
        }
        for (long tick = ticks.tickAt(track.fromSeconds()) + 1; tick < ticks.tick(); tick++) {
            boolean madeUp = !sharedTicks.contains(tick);
            Vector location = track.locationAt(ticks.secondsAt(tick));
            if (ticks.addAt(tick, move(actor, location, madeUp ? bits : EventSink.NO_BITS, madeUp)) && madeUp) {
                tally.interpolatedMoveBits += bits;
            }
        }
    }

    private static Consumer<EventSink> move(long actor, Vector to, int bits, boolean interpolated) {
        return sink -> sink.move(actor, to.x(), to.y(), to.z(), bits, interpolated);
    }
}
