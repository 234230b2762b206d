package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.RepMovement;
import dev.repscope.retime.MoveSample;
import dev.repscope.retime.TickGrid;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArraySet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** Makes the moves of a match: one for each sample, and if asked one for each tick between two samples. */
final class Moves {
    /** {@code sharedTicks} are the later ticks in which FastSharedReplication already paid for the actor's movement. */
    private record Sample(MoveSample move, RepMovement movement, LongSet sharedTicks) {}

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
        Vector to = movement.location();
        MoveSample move = new MoveSample(actor, seconds, to.x(), to.y(), to.z(), bits, false);
        Sample previous = interpolate ? latestByActor.put(actor, new Sample(move, movement, new LongArraySet())) : null;
        if (previous != null
                && new Track(seconds - previous.move().seconds(), previous.movement(), movement)
                        .isContinuous(sampleSeconds)) {
            tally.interpolatedMoveBits +=
                    (long) bits * ticks.interpolate(previous.move(), move, previous.sharedTicks()::contains);
        }
        tally.recordedMoveBits += bits;
        ticks.add(move);
    }

    /** Notes movement that was sent without a position that can be read. */
    void shared(long actor, double seconds, int bits) {
        tally.recordedMoveBits += bits;
        Sample latest = latestByActor.get(actor);
        if (latest != null && seconds - latest.move().seconds() <= Track.LONGEST_GAP_SECONDS) {
            latest.sharedTicks().add(ticks.tick());
        }
    }

    /** Keeps the actor's next sample from being joined to its latest. */
    void interrupt(long actor) {
        latestByActor.remove(actor);
    }
}
