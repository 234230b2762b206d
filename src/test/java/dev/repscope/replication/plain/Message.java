package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A bunch before it is split or merged, and what it costs (W1, W6 to W12). */
final class Message {
    static final int WHOLE_BUNCH_BITS = 7620;
    private static final int PIECE_BITS = 7616;
    private static final int GUID_BITS = 16;
    private static final int DYNAMIC_SPAWN_BITS = 133;

    final List<Property> properties = new ArrayList<>();
    final List<Call> calls = new ArrayList<>();
    /** For each property, how many new values of it the channel has sent, this one included. */
    final Map<Property, Integer> serials = new HashMap<>();

    /** The pieces that it was first sent in, or the one that it joined. */
    final List<Parcel> parcels = new ArrayList<>();

    final Actor actor;
    final Bunch.Kind kind;
    boolean declaredReliable;
    boolean closes;

    private final Run run;
    private final Connection connection;
    private final boolean opens;
    private final long exportBits;
    private final long writtenTick;
    private Channel channel;
    private ClientChannel end;
    private boolean wentReliably;
    private boolean marksOnNak;

    Message(Run run, Connection connection, Actor actor, Bunch.Kind kind) {
        this.run = run;
        this.connection = connection;
        this.actor = actor;
        this.kind = kind;
        opens = kind == Bunch.Kind.INITIAL || kind == Bunch.Kind.DESTRUCTION_INFO;
        closes = kind == Bunch.Kind.CLOSE || kind == Bunch.Kind.DESTRUCTION_INFO;
        declaredReliable = opens || closes;
        exportBits = exportBits();
        writtenTick = run.tick;
    }

    static int packed(long value) {
        return value < 128 ? 8 : 8 + packed(value / 128);
    }

    boolean isTooLarge() {
        return payloadBits() > 8L * run.settings.maxBunchBytes();
    }

    int pieceCount() {
        return pieceSizes().size();
    }

    /** Whether it has so many pieces that they become reliable and pause the channel (Z32). */
    boolean reachesPieceThreshold() {
        return pieceCount() > 1 && pieceCount() >= run.settings.partialBunchReliableThreshold();
    }

    boolean isReliable() {
        return declaredReliable || reachesPieceThreshold();
    }

    /** Returns the bunches that it added, which are none if it merged. A destruction info has no {@code from}. */
    List<Parcel> write(Channel from, ClientChannel to, int index) {
        channel = from;
        end = to;
        wentReliably = isReliable();
        marksOnNak = !reachesPieceThreshold();
        List<Long> sizes = pieceSizes();
        boolean mayMerge = sizes.size() == 1 && !closes;
        Parcel joined = mayMerge ? connection.socket.merge(channel, wentReliably, payloadBits()) : null;
        if (joined != null) {
            joined.content.messages.add(this);
            joined.content.bits += payloadBits();
            parcels.add(joined);
            report(0);
            return List.of();
        }
        long allHeaderBits = 0;
        for (int i = 0; i < sizes.size(); i++) {
            boolean last = i == sizes.size() - 1;
            long headerBits = headerBits(index, opens && i == 0, closes && last);
            parcels.add(new Parcel(run, connection, content(i, last, headerBits + sizes.get(i)), false));
            connection.socket.write(new Socket.Piece(
                    mayMerge ? channel : null, wentReliably, headerBits, sizes.get(i), parcels.get(i)));
            allHeaderBits += headerBits;
        }
        report(allHeaderBits);
        return parcels;
    }

    /** @param unblockedTick when the last thing that it needed was written */
    void runAtClient(long unblockedTick) {
        long tick = Math.max(writtenTick, unblockedTick);
        end.opened = true;
        for (Property property : properties) {
            if (serials.get(property) > end.heldSerials.getOrDefault(property, 0)) {
                end.heldSerials.put(property, serials.get(property));
                if (connection.wire != null) {
                    connection.logAt(tick, Kind.ARRIVED, actor, property.name, "", 0);
                }
            }
        }
        calls.forEach(call -> call.deliverAt(tick, connection));
        connection.callsUnderWay.remove(this);
    }

    /** K16. */
    void neverRuns(Miss ifReliable) {
        for (Call call : calls) {
            if (wentReliably) {
                call.miss(run, connection, ifReliable);
            } else {
                call.loseAt(writtenTick, connection);
            }
        }
    }

    /** K11. */
    void markProperties() {
        if (marksOnNak && !properties.isEmpty()) {
            channel.naked.addAll(properties);
        }
    }

    private Parcel.Content content(int piece, boolean last, long bits) {
        Parcel.Content content = new Parcel.Content();
        content.messages.add(this);
        content.end = end;
        content.reliable = wentReliably;
        content.piece = piece;
        content.last = last;
        content.bits = bits;
        content.path = piece == 0 && exportBits > 0 ? path() : null;
        if (wentReliably && connection.wire != null) {
            content.sequence = ++end.lastSequenceGiven;
        }
        if (closes || content.sequence > 0) {
            end.awaited.add(content);
        }
        return content;
    }

    private void report(long headerBits) {
        properties.forEach(property -> connection.log(Kind.PROPERTY, actor, property.name, bitsOf(property)));
        if (connection.wire == null) {
            runAtClient(run.tick);
        } else if (!calls.isEmpty()) {
            connection.callsUnderWay.add(this);
        }
        long propertyBits = properties.stream().mapToLong(this::bitsOf).sum();
        long rpcBits = calls.stream().mapToLong(Call::fieldBits).sum();
        String parts = Entry.parts(isReliable(), headerBits, spawnBits(), exportBits, propertyBits, rpcBits);
        long totalBits = headerBits + exportBits + payloadBits();
        connection.log(Kind.BUNCH, actor, kind.name(), parts, totalBits);
        long repairBits = properties.stream()
                .filter(property -> channel.isMereRepair(property))
                .mapToLong(this::bitsOf)
                .sum();
        if (repairBits > 0) {
            connection.log(Kind.RESENT, actor, "values", repairBits == propertyBits + rpcBits ? totalBits : repairBits);
        }
    }

    private long headerBits(int index, boolean opening, boolean closing) {
        return 6L
                + packed(index)
                + 13
                + (isReliable() ? 10 + 9 : 0)
                + (opening || closing ? 2 : 0)
                + (closing ? 4 : 0)
                + (pieceCount() > 1 ? 3 : 0);
    }

    private List<Long> pieceSizes() {
        List<Long> sizes = new ArrayList<>();
        if (exportBits > 0) {
            sizes.add(exportBits);
        }
        long left = payloadBits();
        if (left > WHOLE_BUNCH_BITS) {
            for (; left > PIECE_BITS; left -= PIECE_BITS) {
                sizes.add((long) PIECE_BITS);
            }
        }
        sizes.add(left);
        return sizes;
    }

    /** Z35, K15. */
    private long exportBits() {
        if (!opens || !run.settings.exportPaths() || connection.knowsPath(path())) {
            return 0;
        }
        return actor.placed ? 300 : kind == Bunch.Kind.INITIAL ? 480 : 0;
    }

    private Object path() {
        return actor.placed ? actor : actor.type;
    }

    private long spawnBits() {
        if (!opens) {
            return 0;
        }
        return kind == Bunch.Kind.INITIAL && !actor.placed ? DYNAMIC_SPAWN_BITS : GUID_BITS;
    }

    private long payloadBits() {
        Set<String> objects = new HashSet<>();
        properties.forEach(property -> objects.add(property.component));
        calls.forEach(call -> objects.add(call.rpc().component()));
        return spawnBits() + objects.stream().mapToLong(this::blockBits).sum();
    }

    /** {@code component} is null for the actor's own block. */
    private long blockBits(String component) {
        long propertyBits = properties.stream()
                .filter(property -> Objects.equals(property.component, component))
                .mapToLong(this::bitsOf)
                .sum();
        long rpcBits = calls.stream()
                .filter(call -> Objects.equals(call.rpc().component(), component))
                .mapToLong(Call::fieldBits)
                .sum();
        long body = (propertyBits > 0 ? 9 + propertyBits : 0) + rpcBits;
        return (component == null ? 2 : 3 + GUID_BITS) + packed(body) + body;
    }

    private long bitsOf(Property property) {
        return (long) packed(property.handle)
                + (opens && property.totalBits != null ? property.totalBits : property.bits);
    }
}
