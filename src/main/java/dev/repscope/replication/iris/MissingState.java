package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one client was sent of one object and does not have: values, reliable calls, and a creation or a destroy. Each
 * remembers its <i>carrier</i>, the latest batch that it was in, since only that batch's NAK brings it back (K24).
 */
final class MissingState {
    /** A batch that does not arrive, or not whole. */
    static final class Carrier {
        final Bunch.Kind kind;
        final boolean exportsPath;

        /** Of a split batch, those that have yet to be put in a packet that arrives. */
        private int missingPieces;

        Carrier(ObjectBatch batch) {
            this.kind = batch.kind();
            this.exportsPath = batch.exportBits > 0;
        }
    }

    /** The times are those of the first value that was lost. */
    private record Value(ActorType.Property property, double sentSeconds, double changedSeconds, Carrier carrier) {}

    /** A reliable call that the client cannot run yet. Without a carrier, it has arrived or is to be sent again. */
    private static final class HeldCall {
        final Call call;
        final double dueSeconds;

        @Nullable
        Carrier carrier;

        boolean requeued;

        HeldCall(Call call, double dueSeconds, @Nullable Carrier carrier) {
            this.call = call;
            this.dueSeconds = dueSeconds;
            this.carrier = carrier;
        }
    }

    /** A creation or a destroy. It has no carrier between its NAK and its next writing. */
    private record Transition(
            Bunch.Kind kind, double sentSeconds, @Nullable Carrier carrier) {}

    private final Actor actor;
    private final NetConnection connection;
    private final Clock clock;
    private final Int2ObjectMap<Value> valuesByOrdinal = new Int2ObjectLinkedOpenHashMap<>(2);

    /** From the first that has not arrived, in the order in which they are to run (K25). */
    private final ArrayDeque<HeldCall> calls = new ArrayDeque<>(0);

    private int requeuedCalls;
    private @Nullable Transition transition;
    private int splitsUnderWay;
    private boolean abandoned;

    MissingState(Actor actor, NetConnection connection, Clock clock) {
        this.actor = actor;
        this.connection = connection;
        this.clock = clock;
    }

    Actor actor() {
        return actor;
    }

    boolean isEmpty() {
        return valuesByOrdinal.isEmpty() && calls.isEmpty() && transition == null && splitsUnderWay == 0;
    }

    // Values.

    void loseValue(int ordinal, ActorType.Property property, double waitedSeconds, Carrier carrier) {
        Value earlier = valuesByOrdinal.get(ordinal);
        if (earlier == null) {
            observer().lossEvent(new LossEvent.ValueLost(actor, property));
        }
        valuesByOrdinal.put(
                ordinal,
                earlier == null
                        ? new Value(property, clock.seconds(), clock.seconds() - waitedSeconds, carrier)
                        : new Value(property, earlier.sentSeconds(), earlier.changedSeconds(), carrier));
    }

    /** The client gets a value of this property. True if that makes good a lost one. */
    boolean receiveValue(int ordinal) {
        Value value = valuesByOrdinal.remove(ordinal);
        if (value != null) {
            double delaySeconds = arrivalSeconds() - value.changedSeconds();
            observer()
                    .lossEvent(
                            new LossEvent.ValueArrivedLate(actor, value.property(), value.sentSeconds(), delaySeconds));
        }
        return value != null;
    }

    /** The ordinals of the values that no later batch carries. */
    int[] valuesIn(Carrier carrier) {
        return valuesByOrdinal.int2ObjectEntrySet().stream()
                .filter(entry -> entry.getValue().carrier() == carrier)
                .mapToInt(Int2ObjectMap.Entry::getIntKey)
                .toArray();
    }

    void abandonValues(CloseReason reason) {
        for (Value value : valuesByOrdinal.values()) {
            observer()
                    .lossEvent(new LossEvent.ValueNeverRepaired(actor, value.property(), value.sentSeconds(), reason));
        }
        valuesByOrdinal.clear();
    }

    // Reliable calls.

    boolean holdsCalls() {
        return !calls.isEmpty();
    }

    /** {@code carrier} is null if the call arrives, and only waits for an earlier one. */
    void holdCall(Call call, @Nullable Carrier carrier) {
        calls.add(new HeldCall(call, arrivalSeconds(), carrier));
    }

    /** K25. False if the carrier had none. */
    boolean requeueCalls(Carrier carrier) {
        int before = requeuedCalls;
        for (HeldCall held : calls) {
            if (held.carrier == carrier) {
                held.carrier = null;
                held.requeued = true;
                requeuedCalls++;
            }
        }
        return requeuedCalls > before;
    }

    /** Those that go with the object's next batch. */
    List<Call> requeuedCalls() {
        return requeuedCalls == 0
                ? List.of()
                : calls.stream()
                        .filter(held -> held.requeued)
                        .map(held -> held.call)
                        .toList();
    }

    /** They have been written again, in a batch that arrives if {@code carrier} is null. */
    void resendCalls(@Nullable Carrier carrier) {
        if (requeuedCalls == 0) {
            return;
        }
        for (HeldCall held : calls) {
            if (held.requeued) {
                held.requeued = false;
                held.carrier = carrier;
                observer().lossEvent(new LossEvent.BunchResent(actor, Bunch.Kind.RPC, BatchBits.rpc(held.call)));
            }
        }
        requeuedCalls = 0;
        runCallsInOrder();
    }

    // A creation or a destroy.

    boolean lacksCreation() {
        return transition != null && transition.kind() == Bunch.Kind.INITIAL;
    }

    /** Whether the one that is written next is written because of a NAK. */
    boolean awaitsRewrite() {
        return transition != null && transition.carrier() == null;
    }

    void loseTransition(Carrier carrier) {
        transition =
                new Transition(carrier.kind, transition == null ? clock.seconds() : transition.sentSeconds(), carrier);
    }

    /** K26. False if the carrier had none. */
    boolean requeueTransition(Carrier carrier) {
        if (transition == null || transition.carrier() != carrier) {
            return false;
        }
        transition = new Transition(transition.kind(), transition.sentSeconds(), null);
        return true;
    }

    /** After a destroy the lost values are never repaired, unless the client keeps a startup actor that may be created again. */
    void receiveTransition(Bunch.Kind kind) {
        if (transition != null) {
            observer().lossEvent(new LossEvent.BunchRanLate(actor, transition.kind(), transition.sentSeconds()));
            transition = null;
        }
        CloseReason reason = kind == Bunch.Kind.CLOSE ? ReplicationInfo.closeReasonOf(actor) : null;
        if (reason != null) {
            abandonValues(reason);
        }
    }

    // All of it.

    void losePieces(Carrier carrier, int count) {
        carrier.missingPieces = count;
        splitsUnderWay++;
    }

    /** With the last missing piece, the client has all that the split batch carries. */
    void receivePiece(Carrier carrier) {
        if (--carrier.missingPieces > 0) {
            return;
        }
        splitsUnderWay--;
        for (int ordinal : valuesIn(carrier)) {
            receiveValue(ordinal);
        }
        for (HeldCall held : calls) {
            held.carrier = held.carrier == carrier ? null : held.carrier;
        }
        runCallsInOrder();
        if (transition != null && transition.carrier() == carrier) {
            receiveTransition(carrier.kind);
        }
    }

    /** Nothing will be sent again, whatever NAKs are yet to come. Values are for the caller to abandon first. */
    void abandon(Miss reason) {
        calls.forEach(held -> observer().rpcMissed(held.call, reason));
        calls.clear();
        requeuedCalls = 0;
        valuesByOrdinal.clear();
        transition = null;
        splitsUnderWay = 0;
        abandoned = true;
    }

    boolean isAbandoned() {
        return abandoned;
    }

    private void runCallsInOrder() {
        while (!calls.isEmpty() && calls.element().carrier == null && !calls.element().requeued) {
            HeldCall held = calls.remove();
            observer().lossEvent(new LossEvent.CallHeldUp(held.call, Math.max(0, arrivalSeconds() - held.dueSeconds)));
            observer().rpcDelivered(held.call, 0);
        }
    }

    private double arrivalSeconds() {
        return clock.seconds() + connection.transitSeconds();
    }

    private ConnectionObserver observer() {
        return connection.observer();
    }
}
