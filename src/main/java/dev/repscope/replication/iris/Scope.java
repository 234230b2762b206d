package dev.repscope.replication.iris;

import static dev.repscope.replication.iris.ReplicationInfo.CREATED;
import static dev.repscope.replication.iris.ReplicationInfo.IN_SCOPE;

import dev.repscope.replication.link.NetConnection;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The objects that one client should hold: how they enter, linger and leave (I16, I17, I23). Never used in turns. */
final class Scope {
    private static final double NEAR_MISS_SHARE = 0.8;

    private final NetConnection connection;
    private final ReplicationInfos pairs;
    private final NetObjects objects;
    private final ChangeMasks masks;
    private final Destroys destroys;
    private final Attachments attachments;
    private final int graceTicks;

    /** The actor slots of the pairs that are in scope and no longer pass. */
    private final IntArrayList lingering = new IntArrayList();

    Scope(ReplicationInfos pairs, NetObjects objects, ChangeMasks masks, Destroys destroys, Attachments attachments) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.objects = objects;
        this.masks = masks;
        this.destroys = destroys;
        this.attachments = attachments;
        this.graceTicks = objects.graceTicks();
    }

    /** The filter's answer has changed. */
    void crossed(int slot, boolean passes) {
        ReplicationInfo pair = pairs.findOrAdd(slot);
        if (passes) {
            pass(pair);
        } else {
            beginAbsence(pair);
            lingering.add(slot);
        }
    }

    /** I16. */
    void applyHysteresis() {
        if (!lingering.isEmpty()) {
            lingering.removeIf((int slot) -> !keepsLingering(slot));
        }
    }

    /** The pair if it is in scope, or would be by the end of this tick if nothing moved (I30). */
    @Nullable
    ReplicationInfo admit(int slot) {
        ReplicationInfo pair = pairs.find(slot);
        if (pair != null && pair.is(IN_SCOPE)) {
            return pair;
        }
        connection.refreshCameras();
        if (!objects.filtering().passes(slot, connection)) {
            return null;
        }
        objects.crossings().assume(slot, connection, true);
        crossed(slot, true);
        return pairs.find(slot);
    }

    /** Takes a pair out at once, whatever the filter last said. Its calls and its destroy are the caller's concern. */
    void evict(ReplicationInfo pair) {
        if (pair.is(IN_SCOPE)) {
            objects.crossings().assume(pair.actorSlot(), connection, false);
            beginAbsence(pair);
            remove(pair);
        }
    }

    private void pass(ReplicationInfo pair) {
        if (pair.isOpen()) {
            if (pair.is(IN_SCOPE) && pair.absenceTicks() >= NEAR_MISS_SHARE * graceTicks) {
                connection.observer().nearMiss(pair);
            }
            connection.observer().absenceEnded(pair, pair.absenceSeconds(), false);
        }
        pair.endAbsence();
        if (!pair.is(IN_SCOPE)) {
            enter(pair);
        }
    }

    /** I23. One whose destroy has yet to be written carries on instead. */
    private void enter(ReplicationInfo pair) {
        pair.set(IN_SCOPE, true);
        objects.polling().setInScope(pair.actorSlot(), connection, true);
        if (pair.is(CREATED)) {
            destroys.cancel(pair.actor());
            masks.mayHaveChanged(pair.actorSlot());
        } else {
            pair.markDirty();
            pair.setTotalPriority(Prioritization.SCHEDULING_THRESHOLD);
        }
    }

    private boolean keepsLingering(int slot) {
        ReplicationInfo pair = pairs.find(slot);
        if (pair == null || !pair.is(IN_SCOPE) || !pair.isAbsent()) {
            return false;
        }
        if (pair.absenceTicks() < graceTicks && objects.filtering().isLeftToGrid(slot, connection)) {
            return true;
        }
        leave(pair);
        return false;
    }

    /** I17, I31. A torn-off object's last changes and calls go with its destroy. */
    private void leave(ReplicationInfo pair) {
        remove(pair);
        if (pair.is(CREATED)) {
            destroys.add(pair);
        }
        if (pair.is(CREATED) && pair.actor().isTornOff()) {
            objects.polled().copy(pair.actorSlot());
        } else {
            attachments.lose(pair);
        }
    }

    private void remove(ReplicationInfo pair) {
        pair.endWait(false);
        pair.markClean();
        pair.set(IN_SCOPE, false);
        objects.polling().setInScope(pair.actorSlot(), connection, false);
    }

    private void beginAbsence(ReplicationInfo pair) {
        if (!pair.isAbsent()) {
            pair.beginAbsence(objects.clock().seconds() - objects.tickSeconds());
        }
    }
}
