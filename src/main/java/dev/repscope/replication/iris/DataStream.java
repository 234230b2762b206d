package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.Packet;
import dev.repscope.replication.link.PacketWriter;
import dev.repscope.settings.IrisSettings;
import java.util.ArrayList;
import java.util.List;

/** UDataStreamChannel: fits one connection's batches into the few packets that a tick allows (I24 to I27). */
final class DataStream {
    private static final int MAX_FAILED_BATCHES = 10;
    private static final int MIN_USEFUL_BITS = 160;

    /** K26. */
    private static final int MAX_UNANSWERED_PACKETS = 252;

    /** One packet's worth of a split batch, with its header. */
    record Piece(Packet packet, int bits) {}

    private final NetConnection connection;
    private final PacketWriter packets;
    private final int maxPacketsPerTick;
    private final List<Piece> lostPieces = new ArrayList<>();
    private boolean split;
    private int packetsLeft;
    private int failedBatches;
    private boolean full;

    /** The bits of the batches in the open packet, or 0 if none is open. */
    private long usedBits;

    DataStream(NetConnection connection, IrisSettings settings) {
        this.connection = connection;
        this.packets = connection.packets();
        this.maxPacketsPerTick = settings.maxPacketsPerTick();
    }

    /** I25. */
    static long affordablePackets(long creditBits) {
        return creditBits / BatchBits.PACKET_BUDGET;
    }

    /** I24, I25. A replay has no budget. */
    void beginTick() {
        long affordable =
                connection.client().isReplay() ? maxPacketsPerTick : affordablePackets(-connection.queuedBits());
        packetsLeft = (int) Math.max(1, Math.min(maxPacketsPerTick, affordable));
        failedBatches = 0;
        full = !canSend();
    }

    /** Whether this tick takes nothing more, however small. */
    boolean isFull() {
        return full;
    }

    /** False if there is no room for it. The first batch in a packet pays for that packet's header. */
    boolean write(ObjectBatch batch) {
        long bits = batch.wireBits();
        split = bits > BatchBits.PACKET_ROOM;
        if (split) {
            return writeHuge(batch);
        }
        if (usedBits == 0 || usedBits + bits > BatchBits.PACKET_ROOM) {
            if (!startPacket()) {
                return false;
            }
            // Opens the packet, whose fate each of its batches needs to know.
            packets.write(BatchBits.PACKET_HEADER);
            batch.headerBits += BatchBits.PACKET_HEADER;
        }
        usedBits += bits;
        return true;
    }

    /** Whether the latest batch was too large for a packet (I27). */
    boolean wasSplit() {
        return split;
    }

    /** On an impaired link: whether all of the latest batch reaches the client. */
    boolean arrives() {
        return split ? lostPieces.isEmpty() : connection.lastPacket().arrives();
    }

    /** Those of the latest split batch. */
    List<Piece> lostPieces() {
        return lostPieces;
    }

    /** Sends a lost piece again, between turns and whatever the budget. */
    Packet resend(int pieceBits) {
        send(pieceBits);
        return connection.lastPacket();
    }

    /** Sends the open packet. */
    void flush() {
        if (usedBits > 0) {
            send((int) usedBits);
            usedBits = 0;
        }
    }

    /** I26: the last packet stays open, since a later and smaller batch may still fit. */
    private boolean startPacket() {
        if (packetsLeft == 0) {
            full = usedBits == 0
                    || ++failedBatches == MAX_FAILED_BATCHES
                    || BatchBits.PACKET_ROOM - usedBits < MIN_USEFUL_BITS;
            return false;
        }
        packetsLeft--;
        return flushAndHasBudget();
    }

    /** I27. Its pieces all leave now, and the debt keeps the connection quiet for as long as they would have taken. */
    private boolean writeHuge(ObjectBatch batch) {
        if (!flushAndHasBudget()) {
            return false;
        }
        lostPieces.clear();
        for (long left = batch.wireBits(); left > 0; left -= BatchBits.PACKET_ROOM) {
            int bits = BatchBits.PACKET_HEADER + (int) Math.min(left, BatchBits.PACKET_ROOM);
            send(bits);
            if (connection.isImpaired() && !connection.lastPacket().arrives()) {
                lostPieces.add(new Piece(connection.lastPacket(), bits));
            }
            batch.headerBits += BatchBits.PACKET_HEADER;
        }
        return true;
    }

    private boolean flushAndHasBudget() {
        flush();
        full = !canSend();
        return !full;
    }

    private boolean canSend() {
        return packets.isNetReady() && connection.unansweredPackets() < MAX_UNANSWERED_PACKETS;
    }

    private void send(int bits) {
        packets.write(bits);
        packets.sendOpenPacket();
    }
}
