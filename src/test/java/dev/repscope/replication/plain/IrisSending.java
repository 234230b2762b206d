package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.traffic.Bunch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One written batch, from its packets to their answers (I27, K24 to K26). Nothing here knows a packet's fate. */
final class IrisSending {
    private final Run run;
    private final Connection connection;
    private final IrisMessage message;
    private final IrisPair pair;
    private final IrisReplica replica;
    private final Map<Property, Integer> values = new HashMap<>();
    private final List<IrisReplica.SentCall> calls;
    private final boolean split;

    /** On a perfect link. */
    private final Long ackTick;

    private int unarrivedPieces;
    private int unansweredPieces;

    IrisSending(Run run, Connection connection, IrisMessage message, boolean split) {
        this.run = run;
        this.connection = connection;
        this.message = message;
        this.pair = message.pair;
        this.replica = pair.replica;
        this.split = split;
        this.ackTick = connection.wire == null ? connection.ackTick() : null;
        this.calls = new ArrayList<>(message.requeued);
        message.calls.forEach(call -> calls.add(replica.expect(call, run.tick)));
        for (Property property : message.properties) {
            values.put(property, pair.object.versions.get(property));
            pair.latestCarriers.put(property, this);
        }
        pair.sentVersions.putAll(values);
        if (message.kind != Bunch.Kind.UPDATE) {
            pair.latestTransition = this;
        }
        if (connection.wire == null) {
            reachClient(run.tick, false, false);
        }
    }

    boolean isAnswered() {
        return ackTick != null ? ackTick <= run.tick : unansweredPieces == 0;
    }

    /** The whole batch, or for a split one a piece of so many bits. */
    Wire.Cargo piece(long bits) {
        unarrivedPieces++;
        unansweredPieces++;
        return new Piece(bits, false);
    }

    private void reachClient(long writtenTick, boolean late, boolean actorGone) {
        replica.receive(actorGone ? Map.of() : values, message.kind == Bunch.Kind.INITIAL, writtenTick);
        calls.forEach(each -> each.arrived |= !late || each.call.reliable());
        replica.runCalls(writtenTick);
    }

    private void restore() {
        List<Property> restored = message.properties.stream()
                .filter(property -> pair.latestCarriers.get(property) == this)
                .toList();
        List<IrisReplica.SentCall> reliable =
                calls.stream().filter(each -> each.call.reliable()).toList();
        boolean creation = message.kind == Bunch.Kind.INITIAL;
        boolean destroy = !creation && pair.latestTransition == this;
        pair.mask.addAll(restored);
        pair.requeued.addAll(reliable);
        pair.requeued.sort(Comparator.comparingInt(replica::placeOf));
        pair.creationLost |= creation;
        pair.destroyLost |= destroy;
        if (creation && message.exportBits > 0) {
            connection.exported.remove(message.path());
        }
        if (!pair.owesDestroy && (destroy || (pair.actor().destroyed && !reliable.isEmpty()))) {
            pair.owesDestroy = true;
            pair.namesPath = destroy && message.exportBits > 0;
        }
        if (pair.created && pair.inScope && (creation || !restored.isEmpty() || !reliable.isEmpty())) {
            pair.dirty = true;
            pair.total += 1;
        }
    }

    private final class Piece implements Wire.Cargo {
        private final long bits;
        private final boolean resent;
        private final long writtenTick = run.tick;
        private final boolean actorGone = pair.actor().destroyed;

        Piece(long bits, boolean resent) {
            this.bits = bits;
            this.resent = resent;
        }

        @Override
        public long writtenTick() {
            return writtenTick;
        }

        @Override
        public boolean arrive() {
            if (--unarrivedPieces == 0) {
                reachClient(writtenTick, resent, actorGone);
            }
            return true;
        }

        @Override
        public void answer(boolean acknowledged) {
            boolean repairs = !acknowledged && replica.abandonedTick == null;
            if (repairs && split) {
                connection.socket.write(new Socket.Piece(null, false, 0, bits, new Piece(bits, true)));
                connection.socket.sendOpenPacket();
                connection.log(Entry.Kind.RESENT, pair.actor(), message.kind.name(), bits);
                pair.awaited = IrisSending.this;
                return;
            }
            unansweredPieces--;
            if (repairs) {
                restore();
            }
        }
    }
}
