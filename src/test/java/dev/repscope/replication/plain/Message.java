package dev.repscope.replication.plain;

import dev.repscope.replication.Entry;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.traffic.Bunch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
    boolean declaredReliable;
    boolean closes;

    private final Run run;
    private final Connection connection;
    private final Actor actor;
    private final Bunch.Kind kind;
    private final boolean opens;

    Message(Run run, Connection connection, Actor actor, Bunch.Kind kind) {
        this.run = run;
        this.connection = connection;
        this.actor = actor;
        this.kind = kind;
        opens = kind == Bunch.Kind.INITIAL || kind == Bunch.Kind.DESTRUCTION_INFO;
        closes = kind == Bunch.Kind.CLOSE || kind == Bunch.Kind.DESTRUCTION_INFO;
        declaredReliable = opens || closes;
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

    /** Returns how many bunches it added, which is none if it merged. A destruction info has no {@code channel}. */
    int write(Channel channel, int index) {
        List<Long> sizes = pieceSizes();
        boolean reliable = isReliable();
        boolean mayMerge = sizes.size() == 1 && !closes;
        if (mayMerge && connection.socket.merge(channel, reliable, payloadBits())) {
            report(0);
            return 0;
        }
        long allHeaderBits = 0;
        for (int i = 0; i < sizes.size(); i++) {
            long headerBits = headerBits(index, opens && i == 0, closes && i == sizes.size() - 1);
            connection.socket.write(new Socket.Piece(mayMerge ? channel : null, reliable, headerBits, sizes.get(i)));
            allHeaderBits += headerBits;
        }
        report(allHeaderBits);
        if (exportBits() > 0) {
            connection.exported.add(actor.placed ? actor : actor.type);
        }
        return sizes.size();
    }

    private void report(long headerBits) {
        properties.forEach(property -> connection.log(Kind.PROPERTY, actor, property.name, bitsOf(property)));
        calls.forEach(call -> call.deliver(run, connection));
        long propertyBits = properties.stream().mapToLong(this::bitsOf).sum();
        long rpcBits = calls.stream().mapToLong(Call::fieldBits).sum();
        String parts = Entry.parts(isReliable(), headerBits, spawnBits(), exportBits(), propertyBits, rpcBits);
        connection.log(Kind.BUNCH, actor, kind.name(), parts, headerBits + exportBits() + payloadBits());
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
        if (exportBits() > 0) {
            sizes.add(exportBits());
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

    /** Z35. */
    private long exportBits() {
        if (!opens || !run.settings.exportPaths()) {
            return 0;
        }
        if (actor.placed) {
            return connection.exported.contains(actor) ? 0 : 300;
        }
        return kind == Bunch.Kind.INITIAL && !connection.exported.contains(actor.type) ? 480 : 0;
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
