package dev.repscope.replication;

import dev.repscope.settings.Settings;

/** SendBunch: merges, splits and heads one connection's bunches, and watches the reliable buffer (W6, W8, W9, B11). */
final class BunchWriter {
    private final Connection connection;
    private final ConnectionObserver observer;
    private final PacketWriter packets;
    private final Clock clock;
    private final int reliableBuffer;
    private final int reliablePieceThreshold;
    private final long maxPayloadBits;
    private final Bunch bunch = new Bunch();

    // The latest bunch, while another could still merge into it.
    private int lastSeat = Seats.NONE;
    private boolean lastReliable;
    private int lastHeaderBits;
    private int lastPayloadBits;

    BunchWriter(
            Connection connection, ConnectionObserver observer, PacketWriter packets, Clock clock, Settings settings) {
        this.connection = connection;
        this.observer = observer;
        this.packets = packets;
        this.clock = clock;
        this.reliableBuffer = settings.reliableBuffer();
        this.reliablePieceThreshold = settings.partialBunchReliableThreshold();
        this.maxPayloadBits = 8L * settings.maxBunchBytes();
    }

    /** The bunch to fill in. It stays valid until the next is begun. */
    Bunch begin(Bunch.Kind kind, Channel channel) {
        bunch.begin(kind, channel);
        return bunch;
    }

    /** The tick in which what is written now is acknowledged (T6). */
    long ackTick() {
        return clock.tick() + connection.ackDelayTicks();
    }

    /** The last slot is kept for a close. */
    boolean isBufferFull(Channel channel) {
        return channel.unacknowledgedReliables(clock.tick()) >= reliableBuffer - 1;
    }

    /** W9. */
    void endPauseIfAcked(Channel channel) {
        if (channel.is(Flag.PAUSED_UNTIL_ACKED) && channel.unacknowledgedReliables(clock.tick()) == 0) {
            channel.set(Flag.PAUSED_UNTIL_ACKED, false);
        }
    }

    boolean isTooLarge() {
        return bunch.payloadBits() > maxPayloadBits;
    }

    /** Whether the bunch goes reliably: it asks to, or it has too many pieces to risk losing one. */
    boolean goesReliably() {
        return bunch.reliable || hasManyPieces(bunch.pieces());
    }

    boolean wouldOverflow() {
        int pieces = bunch.pieces();
        return pieces > 1
                && goesReliably()
                && bunch.channel().unacknowledgedReliables(clock.tick()) + pieces >= reliableBuffer;
    }

    /** Sends the bunch on the given channel index. */
    void send(int channelIndex) {
        Channel channel = bunch.channel();
        int pieces = bunch.pieces();
        int newBunches = pieces;
        // A pause that is over must not be revived by the bunches that are about to be added (Z32).
        endPauseIfAcked(channel);
        if (pieces > 1) {
            sendInPieces(channelIndex, pieces);
        } else if (canMerge()) {
            merge();
            newBunches = 0;
        } else {
            sendWhole(channelIndex);
        }
        channel.addBunchBits(bunch.totalBits());
        observer.bunchSent(bunch);
        if (bunch.reliable && !bunch.closes) {
            for (int i = 0; i < newBunches; i++) {
                channel.addReliable(ackTick());
            }
            observer.reliableBufferUsed(channel, channel.unacknowledgedReliables(clock.tick()));
        }
    }

    /** Whether an update would be neither refused, nor split, nor merged. */
    boolean goesAlone(Channel channel, long payloadBits) {
        return payloadBits <= Math.min(maxPayloadBits, Wire.MAX_BUNCH_PAYLOAD) && lastSeat != channel.seat();
    }

    /** Sends such an update without telling the observer, and returns the bits of its header. */
    int sendAlone(Channel channel, int payloadBits) {
        int headerBits = Wire.bunchHeader(channel.index(), false, false, false);
        writeWhole(channel.seat(), false, headerBits, payloadBits);
        channel.addBunchBits(headerBits + payloadBits);
        return headerBits;
    }

    private boolean hasManyPieces(int pieces) {
        return pieces > 1 && reliablePieceThreshold > 0 && pieces >= reliablePieceThreshold;
    }

    private boolean canMerge() {
        return lastSeat == bunch.channel().seat()
                && lastReliable == bunch.reliable
                && !bunch.closes
                && packets.canExtendLastBunch()
                && lastPayloadBits + bunch.payloadBits() <= Wire.MAX_BUNCH_PAYLOAD;
    }

    private void merge() {
        packets.unwrite(lastHeaderBits + lastPayloadBits);
        lastPayloadBits += (int) bunch.payloadBits();
        packets.write(lastHeaderBits + lastPayloadBits);
    }

    private void sendWhole(int channelIndex) {
        int headerBits = Wire.bunchHeader(channelIndex, bunch.reliable, bunch.opens(), bunch.closes);
        bunch.headerBits = headerBits;
        int seat = bunch.closes ? Seats.NONE : bunch.channel().seat();
        writeWhole(seat, bunch.reliable, headerBits, (int) bunch.payloadBits());
    }

    private void writeWhole(int seat, boolean reliable, int headerBits, int payloadBits) {
        lastSeat = seat;
        lastReliable = reliable;
        lastHeaderBits = headerBits;
        lastPayloadBits = payloadBits;
        packets.write(headerBits + payloadBits);
    }

    private void sendInPieces(int channelIndex, int pieces) {
        lastSeat = Seats.NONE;
        if (hasManyPieces(pieces)) {
            bunch.reliable = true;
            bunch.channel().set(Flag.PAUSED_UNTIL_ACKED, true);
        }
        long payloadLeft = bunch.payloadBits();
        for (int piece = 0; piece < pieces; piece++) {
            boolean first = piece == 0;
            boolean last = piece == pieces - 1;
            int bits = bunch.exportBits;
            if (!first || bits == 0) {
                bits = last ? (int) payloadLeft : Wire.PIECE_PAYLOAD;
                payloadLeft -= bits;
            }
            int header = Wire.PIECE_FLAGS
                    + Wire.bunchHeader(channelIndex, bunch.reliable, first && bunch.opens(), last && bunch.closes);
            bunch.headerBits += header;
            packets.write(header + bits);
        }
    }
}
