package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.Packet;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.LossEvent.Setback;
import dev.repscope.traffic.Miss;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of one connection's bunches on an impaired link (K5 to K16). A packet's fate is known as it is written,
 * and the client handles packets in the order sent, so its side is worked out here and then, one bunch at a time.
 */
final class Deliveries {
    private final NetConnection connection;
    private final Pieces pieces = new Pieces();
    private final ReliableBunches reliables;
    private final LostValues values;

    Deliveries(ChannelTable channels, BunchWriter bunches, Clock clock) {
        this.connection = channels.connection();
        this.values = new LostValues(channels, clock);
        this.reliables = new ReliableBunches(channels, bunches, values, clock);
    }

    /** Those of the bunch that is being written. */
    Pieces pieces() {
        return pieces;
    }

    /** Follows a bunch that has just been written, with the first {@code properties} of the batch's drafted ones. */
    void follow(OutBunch bunch, ActorChannel channel, int properties, List<Call> calls) {
        int index = channel.index();
        Setback setback = bunch.reliable ? reliables.add(bunch, index, pieces) : receiveUnreliable(index);
        if (bunch.repairBits > 0) {
            connection
                    .observer()
                    .lossEvent(new LossEvent.ValuesResent(bunch.actor(), bunch.withOverhead(bunch.repairBits)));
        }
        if (setback == null) {
            if (channel.is(Flag.LACKS_VALUES)) {
                values.arrive(channel, properties);
            }
            BunchWriter.deliver(connection, calls);
        } else {
            setBack(bunch, setback, calls);
            values.lose(channel, properties);
        }
        // Resends alone make good a bunch that W9 made reliable (K11).
        if (properties > 0 && !channel.is(Flag.PAUSED_UNTIL_ACKED)) {
            markOnNak(channel, properties);
        }
        if (setback != null && bunch.reliable) {
            reliables.hold(bunch, calls, values.takeOut(index, properties));
        }
    }

    void followDestructionInfo(OutBunch bunch, int index) {
        Setback setback = reliables.add(bunch, index, pieces);
        if (setback != null) {
            setBack(bunch, setback, List.of());
            reliables.hold(bunch, List.of(), List.of());
        }
    }

    void channelClosed(int index, CloseReason reason) {
        values.abandon(index, reason);
    }

    /** The calls that are still held up are missed. */
    void connectionClosed(Miss reason) {
        reliables.abandon(reason.ofUnacknowledged());
    }

    /** K8, K10. Null if the client runs the bunch. */
    private @Nullable Setback receiveUnreliable(int index) {
        boolean dropped = reliables.lacksOpening(index);
        boolean lost = false;
        for (int piece = 0; piece < pieces.count(); piece++) {
            Packet packet = pieces.packet(piece);
            lost |= !packet.arrives();
            if ((dropped || lost) && packet.refuse()) {
                connection.observer().lossEvent(new LossEvent.PacketRefused());
            }
        }
        return lost ? Setback.LOST : dropped ? Setback.DROPPED : null;
    }

    private void setBack(OutBunch bunch, Setback setback, List<Call> calls) {
        connection
                .observer()
                .lossEvent(new LossEvent.BunchSetBack(bunch.actor(), bunch.kind(), bunch.reliable, setback));
        for (Call call : calls) {
            connection.observer().lossEvent(new LossEvent.CallSetBack(call, BunchBits.rpc(call.bits()), setback));
            if (!bunch.reliable) {
                connection.observer().rpcMissed(call, Miss.PACKET_LOST);
            }
        }
    }

    /** While the client lacks an opening, a later bunch may yet have a packet refused that is fine so far. */
    private void markOnNak(ActorChannel channel, int properties) {
        for (int piece = 0; piece < pieces.count(); piece++) {
            if (pieces.packet(piece).isNaked() || reliables.lacksAnyOpening()) {
                values.markOnNak(pieces.packet(piece), channel, properties);
            }
        }
    }
}
