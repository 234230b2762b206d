package dev.repscope.replication.iris;

import dev.repscope.replication.link.ConnectionChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps of one connection's tick, and what the events that end a pair do to them. */
record IrisConnection(
        NetConnection link,
        ReplicationInfos pairs,
        Scope scope,
        ChangeMasks masks,
        Prioritization prioritization,
        ReplicationWriter writer,
        Destroys destroys,
        Attachments attachments,
        ReplicationRecord record,
        MigrationHazards hazards)
        implements ConnectionChannels {

    static IrisConnection of(
            NetConnection link, NetObjects objects, MigrationHazards hazards, Collection<Actor> traced) {
        ReplicationInfos pairs = new ReplicationInfos(link, objects);
        ChangeMasks masks = new ChangeMasks(pairs, objects);
        Destroys destroys = new Destroys();
        Attachments attachments = new Attachments(link, objects, hazards);
        Traces traces = new Traces(pairs, objects, traced);
        PathExports exports = new PathExports(objects.settings().exportPaths());
        DataStream stream = new DataStream(link, objects.settings().iris());
        ReplicationRecord record = new ReplicationRecord(pairs, stream, destroys, attachments, exports);
        BatchSerializer serializer = new BatchSerializer(masks, record, exports, objects);
        return new IrisConnection(
                link,
                pairs,
                new Scope(pairs, objects, masks, destroys, attachments, record),
                masks,
                new Prioritization(pairs, objects, traces),
                new ReplicationWriter(pairs, objects, stream, destroys, serializer, record, hazards, traces),
                destroys,
                attachments,
                record,
                hazards);
    }

    /** I30. Null if the call is queued. {@code one} holds just that call. */
    @Nullable
    Miss queue(Call call, CallQueue one) {
        ReplicationInfo pair =
                call.actor().isTornOff() ? null : scope.admit(call.actor().slot());
        if (pair == null) {
            return attachments.refuse(call);
        }
        attachments.queue(pair, one);
        return null;
    }

    /** I29. The pair closes now, and its destroy follows when there is room. */
    void actorDestroyed(Actor actor) {
        ReplicationInfo pair = pairs.find(actor.slot());
        if (pair != null && pair.is(ReplicationInfo.CREATED)) {
            destroys.add(new Destroys.Destroy(actor, pair.lastReliableReceipt(), attachments.salvage(pair), false));
        } else if (actor.isPlaced()) {
            destroys.addDestructionInfo(actor, pair != null && pair.is(ReplicationInfo.PATH_EXPORTED));
        }
        if (pair != null) {
            record.actorDestroyed(actor);
            end(pair, CloseReason.DESTROYED);
            pairs.release(pair);
        }
    }

    void checkExposure(Actor actor) {
        ReplicationInfo pair = pairs.find(actor.slot());
        if (pair != null) {
            writer.checkExposure(pair);
        }
    }

    /** I14: the client has dropped its copy with the level, and needs no destroy. */
    void levelUnloaded(Actor actor) {
        ReplicationInfo pair = pairs.find(actor.slot());
        if (pair != null) {
            destroys.cancel(actor);
            record.abandon(actor, CloseReason.LEVEL_UNLOADED);
            pair.cancelRewrite();
            end(pair, CloseReason.LEVEL_UNLOADED);
            pair.forgetHeldVersions();
        }
    }

    @Override
    public int openCount() {
        return pairs.openCount();
    }

    @Override
    public @Nullable Channel viewOf(Actor actor) {
        return pairs.find(actor.slot());
    }

    @Override
    public void forEach(Consumer<? super Channel> visitor) {
        pairs.forEach(visitor);
    }

    @Override
    public void releaseAll(Miss reason) {
        record.connectionClosed(reason);
        destroys.waiting().forEach(destroy -> attachments.abandon(destroy.calls(), reason));
        pairs.forEach(pair -> {
            attachments.abandon(Attachments.take(pair), reason);
            scope.evict(pair);
            pairs.release(pair);
        });
        hazards.tell();
    }

    private void end(ReplicationInfo pair, CloseReason reason) {
        attachments.lose(pair);
        scope.evict(pair);
        pairs.close(pair, reason);
    }
}
