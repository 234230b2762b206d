package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One connection's priorities and packets in one tick (I18 to I28). */
final class IrisTurn {
    private static final int ROOM_BITS = 7616 - 40;

    private final Run run;
    private final IrisConnection state;
    private final Connection connection;
    private final List<Wire.Cargo> cargo = new ArrayList<>();
    private long packetBits;
    private long packetsLeft;
    private int failures;
    private boolean stopped;

    IrisTurn(Run run, IrisConnection state) {
        this.run = run;
        this.state = state;
        this.connection = state.connection;
    }

    void take() {
        List<IrisPair> scheduled = prioritise();
        int most = run.settings.iris().maxPacketsPerTick();
        packetsLeft = connection.replay ? most : Math.min(most, Math.max(1, -connection.socket.queuedBits() / 7616));
        stopped = !canSend();
        state.pairs.values().stream()
                .filter(pair -> pair.creationLost && isAllAnswered(pair))
                .forEach(this::cancelCreation);
        boolean allDestroyed = state.pairs.values().stream()
                .filter(this::isDestroyDue)
                .limit(run.settings.iris().maxDestroysPerTick())
                .toList()
                .stream()
                .allMatch(this::destroy);
        int deferred = 0;
        for (IrisPair pair : scheduled) {
            deferred += !stopped && update(pair) ? 0 : 1;
        }
        sendPacket();
        if (deferred > 0 || !allDestroyed) {
            connection.log(Entry.Kind.SATURATED, null, "", deferred);
        }
    }

    private List<IrisPair> prioritise() {
        List<IrisPair> dirty =
                state.pairs.values().stream().filter(pair -> pair.dirty).toList();
        Map<IrisPair, Float> priorities = new HashMap<>();
        dirty.forEach(pair -> priorities.put(pair, pair.object.priority(connection)));
        List<IrisPair> served = dirty.stream()
                .filter(pair -> priorities.get(pair) == null)
                .sorted(Comparator.comparing(pair -> pair.actor().id <= state.lastLimitedId))
                .limit(2)
                .toList();
        served.forEach(pair -> state.lastLimitedId = pair.actor().id);
        for (IrisPair pair : dirty) {
            pair.total += Objects.requireNonNullElse(priorities.get(pair), served.contains(pair) ? 1f : 0f);
            connection.log(Entry.Kind.RANKED, pair.actor(), "", Math.round(pair.total * 1e6));
        }
        return dirty.stream()
                .filter(pair -> pair.total >= 1 && !pair.awaitsAck() && !pair.destroyLost)
                .sorted(Comparator.comparingDouble(pair -> -pair.total))
                .toList();
    }

    private boolean canSend() {
        return connection.socket.isNetReady() && (connection.wire == null || connection.wire.unansweredPackets() < 252);
    }

    /** For a pair that owes a destroy. */
    private boolean isAllAnswered(IrisPair pair) {
        return pair.owesDestroy
                && !pair.awaitsAck()
                && pair.withReliableCalls.stream().allMatch(IrisSending::isAnswered);
    }

    private void cancelCreation(IrisPair pair) {
        state.abandon(pair);
        state.drop(pair, call -> true, Miss.CHANNEL_CLOSED);
        markDestroyed(pair);
        pair.owesDestroy = pair.actor().destroyed && pair.actor().placed;
        pair.namesPath = true;
    }

    private boolean isDestroyDue(IrisPair pair) {
        return isAllAnswered(pair) && (!pair.actor().placed || connection.hasLevelOf(pair.actor()));
    }

    private boolean destroy(IrisPair pair) {
        Actor actor = pair.actor();
        Bunch.Kind kind = actor.destroyed ? Bunch.Kind.DESTRUCTION_INFO : Bunch.Kind.CLOSE;
        List<Property> last = actor.tornOff && !actor.destroyed ? state.owed(pair) : List.of();
        if (stopped || !write(new IrisMessage(run, connection, pair, kind, last))) {
            return false;
        }
        markDestroyed(pair);
        return true;
    }

    private void markDestroyed(IrisPair pair) {
        Actor actor = pair.actor();
        pair.owesDestroy = false;
        pair.created = false;
        if (actor.tornOff || !actor.placed) {
            state.close(pair, actor.tornOff ? CloseReason.TEAR_OFF : CloseReason.RELEVANCY);
        }
    }

    private boolean update(IrisPair pair) {
        Bunch.Kind kind = pair.needsCreation() ? Bunch.Kind.INITIAL : Bunch.Kind.UPDATE;
        IrisMessage message = new IrisMessage(run, connection, pair, kind, state.owed(pair));
        boolean empty = message.bits() == 0;
        if (!empty && !write(message)) {
            return false;
        }
        connection.log(Entry.Kind.EVALUATED, pair.actor(), empty ? "empty" : "sent", 0);
        if (!pair.open) {
            connection.log(Entry.Kind.OPENED, pair.actor(), "scheduled", 0);
        }
        pair.open = true;
        pair.created = true;
        pair.clean();
        return true;
    }

    private boolean write(IrisMessage message) {
        long bits = message.bits();
        boolean huge = bits > ROOM_BITS;
        boolean fits = packetBits > 0 && packetBits + bits <= ROOM_BITS;
        if (!fits && !huge && packetsLeft == 0) {
            stopped = packetBits == 0 || ++failures >= 10 || ROOM_BITS - packetBits < 160;
            return false;
        }
        if (!fits) {
            sendPacket();
            stopped = !canSend();
            if (stopped) {
                return false;
            }
            packetsLeft -= huge ? 0 : 1;
        }
        message.report(fits ? 0 : (long) Math.ceil((double) bits / ROOM_BITS));
        IrisSending sending = note(message, huge);
        if (huge) {
            for (long left = bits; left > 0; left -= ROOM_BITS) {
                packetBits = Math.min(left, ROOM_BITS);
                cargo.add(sending.piece(67 + packetBits));
                sendPacket();
            }
        } else {
            packetBits += bits;
            cargo.add(sending.piece(bits));
        }
        return true;
    }

    private IrisSending note(IrisMessage message, boolean huge) {
        IrisPair pair = message.pair;
        if (message.kind == Bunch.Kind.INITIAL) {
            pair.mask.clear();
            pair.mask.addAll(pair.object.polledBits.keySet());
            pair.sentVersions.clear();
        }
        IrisSending sending = new IrisSending(run, connection, message, huge);
        if (message.kind != Bunch.Kind.UPDATE || (huge && connection.wire != null)) {
            pair.awaited = sending;
        }
        if (message.hasReliableCall()) {
            pair.withReliableCalls.add(sending);
        }
        message.properties.forEach(pair.mask::remove);
        pair.calls.removeAll(message.calls);
        pair.requeued.clear();
        pair.creationLost = false;
        pair.destroyLost = false;
        return sending;
    }

    private void sendPacket() {
        if (packetBits > 0) {
            connection.socket.write(new Socket.Piece(null, false, 67, packetBits));
            cargo.forEach(each -> connection.socket.write(new Socket.Piece(null, false, 0, 0, each)));
            connection.socket.sendOpenPacket();
            packetBits = 0;
            cargo.clear();
        }
    }
}
