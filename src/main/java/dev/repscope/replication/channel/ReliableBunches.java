package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.Packet;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.LossEvent.Setback;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Resends one connection's reliable bunches until they are acknowledged, and runs them at the client in order (K5 to
 * K10). A channel is known by its index, which outlives its close until all on it is acknowledged.
 */
final class ReliableBunches {
    /** A reliable bunch as it lies in a packet, or one piece of it. */
    private static final class Piece {
        final Actor actor;
        final Bunch.Kind kind;
        final int index;
        /** Whether it is one of its channel's {@link Backlog} slots, as all but closes and an opening's first are. */
        final boolean hasSlot;

        /** What runs once the client has this piece and all before it. */
        final List<Held> completes = new ArrayList<>(0);

        int bits;
        long receipt;
        boolean arrived;

        Piece(OutBunch bunch, int index, boolean first, int bits) {
            this.actor = bunch.actor();
            this.kind = bunch.kind();
            this.index = index;
            this.hasSlot = !bunch.closes && !(first && bunch.opens());
            this.bits = bits;
        }
    }

    /** A bunch that the client cannot run yet. It was due there at {@code dueSeconds}. */
    private record Held(
            Bunch.Kind kind, double sentSeconds, double dueSeconds, List<Call> calls, List<LostValues.Lost> values) {}

    private final ChannelTable channels;
    private final NetConnection connection;
    private final BunchWriter bunches;
    private final LostValues values;
    private final Clock clock;

    /** For each channel on which the client lacks a piece: that piece and all after it. */
    private final Int2ObjectMap<ArrayDeque<Piece>> waitingByIndex = new Int2ObjectOpenHashMap<>();

    private int lackedOpenings;
    private @Nullable Piece latest;

    ReliableBunches(ChannelTable channels, BunchWriter bunches, LostValues values, Clock clock) {
        this.channels = channels;
        this.connection = channels.connection();
        this.bunches = bunches;
        this.values = values;
        this.clock = clock;
    }

    boolean lacksAnyOpening() {
        return lackedOpenings > 0;
    }

    boolean lacksOpening(int index) {
        ArrayDeque<Piece> waiting = lacksAnyOpening() ? waitingByIndex.get(index) : null;
        return waiting != null && waiting.element().kind == Bunch.Kind.INITIAL;
    }

    /** Takes on a bunch that has just been written. Unless it returns null, the caller must {@link #hold} it. */
    @Nullable
    Setback add(OutBunch bunch, int index, Pieces pieces) {
        boolean lost = false;
        for (int number = 0; number < pieces.count(); number++) {
            lost |= !pieces.packet(number).arrives();
            if (pieces.isJoined()) {
                Objects.requireNonNull(latest).bits += pieces.bits(number);
            } else {
                add(new Piece(bunch, index, number == 0, pieces.bits(number)), pieces.packet(number));
            }
        }
        return lost ? Setback.LOST : waitingByIndex.containsKey(index) ? Setback.HELD : null;
    }

    /** Keeps what the latest bunch carries until the client can run it. */
    void hold(OutBunch bunch, List<Call> calls, List<LostValues.Lost> carried) {
        double dueSeconds = clock.seconds() + connection.transitSeconds();
        Objects.requireNonNull(latest)
                .completes
                .add(new Held(bunch.kind(), clock.seconds(), dueSeconds, calls, carried));
        if (bunch.kind() == Bunch.Kind.INITIAL) {
            lackedOpenings++;
        }
    }

    void abandon(Miss reason) {
        waitingByIndex.values().stream()
                .flatMap(ArrayDeque::stream)
                .flatMap(piece -> piece.completes.stream())
                .flatMap(held -> held.calls().stream())
                .forEach(call -> connection.observer().rpcMissed(call, reason));
        waitingByIndex.clear();
    }

    private void add(Piece piece, Packet packet) {
        latest = piece;
        putIn(packet, piece);
        if (!piece.arrived || waitingByIndex.containsKey(piece.index)) {
            waitingByIndex
                    .computeIfAbsent(piece.index, any -> new ArrayDeque<>(2))
                    .add(piece);
        }
    }

    private void putIn(Packet packet, Piece piece) {
        piece.receipt = packet.receipt();
        piece.arrived |= packet.arrives();
        packet.onNak(() -> resend(piece));
    }

    /** K5. */
    private void resend(Piece piece) {
        long nakedReceipt = piece.receipt;
        bunches.writeAgain(piece.bits);
        Packet packet = connection.lastPacket();
        putIn(packet, piece);
        awaitAgain(piece, nakedReceipt);
        connection.observer().lossEvent(new LossEvent.BunchResent(piece.actor, piece.kind, piece.bits));
        runInOrder(piece.index);
    }

    /** Whatever waited for the piece's packet now waits for its new one (K7, K9, K15). */
    private void awaitAgain(Piece piece, long nakedReceipt) {
        channels.indices().postpone(piece.index, piece.receipt);
        bunches.exports().resent(piece.actor, nakedReceipt, piece.receipt);
        boolean hasPair = piece.kind != Bunch.Kind.DESTRUCTION_INFO && !piece.actor.isDestroyed();
        ActorChannel channel = hasPair ? channels.find(piece.actor.slot()) : null;
        if (channel == null) {
            return;
        }
        if (!channel.isOpen()) {
            channel.awaitClose(piece.receipt);
        } else if (channel.index() == piece.index) {
            if (piece.kind == Bunch.Kind.INITIAL) {
                channel.awaitOpening(piece.receipt);
            }
            if (piece.hasSlot) {
                channel.backlog().replaceReliable(nakedReceipt, piece.receipt);
            }
        }
    }

    /** K6. */
    private void runInOrder(int index) {
        ArrayDeque<Piece> waiting = waitingByIndex.get(index);
        if (waiting == null) {
            return;
        }
        while (!waiting.isEmpty() && waiting.element().arrived) {
            Piece piece = waiting.remove();
            piece.completes.forEach(held -> run(piece.actor, held));
        }
        if (waiting.isEmpty()) {
            waitingByIndex.remove(index);
        }
    }

    private void run(Actor actor, Held held) {
        if (held.kind() == Bunch.Kind.INITIAL) {
            lackedOpenings--;
        }
        connection.observer().lossEvent(new LossEvent.BunchRanLate(actor, held.kind(), held.sentSeconds()));
        held.values().forEach(value -> values.madeGood(actor, value));
        double lateSeconds = Math.max(0, clock.seconds() + connection.transitSeconds() - held.dueSeconds());
        for (Call call : held.calls()) {
            connection.observer().lossEvent(new LossEvent.CallHeldUp(call, lateSeconds));
            connection.observer().rpcDelivered(call, 0);
        }
    }
}
