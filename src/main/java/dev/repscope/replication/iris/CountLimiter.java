package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.IntList;
import org.jspecify.annotations.Nullable;

/** UNetObjectCountLimiter: serves a few of one connection's dirty objects in each tick, in rotation by id (I20). */
final class CountLimiter {
    static final int OBJECTS_PER_TICK = 2;

    private final NetConnection connection;
    private final DirtyPairs dirty;
    private final LimitedObjects objects;
    private final ActorTable actors;
    private final int[] servedSlots = new int[OBJECTS_PER_TICK];
    private int servedCount;
    private long firstId;

    CountLimiter(ReplicationInfos pairs, LimitedObjects objects) {
        this.connection = pairs.connection();
        this.dirty = pairs.dirty();
        this.objects = objects;
        this.actors = pairs.actors();
    }

    /** Lists every dirty pair that gains something in this tick: the player's own, the viewed, and the next in turn. */
    void select() {
        servedCount = 0;
        if (dirty.limitedCount() == 0) {
            return;
        }
        IntList owned = objects.ownedBy(connection.client());
        for (int i = 0; i < owned.size(); i++) {
            select(owned.getInt(i));
        }
        for (Viewer viewer : connection.viewers()) {
            select(viewer.viewTarget());
            select(viewer.controller());
        }
        rotate();
    }

    float priorityOf(int slot) {
        boolean served = isOwn(slot);
        for (int i = 0; i < servedCount; i++) {
            served |= servedSlots[i] == slot;
        }
        return served ? Prioritization.SCHEDULING_THRESHOLD : 0;
    }

    /** The rotation goes on after the last one that was served. */
    private void rotate() {
        int unseen = dirty.limitedCount();
        for (int place = objects.placeOf(firstId); unseen > 0 && servedCount < OBJECTS_PER_TICK; place++) {
            int slot = objects.slotAt(place % objects.size());
            unseen -= dirty.contains(slot) ? 1 : 0;
            if (dirty.contains(slot) && !isOwn(slot) && !connection.client().views(actors.actor(slot))) {
                dirty.list(slot);
                servedSlots[servedCount++] = slot;
                firstId = actors.id(slot) + 1;
            }
        }
    }

    private boolean isOwn(int slot) {
        return objects.ownerOf(slot) == connection.client();
    }

    private void select(@Nullable Actor viewed) {
        if (viewed != null && objects.contains(viewed.slot())) {
            select(viewed.slot());
        }
    }

    private void select(int slot) {
        if (dirty.contains(slot)) {
            dirty.list(slot);
        }
    }
}
