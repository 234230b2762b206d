package dev.repscope.replication.iris;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.LongPredicate;

/** UNetObjectCountLimiter: serves a few of one connection's dirty objects in each tick, in rotation by id (I20). */
final class CountLimiter {
    static final int OBJECTS_PER_TICK = 2;

    private final LongArrayList waitingIds = new LongArrayList();
    private long lastServedId = -1;

    void add(long actorId) {
        waitingIds.add(actorId);
    }

    /** Chooses among those added since the last call. Returns the test of whether an id is chosen. */
    LongPredicate choose() {
        long firstId = lastServedId + 1;
        // Counted on from the last one served and without a sign, the lower ids come after the higher.
        waitingIds.unstableSort((a, b) -> Long.compareUnsigned(a - firstId, b - firstId));
        if (!waitingIds.isEmpty()) {
            lastServedId = waitingIds.getLong(Math.min(OBJECTS_PER_TICK, waitingIds.size()) - 1);
        }
        waitingIds.clear();
        long span = lastServedId - firstId;
        return id -> Long.compareUnsigned(id - firstId, span) <= 0;
    }
}
