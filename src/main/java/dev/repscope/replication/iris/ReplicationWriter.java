package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Hazard;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Iterator;
import java.util.List;

/** FReplicationWriter: writes one connection's destroys, and then its scheduled batches, while there is room (I26). */
final class ReplicationWriter {
    private final NetConnection connection;
    private final ReplicationInfos pairs;
    private final Destroys destroys;
    private final BatchSerializer serializer;
    private final ReplicationRecord record;
    private final MigrationHazards hazards;
    private final Traces traces;
    private final DataStream stream;
    private final int maxDestroysPerTick;

    ReplicationWriter(
            ReplicationInfos pairs,
            NetObjects objects,
            DataStream stream,
            Destroys destroys,
            BatchSerializer serializer,
            ReplicationRecord record,
            MigrationHazards hazards,
            Traces traces) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.destroys = destroys;
        this.serializer = serializer;
        this.record = record;
        this.hazards = hazards;
        this.traces = traces;
        this.stream = stream;
        this.maxDestroysPerTick = objects.settings().iris().maxDestroysPerTick();
    }

    /** A turn is saturated if it leaves behind something that was due. Waiting for priority is not that. */
    void write(IntArrayList scheduledRows, WrittenBatches written) {
        stream.beginTick();
        boolean destroysLeft = !destroys.isEmpty() && !writeDestroys(written);
        int deferred = 0;
        long cutOffPriority = -1;
        for (int place = 0; place < scheduledRows.size(); place++) {
            ReplicationInfo pair = pairs.at(scheduledRows.getInt(place));
            float total = pair.totalPriority();
            if (!stream.isFull() && writeBatch(pair, written)) {
                cutOffPriority = PriorityTotal.scaled(total);
            } else {
                pair.defer();
                deferred++;
            }
        }
        stream.flush();
        written.report(pairs);
        if (destroysLeft || deferred > 0) {
            connection.observer().saturated(deferred, cutOffPriority);
        }
        traces.report(scheduledRows, deferred, cutOffPriority);
    }

    /** False if one that was due found no room. */
    private boolean writeDestroys(WrittenBatches written) {
        if (connection.isImpaired()) {
            cancelLostCreations();
        }
        int count = 0;
        for (Iterator<Destroys.Destroy> waiting = destroys.waiting().iterator();
                waiting.hasNext() && count < maxDestroysPerTick; ) {
            Destroys.Destroy destroy = waiting.next();
            if (isDue(destroy)) {
                if (stream.isFull() || !writeDestroy(destroy, written)) {
                    return false;
                }
                waiting.remove();
                count++;
            }
        }
        return true;
    }

    /** K26: a client that never got an object needs no destroy for it, unless it has the actor from its map. */
    private void cancelLostCreations() {
        List<Destroys.Destroy> needless = destroys.waiting().stream()
                .filter(destroy ->
                        connection.isAnswered(destroy.afterReceipt()) && record.lacksCreation(destroy.actor()))
                .toList();
        for (Destroys.Destroy destroy : needless) {
            Actor actor = destroy.actor();
            destroys.cancel(actor);
            if (!actor.isDestroyed()) {
                ReplicationInfo pair = pairOf(actor);
                record.abandonCreation(actor, Attachments.take(pair));
                pair.cancelRewrite();
                markDestroyed(pair);
            } else {
                record.abandonCreation(actor, destroy.calls());
                if (actor.isPlaced()) {
                    destroys.addDestructionInfo(actor, false);
                }
            }
        }
    }

    /** I28. A client cannot be told of a startup actor before it has loaded its level. */
    private boolean isDue(Destroys.Destroy destroy) {
        Actor actor = destroy.actor();
        return connection.isAnswered(destroy.afterReceipt())
                && (!actor.isPlaced() || connection.client().hasLevelOf(actor));
    }

    private boolean writeDestroy(Destroys.Destroy destroy, WrittenBatches written) {
        if (!destroy.actor().isDestroyed()) {
            return writeDestroy(pairOf(destroy.actor()), written);
        }
        ObjectBatch draft = serializer.draftDestroy(written, destroy);
        if (!stream.write(draft)) {
            return false;
        }
        record.follow(draft, written, destroy.calls());
        written.commit(draft, pairs);
        return true;
    }

    /** A destroy that is written again leaves alone the calls that wait for the next creation. */
    private boolean writeDestroy(ReplicationInfo pair, WrittenBatches written) {
        List<Call> calls = pair.is(ReplicationInfo.CREATED) ? pair.calls() : List.of();
        ObjectBatch draft = serializer.draftDestroy(written, pair, calls);
        if (!stream.write(draft)) {
            return false;
        }
        commit(draft, written, pair, calls);
        pair.awaitAck();
        markDestroyed(pair);
        return true;
    }

    private void markDestroyed(ReplicationInfo pair) {
        pair.set(ReplicationInfo.CREATED, false);
        Actor actor = pair.actor();
        CloseReason reason = ReplicationInfo.closeReasonOf(actor);
        if (reason == null || !pair.isOpen()) {
            return;
        }
        pairs.close(pair, reason);
        if (reason == CloseReason.RELEVANCY) {
            traces.decided(pair.actorSlot(), Decision.TIMED_OUT);
            if (actor.dormancy().isDormantState()) {
                hazards.add(Hazard.DORMANT_DESTROYED, actor);
            }
        }
    }

    private ReplicationInfo pairOf(Actor actor) {
        return pairs.at(pairs.rowOf(actor.slot()));
    }

    /** False if it found no room. A pair has nothing to say if a condition has turned false since the poll. */
    private boolean writeBatch(ReplicationInfo pair, WrittenBatches written) {
        List<Call> calls = pair.calls();
        ObjectBatch draft = serializer.draftBatch(written, pair, calls);
        boolean empty = draft.totalBits() == 0;
        if (!empty && !stream.write(draft)) {
            return false;
        }
        pair.endWait(true);
        pair.markClean();
        written.addEvaluation(pair.actorSlot());
        traces.decided(pair.actorSlot(), empty ? Decision.NOTHING_TO_SEND : Decision.SENT);
        if (draft.kind() == Bunch.Kind.INITIAL) {
            create(pair);
        }
        if (!empty) {
            commit(draft, written, pair, calls);
        }
        return true;
    }

    /** Notes, once, an object that the client holds and that the default driver would keep from it. */
    void checkExposure(ReplicationInfo pair) {
        boolean held = pair.is(ReplicationInfo.CREATED) && pair.isInScope() && !pair.isAbsent();
        if (held && !pair.is(ReplicationInfo.EXPOSED) && hazards.isExposedBySending(pair.actor())) {
            pair.set(ReplicationInfo.EXPOSED, true);
            hazards.add(Hazard.SENT_TO_EVERYONE, pair.actor());
        }
    }

    /** I28. */
    private void create(ReplicationInfo pair) {
        pair.set(ReplicationInfo.CREATED, true);
        pair.awaitAck();
        pairs.open(pair);
        checkExposure(pair);
    }

    private void commit(ObjectBatch draft, WrittenBatches written, ReplicationInfo pair, List<Call> calls) {
        serializer.markWritten(draft, written, pair);
        record.follow(draft, written, calls);
        if (!calls.isEmpty()) {
            pair.clearCalls();
        }
        // Its lost pieces must not be overtaken (I27).
        if (stream.wasSplit() && connection.isImpaired()) {
            pair.awaitAck();
        }
        written.commit(draft, pairs);
    }
}
