package dev.repscope.replication.iris;

import static dev.repscope.replication.iris.ReplicationInfo.CREATED;

import dev.repscope.replication.link.NetConnection;
import org.jspecify.annotations.Nullable;

/** The objects that one client should hold: how they enter, linger and leave (I16, I17, I23). Never used in turns. */
final class Scope {

    private final NetConnection connection;
    private final ReplicationInfos pairs;
    private final NetObjects objects;
    private final ChangeMasks masks;
    private final Destroys destroys;
    private final Attachments attachments;
    private final ReplicationRecord record;
    private final int graceTicks;

    Scope(
            ReplicationInfos pairs,
            NetObjects objects,
            ChangeMasks masks,
            Destroys destroys,
            Attachments attachments,
            ReplicationRecord record) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.objects = objects;
        this.masks = masks;
        this.destroys = destroys;
        this.attachments = attachments;
        this.record = record;
        this.graceTicks = objects.graceTicks();
    }

    /** The filter has begun to pass the object. */
    void pass(int slot) {
        pass(pairs.findOrAdd(slot));
    }

    /** The filter has begun to refuse the object, which stays for as long as {@code hysteresis} allows. */
    void refuse(int slot, Hysteresis hysteresis) {
        ReplicationInfo pair = pairs.findOrAdd(slot);
        beginAbsence(pair);
        hysteresis.add(this, pair);
    }

    /** Takes the object out of scope, unless the absence that began in {@code tick} has ended. */
    void leaveIfAbsentSince(int slot, long tick) {
        ReplicationInfo pair = pairs.find(slot);
        if (pair != null && pair.isInScope() && pair.isAbsent() && pair.absentSinceTick() == tick) {
            leave(pair);
        }
    }

    /** The pair if it is in scope, or would be by the end of this tick if nothing moved (I30). */
    @Nullable
    ReplicationInfo admit(int slot) {
        if (pairs.inScope().contains(slot)) {
            return pairs.find(slot);
        }
        connection.refreshCameras();
        if (!objects.filtering().passes(slot, connection)) {
            return null;
        }
        objects.crossings().assume(slot, connection, true);
        pass(slot);
        return pairs.find(slot);
    }

    /** Takes a pair out at once, whatever the filter last said. Its calls and its destroy are the caller's concern. */
    void evict(ReplicationInfo pair) {
        if (pair.isInScope()) {
            objects.crossings().assume(pair.actorSlot(), connection, false);
            beginAbsence(pair);
            remove(pair);
        }
    }

    private void pass(ReplicationInfo pair) {
        if (pair.isOpen()) {
            if (pair.isInScope()) {
                pair.reportIfNearMiss((double) pair.absenceTicks(), graceTicks);
            }
            connection.observer().absenceEnded(pair, pair.absenceSeconds(), false);
        }
        pair.endAbsence();
        if (!pair.isInScope()) {
            enter(pair);
        }
    }

    /** I23. One whose destroy has yet to be written carries on instead. */
    private void enter(ReplicationInfo pair) {
        setInScope(pair, true);
        if (pair.is(CREATED)) {
            destroys.cancel(pair.actor());
        }
        if (pair.is(CREATED) && !pair.needsCreation()) {
            masks.resumed(pair.actorSlot());
            if (!record.requeuedCalls(pair).isEmpty()) {
                pair.markDirty();
            }
        } else {
            pair.schedule();
        }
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
        setInScope(pair, false);
    }

    private void setInScope(ReplicationInfo pair, boolean inScope) {
        pairs.inScope().set(pair.actorSlot(), inScope);
        objects.polling().countScope(pair.actorSlot(), inScope);
    }

    private void beginAbsence(ReplicationInfo pair) {
        if (!pair.isAbsent()) {
            pair.beginAbsence(objects.clock().seconds() - objects.tickSeconds());
        }
    }
}
