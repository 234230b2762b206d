package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;

/** One connection's RPCs, which Iris attaches to their objects: each is queued, and then delivered or lost (I30, I31). */
final class Attachments {
    private final NetConnection connection;
    private final MigrationHazards hazards;
    private final IrisSettings settings;
    private final Clock clock;

    Attachments(NetConnection connection, NetObjects objects, MigrationHazards hazards) {
        this.connection = connection;
        this.hazards = hazards;
        this.settings = objects.settings().iris();
        this.clock = objects.clock();
    }

    void queue(ReplicationInfo pair, CallQueue one) {
        pair.markDirty();
        Call dropped = pair.queue(one, settings);
        if (dropped != null) {
            miss(dropped, CallQueue.isOrdered(dropped) ? Miss.RELIABLE_BUFFER_FULL : Miss.OVER_CALL_CAP);
        }
    }

    /** Why a call on an object that is out of scope is dropped (I30, I32). */
    Miss refuse(Call call) {
        Actor actor = call.actor();
        if (actor.isTornOff()) {
            return Miss.TORN_OFF;
        }
        if (!connection.client().hasLevelOf(actor)) {
            return Miss.LEVEL_NOT_LOADED;
        }
        hazards.outOfScope(call);
        if (ActorStatus.of(actor) == Explanations.Status.INITIALLY_DORMANT) {
            return Miss.NOT_REPLICATED;
        }
        return call.rpc().reliable() ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
    }

    void deliver(List<Call> calls) {
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            connection.observer().rpcDelivered(call, BatchBits.rpc(call));
            if (call.tick() < clock.tick() && CallQueue.isOrdered(call)) {
                hazards.add(Hazard.RPC_DELAYED, call.actor());
            }
        }
    }

    /** The pair has ended. */
    void lose(ReplicationInfo pair) {
        take(pair).forEach(call -> miss(call, Miss.CHANNEL_CLOSED));
    }

    /** I29: the reliable calls of a destroyed object still go, and the others are lost. */
    List<Call> salvage(ReplicationInfo pair) {
        List<Call> reliable = new ArrayList<>();
        for (Call call : take(pair)) {
            if (call.rpc().reliable()) {
                reliable.add(call);
            } else {
                miss(call, Miss.CHANNEL_CLOSED);
            }
        }
        return reliable;
    }

    /** The connection has ended, which is no fault of Iris. */
    void abandon(List<Call> calls, Miss reason) {
        calls.forEach(call -> connection.observer().rpcMissed(call, reason));
    }

    static List<Call> take(ReplicationInfo pair) {
        List<Call> calls = pair.calls();
        pair.clearCalls();
        return calls;
    }

    private void miss(Call call, Miss reason) {
        connection.observer().rpcMissed(call, reason);
        if (call.rpc().reliable()) {
            hazards.add(Hazard.RELIABLE_RPC_LOST, call.actor());
        }
    }
}
