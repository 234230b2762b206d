package dev.repscope.replication.plain;

import dev.repscope.replication.Entry.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One connection's open packet and budget (B1 to B5, B9, W2 to W5, W8). */
final class Socket {
    private static final int CAPACITY_BITS = 8185;

    /** A bunch as it lies in a packet. {@code mergesWith} is its channel, or null if nothing may join it. */
    record Piece(Channel mergesWith, boolean reliable, long headerBits, long payloadBits, Wire.Cargo cargo) {
        Piece(Channel mergesWith, boolean reliable, long headerBits, long payloadBits) {
            this(mergesWith, reliable, headerBits, payloadBits, null);
        }

        long bits() {
            return headerBits + payloadBits;
        }
    }

    private final Run run;
    private final Connection connection;
    private final List<Piece> pieces = new ArrayList<>();
    private int packetHeaderBits;
    private long queuedBits;
    private double lastSendTime;
    private double lastDrainTime = Double.NEGATIVE_INFINITY;
    private boolean sentSinceLastDrain;

    Socket(Run run, Connection connection) {
        this.run = run;
        this.connection = connection;
        queuedBits = -2 * drainBits(Double.POSITIVE_INFINITY);
        lastSendTime = run.now;
    }

    long queuedBits() {
        return queuedBits;
    }

    boolean isNetReady() {
        return connection.replay || queuedBits + openBits() <= 0;
    }

    private long openBits() {
        return pieces.isEmpty()
                ? 0
                : packetHeaderBits + pieces.stream().mapToLong(Piece::bits).sum();
    }

    void write(Piece piece) {
        if (openBits() + piece.bits() + 1 > CAPACITY_BITS) {
            sendOpenPacket();
        }
        if (pieces.isEmpty()) {
            packetHeaderBits = nextHeaderBits();
            beginPacket();
        }
        pieces.add(piece);
        if (openBits() + 1 == CAPACITY_BITS) {
            sendOpenPacket();
        }
    }

    /** Adds the payload to the last bunch and returns that, if W8 allows it. Otherwise null. */
    Parcel merge(Channel channel, boolean reliable, long payloadBits) {
        if (pieces.size() < 2 || (connection.wire != null && openBits() + payloadBits + 1 > CAPACITY_BITS)) {
            return null;
        }
        Piece last = pieces.get(pieces.size() - 1);
        long jointBits = last.payloadBits() + payloadBits;
        if (last.mergesWith() != channel || last.reliable() != reliable || jointBits > Message.WHOLE_BUNCH_BITS) {
            return null;
        }
        pieces.remove(pieces.size() - 1);
        write(new Piece(channel, reliable, last.headerBits(), jointBits, last.cargo()));
        return (Parcel) last.cargo();
    }

    void sendOpenPacket() {
        if (!pieces.isEmpty()) {
            send(openBits());
            pieces.clear();
        }
    }

    /** B5. */
    boolean skipsThisFrame() {
        double netRateHz = run.settings.maxNetTickRateHz();
        return run.settings.tickRateHz() > netRateHz && !run.atLeast(1 / netRateHz, lastDrainTime);
    }

    /** The rest of phase (d). */
    void sendAndDrain() {
        sendOpenPacket();
        boolean wanted = !connection.silent || run.moreThan(run.settings.keepAliveSeconds(), lastSendTime);
        if (run.settings.idlePackets() && !sentSinceLastDrain && wanted) {
            beginPacket();
            send(nextHeaderBits());
        } else if (!sentSinceLastDrain && connection.wire != null) {
            beginPacket();
            connection.wire.sendPacket(List.of());
        }
        long drain = drainBits(run.now - lastDrainTime);
        lastDrainTime = run.now;
        queuedBits = Math.max(queuedBits - drain, -2 * drain);
        sentSinceLastDrain = false;
    }

    private void beginPacket() {
        if (connection.wire != null) {
            connection.wire.beginPacket();
        }
    }

    private int nextHeaderBits() {
        if (run.settings.engine().isAtLeast(5, 8)) {
            return sentSinceLastDrain ? 81 : 92;
        }
        return sentSinceLastDrain ? 65 : 76;
    }

    private void send(long bits) {
        long bytes = (long) Math.ceil((double) (bits + 1) / 8) + 28;
        queuedBits += 8 * bytes;
        lastSendTime = run.now;
        sentSinceLastDrain = true;
        run.bytes += bytes;
        connection.log(Kind.PACKET, null, "", bytes);
        List<Wire.Cargo> cargo =
                pieces.stream().map(Piece::cargo).filter(Objects::nonNull).toList();
        if (connection.wire != null && connection.wire.sendPacket(cargo)) {
            connection.log(Kind.LOST, null, "", bytes);
        }
    }

    /** B4, Z2. */
    private long drainBits(double elapsedSeconds) {
        double rate = Math.min(run.settings.tickRateHz(), run.settings.maxNetTickRateHz());
        double bitsPerSecond = connection.netSpeed * 8.0;
        boolean fullLength = elapsedSeconds > 1 / rate - Run.MICROSECOND;
        return (long) (fullLength ? bitsPerSecond / rate : bitsPerSecond * elapsedSeconds);
    }
}
