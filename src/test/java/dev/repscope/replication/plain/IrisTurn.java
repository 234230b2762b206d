package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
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
        stopped = !connection.socket.isNetReady();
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
                .filter(pair -> pair.total >= 1 && pair.ackTick <= run.tick)
                .sorted(Comparator.comparingDouble(pair -> -pair.total))
                .toList();
    }

    private boolean isDestroyDue(IrisPair pair) {
        return pair.owesDestroy
                && Math.max(pair.ackTick, pair.reliableAckTick) <= run.tick
                && (!pair.actor().placed || connection.hasLevelOf(pair.actor()));
    }

    private boolean destroy(IrisPair pair) {
        Actor actor = pair.actor();
        Bunch.Kind kind = actor.destroyed ? Bunch.Kind.DESTRUCTION_INFO : Bunch.Kind.CLOSE;
        List<Property> last = actor.tornOff && !actor.destroyed ? state.owed(pair) : List.of();
        if (stopped || !write(new IrisMessage(run, connection, pair, kind, last))) {
            return false;
        }
        pair.owesDestroy = false;
        pair.created = false;
        pair.ackTick = connection.ackTick();
        if (actor.tornOff || !actor.placed) {
            state.close(pair, actor.tornOff ? CloseReason.TEAR_OFF : CloseReason.RELEVANCY);
        }
        return true;
    }

    private boolean update(IrisPair pair) {
        Bunch.Kind kind = pair.created ? Bunch.Kind.UPDATE : Bunch.Kind.INITIAL;
        IrisMessage message = new IrisMessage(run, connection, pair, kind, state.owed(pair));
        boolean empty = message.bits() == 0;
        if (!empty && !write(message)) {
            return false;
        }
        connection.log(Entry.Kind.EVALUATED, pair.actor(), empty ? "empty" : "sent", 0);
        if (!pair.open) {
            connection.log(Entry.Kind.OPENED, pair.actor(), "scheduled", 0);
        }
        if (!pair.created) {
            pair.mask.clear();
            pair.mask.addAll(pair.object.polledBits.keySet());
            pair.ackTick = connection.ackTick();
        }
        message.properties.forEach(pair.mask::remove);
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
            stopped = !connection.socket.isNetReady();
            if (stopped) {
                return false;
            }
            packetsLeft -= huge ? 0 : 1;
        }
        packetBits += bits;
        if (huge) {
            sendPacket();
        }
        message.report(fits ? 0 : (long) Math.ceil((double) bits / ROOM_BITS));
        if (message.calls.stream().anyMatch(Call::reliable)) {
            message.pair.reliableAckTick = Math.max(message.pair.reliableAckTick, connection.ackTick());
        }
        message.pair.calls.clear();
        return true;
    }

    private void sendPacket() {
        while (packetBits > 0) {
            long bits = Math.min(packetBits, ROOM_BITS);
            connection.socket.write(new Socket.Piece(null, false, 67, bits));
            connection.socket.sendOpenPacket();
            packetBits -= bits;
        }
    }
}
