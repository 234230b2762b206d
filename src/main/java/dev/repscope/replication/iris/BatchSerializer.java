package dev.repscope.replication.iris;

import dev.repscope.replication.channel.BunchBits;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;

/** Works out what one connection's batches hold and cost (I36, I38), and notes what the client then has. */
final class BatchSerializer {
    private final ChangeMasks masks;
    private final ReplicationRecord record;
    private final PathExports exports;
    private final ActorTable actors;
    private final PropertyTable properties;
    private final PolledState polled;
    private final ObjectRoutes routes;
    private final Clock clock;
    private final double deltaValueScale;
    private final LongArrayList members = new LongArrayList();

    BatchSerializer(ChangeMasks masks, ReplicationRecord record, PathExports exports, NetObjects objects) {
        this.masks = masks;
        this.record = record;
        this.exports = exports;
        this.actors = objects.actors();
        this.properties = actors.properties();
        this.polled = objects.polled();
        this.routes = objects.routes();
        this.clock = objects.clock();
        this.deltaValueScale = objects.settings().iris().deltaValueScale();
    }

    /** A creation or an update. It has no bits if there is nothing to say. */
    ObjectBatch draftBatch(WrittenBatches written, ReplicationInfo pair, List<Call> calls) {
        boolean creation = pair.needsCreation();
        ObjectBatch draft = written.draftBunch().begin(creation ? Bunch.Kind.INITIAL : Bunch.Kind.UPDATE, pair);
        if (creation) {
            addSpawnData(draft, pair);
        }
        addProperties(draft, written, pair);
        return finish(draft, calls, record.requeuedCalls(pair));
    }

    /** The destroy of an object that has left scope. If it is torn off, its last batch comes with it. */
    ObjectBatch draftDestroy(WrittenBatches written, ReplicationInfo pair, List<Call> calls) {
        ObjectBatch draft = written.draftBunch().begin(Bunch.Kind.CLOSE, pair);
        draft.spawnBits = BatchBits.DESTROY;
        if (pair.actor().isTornOff()) {
            addProperties(draft, written, pair);
        }
        return finish(draft, calls, record.requeuedCalls(pair));
    }

    /** The destroy of an actor that is gone. */
    ObjectBatch draftDestroy(WrittenBatches written, Destroys.Destroy destroy) {
        ObjectBatch draft = written.draftBunch();
        draft.beginDestructionInfo(destroy.actor());
        draft.spawnBits = BatchBits.DESTROY;
        draft.exportBits = exports.bitsFor(destroy);
        return finish(draft, destroy.calls(), record.requeuedCalls(destroy.actor()));
    }

    /** The draft has found room in a packet. */
    void markWritten(ObjectBatch draft, WrittenBatches written, ReplicationInfo pair) {
        if (draft.kind() == Bunch.Kind.INITIAL) {
            exports.exported(pair);
            pair.forgetHeldVersions();
        }
        for (int number = 0; number < draft.propertyCount; number++) {
            int row = written.draftedProperty(number).row();
            pair.setHeldVersion(properties.ordinal(row), polled.version(row));
        }
        if (draft.hasReliableCall) {
            pair.addReliableCall();
        }
        pair.addBunch(draft.wireBits());
    }

    private void addProperties(ObjectBatch draft, WrittenBatches written, ReplicationInfo pair) {
        boolean creation = draft.kind() == Bunch.Kind.INITIAL;
        for (int row = masks.firstOwed(pair); row != PropertyTable.NONE; row = masks.nextOwed(pair, row)) {
            WrittenBatches.WrittenProperty property = written.beginProperty(draft.propertyCount++, row);
            property.bits = creation
                    ? pair.actor().wholeValueBits(properties.property(row), polled.valueBits(row))
                    : changeBits(pair.actorSlot(), row);
            property.repeat = !creation && pair.heldVersion(properties.ordinal(row)) == polled.version(row);
            property.waitedSeconds = creation || property.repeat ? Double.NaN : waitedSeconds(pair, row);
            draft.propertyBits += property.bits;
            if (!creation && properties.isInterpolatedSince(row, pair.lastUpdateSeconds())) {
                draft.interpolatedBits += property.bits;
            }
            members.add(BatchBits.member(properties.component(row), properties.handle(row)));
        }
    }

    /** Adds the calls, and then the headers if there is anything to head. */
    private ObjectBatch finish(ObjectBatch draft, List<Call> calls, List<Call> requeued) {
        draft.resentCallBits = addCalls(draft, requeued);
        draft.rpcBits = addCalls(draft, calls);
        boolean creation = draft.kind() == Bunch.Kind.INITIAL;
        if (creation || !members.isEmpty()) {
            boolean delta =
                    draft.propertyCount > 0 && routes.of(draft.actorSlot()).deltaCompressed();
            draft.headerBits = BatchBits.BATCH_HEADER;
            draft.framingBits = BatchBits.framing(draft.type(), members, creation, delta ? BatchBits.BASELINE : 0);
            members.clear();
        }
        return draft;
    }

    /** Returns their bits. */
    private long addCalls(ObjectBatch draft, List<Call> calls) {
        long bits = 0;
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            bits += BatchBits.rpc(call);
            draft.hasReliableCall |= call.rpc().reliable();
            members.add(BatchBits.member(call.rpc().component(), 0));
        }
        return bits;
    }

    /** The sizes are those of the default driver (W10). */
    private void addSpawnData(ObjectBatch draft, ReplicationInfo pair) {
        draft.spawnBits = BatchBits.CREATION_FLAG + BunchBits.spawnData(pair.actor());
        draft.exportBits = exports.bitsFor(pair);
    }

    /** I38. */
    private int changeBits(int slot, int row) {
        int bits = polled.valueBits(row);
        return routes.of(slot).deltaCompressed() ? (int) Math.ceil(bits * deltaValueScale) : bits;
    }

    /** From the oldest change that the client lacks. A wait for a condition says nothing about the schedule. */
    private double waitedSeconds(ReplicationInfo pair, int row) {
        int ordinal = properties.ordinal(row);
        return pair.wasHeldBack(ordinal)
                ? Double.NaN
                : clock.since(properties.outdatedSince(row, pair.heldVersion(ordinal), pair.lastUpdateSeconds()));
    }
}
