package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.PacketWriter;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import java.util.List;

/** SendBunch: merges, splits and heads one connection's bunches, and watches the reliable buffer (W6, W8, W9, B11). */
final class BunchWriter {
    private final ChannelTable channels;
    private final NetConnection connection;
    private final PacketWriter packets;
    private final PathExports exports;
    private final Deliveries deliveries;
    private final int reliableBuffer;
    private final int reliablePieceThreshold;
    private final long maxPayloadBits;
    private OutBatch batch;

    // The latest bunch, while another could still merge into it.
    private int lastChannelIndex = ChannelIndices.NONE;
    private boolean lastReliable;
    private int lastHeaderBits;
    private int lastPayloadBits;

    BunchWriter(ChannelTable channels, OutBatch batch, Clock clock, Settings settings) {
        this.channels = channels;
        this.connection = channels.connection();
        this.packets = connection.packets();
        this.batch = batch;
        this.exports = new PathExports(connection, settings);
        this.deliveries = new Deliveries(channels, this, clock);
        this.reliableBuffer = settings.reliableBuffer();
        this.reliablePieceThreshold = settings.partialBunchReliableThreshold();
        this.maxPayloadBits = 8L * settings.maxBunchBytes();
    }

    OutBatch batch() {
        return batch;
    }

    PathExports exports() {
        return exports;
    }

    Deliveries deliveries() {
        return deliveries;
    }

    void use(OutBatch ofThisThread) {
        if (batch != ofThisThread) {
            batch = ofThisThread;
        }
    }

    /** The bunch to fill in. It stays valid until the next is begun. */
    OutBunch begin(Bunch.Kind kind, ActorChannel channel) {
        OutBunch bunch = batch.draftBunch();
        bunch.begin(kind, channel.actorSlot(), channel.row());
        return bunch;
    }

    /** B11: the last slot is kept for a close. */
    static int usableReliables(int reliableBuffer) {
        return reliableBuffer - 1;
    }

    boolean isBufferFull(ActorChannel channel) {
        return channel.unacknowledgedReliables() >= usableReliables(reliableBuffer);
    }

    /** W9. */
    boolean isPausedUntilAcked(ActorChannel channel) {
        if (channel.is(Flag.PAUSED_UNTIL_ACKED) && channel.unacknowledgedReliables() == 0) {
            channel.set(Flag.PAUSED_UNTIL_ACKED, false);
        }
        return channel.is(Flag.PAUSED_UNTIL_ACKED);
    }

    boolean isTooLarge(OutBunch bunch) {
        return bunch.payloadBits() > maxPayloadBits;
    }

    /** Whether the bunch goes reliably: it asks to, or it has too many pieces to risk losing one. */
    boolean goesReliably(OutBunch bunch) {
        return bunch.reliable || hasManyPieces(bunch.pieces());
    }

    boolean wouldOverflow(OutBunch bunch, ActorChannel channel) {
        int pieces = bunch.pieces();
        return pieces > 1 && goesReliably(bunch) && channel.unacknowledgedReliables() + pieces >= reliableBuffer;
    }

    /** Sends the bunch that was begun last, with the first {@code properties} of the batch's drafted ones. */
    void send(OutBunch bunch, ActorChannel channel, int properties, List<Call> calls) {
        // Asking clears a finished pause, which must happen before these bunches count as unacknowledged (Z32).
        if (!isPausedUntilAcked(channel) && hasManyPieces(bunch.pieces())) {
            channel.set(Flag.PAUSED_UNTIL_ACKED, true);
        }
        int newBunches = write(bunch, channel.index());
        channel.addBunchBits(bunch.totalBits());
        if (properties > 0) {
            channel.addProperties(connection.receipt());
        }
        if (bunch.exportBits > 0) {
            exports.exported(channel, receiptOf(0));
        }
        if (connection.isImpaired()) {
            deliveries.follow(bunch, channel, properties, calls);
        } else {
            deliver(connection, calls);
        }
        boolean awaitsAck = bunch.reliable && !bunch.closes;
        commit(bunch, properties);
        if (awaitsAck) {
            addReliables(channel, newBunches);
        }
    }

    /** Sends a bunch that opens and closes a channel index at once. */
    void sendWithoutChannel(OutBunch bunch, int channelIndex) {
        write(bunch, channelIndex);
        if (connection.isImpaired()) {
            deliveries.followDestructionInfo(bunch, channelIndex);
        }
        commit(bunch, 0);
    }

    /** A resend, which nothing may join (K5). */
    void writeAgain(int bits) {
        lastChannelIndex = ChannelIndices.NONE;
        packets.write(bits);
    }

    static void deliver(NetConnection connection, List<Call> calls) {
        for (int number = 0; number < calls.size(); number++) {
            Call call = calls.get(number);
            connection.observer().rpcDelivered(call, BunchBits.rpc(call.bits()));
        }
    }

    private void commit(OutBunch bunch, int properties) {
        batch.commit(properties);
        if (bunch.kind() != Bunch.Kind.UPDATE) {
            batch.report(channels);
        }
    }

    private void addReliables(ActorChannel channel, int bunches) {
        for (int i = 0; i < bunches; i++) {
            channel.addReliable(receiptOf(i));
        }
        connection.observer().reliableBufferUsed(channel, channel.unacknowledgedReliables());
    }

    /** Of a piece of the latest bunch. */
    private long receiptOf(int piece) {
        return connection.isImpaired() ? deliveries.pieces().packet(piece).receipt() : connection.receipt();
    }

    /** Returns how many bunches that makes on the wire. */
    private int write(OutBunch bunch, int channelIndex) {
        int pieces = bunch.pieces();
        boolean merges = pieces == 1 && canMerge(bunch, channelIndex);
        if (connection.isImpaired()) {
            deliveries.pieces().begin(merges);
        }
        if (pieces > 1) {
            writeInPieces(bunch, channelIndex, pieces);
        } else if (merges) {
            merge(bunch);
            return 0;
        } else {
            writeWhole(bunch, channelIndex);
        }
        return pieces;
    }

    /** These {@code bits} of the latest bunch have just gone into a packet. */
    private void notePiece(int bits) {
        if (connection.isImpaired()) {
            deliveries.pieces().add(connection.lastPacket(), bits);
        }
    }

    private boolean hasManyPieces(int pieces) {
        return pieces > 1 && reliablePieceThreshold > 0 && pieces >= reliablePieceThreshold;
    }

    private boolean canMerge(OutBunch bunch, int channelIndex) {
        return lastChannelIndex == channelIndex
                && lastReliable == bunch.reliable
                && !bunch.closes
                && packets.canExtendLastBunch()
                && lastPayloadBits + bunch.payloadBits() <= BunchBits.MAX_PAYLOAD
                // The open packet's loss is drawn already, so the bunch before cannot move to another (Z62).
                && (!connection.isImpaired() || packets.hasRoomFor(bunch.payloadBits()));
    }

    private void merge(OutBunch bunch) {
        packets.unwrite(lastHeaderBits + lastPayloadBits);
        lastPayloadBits += (int) bunch.payloadBits();
        packets.write(lastHeaderBits + lastPayloadBits);
        notePiece((int) bunch.payloadBits());
    }

    private void writeWhole(OutBunch bunch, int channelIndex) {
        lastChannelIndex = bunch.closes ? ChannelIndices.NONE : channelIndex;
        lastReliable = bunch.reliable;
        lastHeaderBits = BunchBits.header(channelIndex, bunch.reliable, bunch.opens(), bunch.closes);
        lastPayloadBits = (int) bunch.payloadBits();
        bunch.headerBits = lastHeaderBits;
        packets.write(lastHeaderBits + lastPayloadBits);
        notePiece(lastHeaderBits + lastPayloadBits);
    }

    private void writeInPieces(OutBunch bunch, int channelIndex, int pieces) {
        lastChannelIndex = ChannelIndices.NONE;
        bunch.reliable = goesReliably(bunch);
        long payloadLeft = bunch.payloadBits();
        for (int piece = 0; piece < pieces; piece++) {
            boolean first = piece == 0;
            boolean last = piece == pieces - 1;
            int bits = bunch.exportBits;
            if (!first || bits == 0) {
                bits = last ? (int) payloadLeft : BunchBits.PIECE_PAYLOAD;
                payloadLeft -= bits;
            }
            int header = BunchBits.PIECE_FLAGS
                    + BunchBits.header(channelIndex, bunch.reliable, first && bunch.opens(), last && bunch.closes);
            bunch.headerBits += header;
            packets.write(header + bits);
            notePiece(header + bits);
        }
    }
}
