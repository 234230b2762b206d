package dev.repscope.replication.iris;

import static dev.repscope.replication.iris.ReplicationInfo.CREATED;
import static dev.repscope.replication.iris.ReplicationInfo.HAS_MISSING_STATE;

import dev.repscope.replication.iris.MissingState.Carrier;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.Packet;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.LossEvent.Setback;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * FReplicationRecord: what becomes of one connection's batches, and what their NAKs bring back (K24 to K26). A packet's
 * fate is known as it is written, so only batches that are lost are recorded. The server acts on nothing before a NAK.
 */
final class ReplicationRecord {
    private final NetConnection connection;
    private final ReplicationInfos pairs;
    private final PropertyTable properties;
    private final DataStream stream;
    private final Destroys destroys;
    private final Attachments attachments;
    private final PathExports exports;

    /** By actor id, since a destroy and its calls outlive the pair. */
    private final Long2ObjectMap<MissingState> missingById = new Long2ObjectLinkedOpenHashMap<>();

    ReplicationRecord(
            ReplicationInfos pairs,
            DataStream stream,
            Destroys destroys,
            Attachments attachments,
            PathExports exports) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.properties = pairs.actors().properties();
        this.stream = stream;
        this.destroys = destroys;
        this.attachments = attachments;
        this.exports = exports;
    }

    /** The lost reliable calls that go with the pair's next batch (K25). */
    List<Call> requeuedCalls(ReplicationInfo pair) {
        return pair.is(HAS_MISSING_STATE) ? requeuedCalls(pair.actor()) : List.of();
    }

    List<Call> requeuedCalls(Actor actor) {
        MissingState missing = missingById.get(actor.id());
        return missing == null ? List.of() : missing.requeuedCalls();
    }

    boolean lacksCreation(Actor actor) {
        MissingState missing = missingById.get(actor.id());
        return missing != null && missing.lacksCreation();
    }

    /** Follows the draft that the stream has just taken, and gives each of its new {@code calls} an outcome. */
    void follow(ObjectBatch batch, WrittenBatches written, List<Call> calls) {
        if (connection.isImpaired() && (!stream.arrives() || hasMissingState(batch))) {
            followClosely(batch, written, calls);
        } else {
            attachments.deliver(calls);
        }
    }

    /** The actor's lost values no longer matter. Its calls and its destroy still do. */
    void actorDestroyed(Actor actor) {
        MissingState missing = missingById.get(actor.id());
        if (missing != null) {
            missing.abandonValues(CloseReason.DESTROYED);
            file(missing);
        }
    }

    /** The client will never get what it lacks of this actor. */
    void abandon(Actor actor, CloseReason reason) {
        MissingState missing = missingById.get(actor.id());
        if (missing != null) {
            missing.abandonValues(reason);
            missing.abandon(Miss.PACKET_LOST);
            file(missing);
        }
    }

    /** The actor has gone out of the client's reach before a creation arrived, so that {@code calls} have no object. */
    void abandonCreation(Actor actor, List<Call> calls) {
        abandon(actor, Objects.requireNonNullElse(ReplicationInfo.closeReasonOf(actor), CloseReason.RELEVANCY));
        attachments.abandon(calls, Miss.CHANNEL_CLOSED);
    }

    void connectionClosed(Miss reason) {
        missingById.values().forEach(missing -> missing.abandon(reason.ofUnacknowledged()));
        missingById.clear();
    }

    private boolean hasMissingState(ObjectBatch batch) {
        return batch.hasPair()
                ? pairs.at(batch.row()).is(HAS_MISSING_STATE)
                : missingById.containsKey(batch.actor().id());
    }

    private void followClosely(ObjectBatch batch, WrittenBatches written, List<Call> calls) {
        Actor actor = batch.actor();
        MissingState missing = missingById.get(actor.id());
        if (missing == null) {
            missing = new MissingState(actor, connection, pairs.clock());
        }
        boolean isTransition = batch.kind() != Bunch.Kind.UPDATE;
        Carrier carrier = stream.arrives() ? null : new Carrier(batch);
        batch.rewrite = isTransition && missing.awaitsRewrite();
        reportRepairs(batch, written);
        if (carrier != null) {
            connection
                    .observer()
                    .lossEvent(new LossEvent.BunchSetBack(actor, batch.kind(), isTransition, Setback.LOST));
            awaitNaks(missing, carrier);
        }
        followValues(batch, written, missing, carrier);
        missing.resendCalls(carrier);
        for (Call call : calls) {
            followCall(call, missing, carrier);
        }
        if (isTransition && carrier != null) {
            missing.loseTransition(carrier);
        } else if (isTransition) {
            missing.receiveTransition(batch.kind());
        }
        file(missing);
    }

    /** Tells which of the batch's bits would not have been sent but for a NAK. */
    private void reportRepairs(ObjectBatch batch, WrittenBatches written) {
        long bits = 0;
        boolean nothingNew = batch.kind() == Bunch.Kind.UPDATE && batch.rpcBits == 0;
        for (int number = 0; number < batch.propertyCount; number++) {
            WrittenBatches.WrittenProperty sent = written.draftedProperty(number);
            bits += sent.repeat ? sent.bits : 0;
            nothingNew &= sent.repeat;
        }
        if (batch.rewrite || nothingNew) {
            bits = batch.totalBits() - batch.rpcBits;
        }
        if (bits > 0) {
            connection.observer().lossEvent(new LossEvent.ValuesResent(batch.actor(), bits));
        }
    }

    private void followValues(
            ObjectBatch batch, WrittenBatches written, MissingState missing, @Nullable Carrier carrier) {
        for (int number = 0; number < batch.propertyCount; number++) {
            WrittenBatches.WrittenProperty sent = written.draftedProperty(number);
            int ordinal = properties.ordinal(sent.row());
            if (carrier != null) {
                missing.loseValue(ordinal, sent.property(), sent.waitedSeconds, carrier);
            }
            sent.delayedByLoss = carrier != null || missing.receiveValue(ordinal);
        }
    }

    /** K25: an unreliable call neither returns nor waits for a reliable one. */
    private void followCall(Call call, MissingState missing, @Nullable Carrier carrier) {
        boolean reliable = call.rpc().reliable();
        if (carrier == null && !(reliable && missing.holdsCalls())) {
            attachments.deliver(List.of(call));
            return;
        }
        Setback setback = carrier != null ? Setback.LOST : Setback.HELD;
        connection.observer().lossEvent(new LossEvent.CallSetBack(call, BatchBits.rpc(call), setback));
        if (reliable) {
            missing.holdCall(call, carrier);
        } else {
            connection.observer().rpcMissed(call, Miss.PACKET_LOST);
        }
    }

    private void awaitNaks(MissingState missing, Carrier carrier) {
        if (!stream.wasSplit()) {
            connection.lastPacket().onNak(() -> restore(missing, carrier));
            return;
        }
        missing.losePieces(carrier, stream.lostPieces().size());
        for (DataStream.Piece piece : stream.lostPieces()) {
            piece.packet().onNak(() -> resendPiece(missing, carrier, piece.bits()));
        }
    }

    /** K24 to K26: what the batch alone carried is owed again, and is scheduled at once. */
    private void restore(MissingState missing, Carrier carrier) {
        Actor actor = missing.actor();
        ReplicationInfo pair = pairOf(actor);
        int[] ordinals = missing.valuesIn(carrier);
        boolean calls = missing.requeueCalls(carrier);
        boolean transition = missing.requeueTransition(carrier);
        boolean creation = transition && carrier.kind == Bunch.Kind.INITIAL;
        boolean destroy = transition && !creation;
        if (creation && carrier.exportsPath) {
            exports.forget(actor, pair);
        }
        // The calls of an actor that is gone have nothing else to travel with.
        if (destroy || (calls && pair == null)) {
            destroys.addAgain(actor, destroy && carrier.exportsPath);
        }
        if (pair == null) {
            return;
        }
        for (int ordinal : ordinals) {
            pair.markLost(ordinal);
        }
        if (creation) {
            pair.set(ReplicationInfo.CREATION_LOST, true);
        } else if (destroy) {
            pair.awaitNewDestroy();
        }
        if ((creation || calls || ordinals.length > 0) && pair.is(CREATED) && pair.isInScope()) {
            pair.schedule();
        }
    }

    /** I27: only the lost pieces of a split batch go again, and its object goes on waiting for them. */
    private void resendPiece(MissingState missing, Carrier carrier, int bits) {
        if (missing.isAbandoned()) {
            return;
        }
        Actor actor = missing.actor();
        Packet packet = stream.resend(bits);
        connection.observer().lossEvent(new LossEvent.BunchResent(actor, carrier.kind, bits));
        destroys.postpone(actor, packet.receipt());
        ReplicationInfo pair = pairOf(actor);
        if (pair != null) {
            pair.awaitAck();
            pair.addResentBits(bits);
        }
        if (!packet.arrives()) {
            packet.onNak(() -> resendPiece(missing, carrier, bits));
        } else {
            missing.receivePiece(carrier);
            file(missing);
        }
    }

    /** Keeps it for as long as the client lacks something. */
    private void file(MissingState missing) {
        if (missing.isEmpty()) {
            missingById.remove(missing.actor().id());
        } else {
            missingById.put(missing.actor().id(), missing);
        }
        ReplicationInfo pair = pairOf(missing.actor());
        if (pair != null) {
            pair.set(HAS_MISSING_STATE, !missing.isEmpty());
        }
    }

    private @Nullable ReplicationInfo pairOf(Actor actor) {
        return actor.isDestroyed() ? null : pairs.find(actor.slot());
    }
}
