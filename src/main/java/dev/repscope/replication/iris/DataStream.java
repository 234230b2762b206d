package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.PacketWriter;
import dev.repscope.settings.IrisSettings;

/** UDataStreamChannel: fits one connection's batches into the few packets that a tick allows (I24 to I27). */
final class DataStream {
    private static final int MAX_FAILED_BATCHES = 10;
    private static final int MIN_USEFUL_BITS = 160;

    private final NetConnection connection;
    private final PacketWriter packets;
    private final int maxPacketsPerTick;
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

    /** I24, I25. A replay has no budget. */
    void beginTick() {
        long affordable =
                connection.client().isReplay() ? maxPacketsPerTick : -connection.queuedBits() / BatchBits.PACKET_BUDGET;
        packetsLeft = (int) Math.max(1, Math.min(maxPacketsPerTick, affordable));
        failedBatches = 0;
        full = !packets.isNetReady();
    }

    /** Whether this tick takes nothing more, however small. */
    boolean isFull() {
        return full;
    }

    /** False if there is no room for it. The first batch in a packet pays for that packet's header. */
    boolean write(ObjectBatch batch) {
        long bits = batch.totalBits();
        if (bits > BatchBits.PACKET_ROOM) {
            return writeHuge(batch);
        }
        if (usedBits == 0 || usedBits + bits > BatchBits.PACKET_ROOM) {
            if (!startPacket()) {
                return false;
            }
            batch.headerBits += BatchBits.PACKET_HEADER;
        }
        usedBits += bits;
        return true;
    }

    /** Sends the open packet. */
    void flush() {
        if (usedBits > 0) {
            send(usedBits);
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
        for (long left = batch.totalBits(); left > 0; left -= BatchBits.PACKET_ROOM) {
            send(Math.min(left, BatchBits.PACKET_ROOM));
            batch.headerBits += BatchBits.PACKET_HEADER;
        }
        return true;
    }

    private boolean flushAndHasBudget() {
        flush();
        full = !packets.isNetReady();
        return !full;
    }

    private void send(long batchBits) {
        packets.write(BatchBits.PACKET_HEADER + (int) batchBits);
        packets.sendOpenPacket();
    }
}
