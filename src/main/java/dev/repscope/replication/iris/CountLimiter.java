package dev.repscope.replication.iris;

import java.util.Arrays;

/** UNetObjectCountLimiter: serves a few of one connection's dirty objects in each tick, in rotation by id (I20). */
final class CountLimiter {
    static final int OBJECTS_PER_TICK = 2;

    /** The places in the rotation of the foremost that were offered, in order. */
    private final long[] foremost = new long[OBJECTS_PER_TICK];

    private int count;
    private long firstId;

    /** The rotation goes on after the last one that was served. */
    void beginTick() {
        firstId += count == 0 ? 0 : (foremost[count - 1] ^ Long.MIN_VALUE) + 1;
        count = 0;
    }

    void offer(long actorId) {
        long place = placeOf(actorId);
        if (count < OBJECTS_PER_TICK || place < foremost[count - 1]) {
            count = Math.min(count + 1, OBJECTS_PER_TICK);
            foremost[count - 1] = place;
            Arrays.sort(foremost, 0, count);
        }
    }

    /** For one that was offered, once all have been. */
    boolean serves(long actorId) {
        return placeOf(actorId) <= foremost[count - 1];
    }

    /** Flipping the sign bit puts the ids below the first after all the others. */
    private long placeOf(long actorId) {
        return (actorId - firstId) ^ Long.MIN_VALUE;
    }
}
