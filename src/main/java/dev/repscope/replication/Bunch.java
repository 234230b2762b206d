package dev.repscope.replication;

import dev.repscope.world.Actor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One message on a channel, with its bits by what they pay for. Each connection has one, which it reuses. */
public final class Bunch {
    /** What a bunch is for. */
    public enum Kind {
        INITIAL,
        UPDATE,
        /** An RPC that leaves at the call. */
        RPC,
        CLOSE,
        DESTRUCTION_INFO
    }

    private Kind kind = Kind.UPDATE;
    private @Nullable Channel channel;

    boolean reliable;
    boolean closes;
    long headerBits;
    int spawnBits;
    int exportBits;
    long framingBits;
    long propertyBits;
    long rpcBits;
    long interpolatedBits;

    Bunch() {}

    public Kind kind() {
        return kind;
    }

    /** The pair that it is for. A destruction info's is never open. */
    public Channel channel() {
        return Objects.requireNonNull(channel);
    }

    public Actor actor() {
        return channel().actor();
    }

    public boolean isReliable() {
        return reliable;
    }

    /** The headers of all its pieces; 0 if it merged into the bunch before (W8). */
    public long headerBits() {
        return headerBits;
    }

    /** Spawn data, or the GUID in a destruction info. */
    public int spawnBits() {
        return spawnBits;
    }

    public int exportBits() {
        return exportBits;
    }

    /** Block headers and the ends of property lists. */
    public long framingBits() {
        return framingBits;
    }

    public long propertyBits() {
        return propertyBits;
    }

    public long rpcBits() {
        return rpcBits;
    }

    /** The sum of the six parts above. */
    public long totalBits() {
        return headerBits + exportBits + payloadBits();
    }

    /** The part of the total that would not have been sent but for moves that an importer made up. */
    public long interpolatedBits() {
        boolean nothingElse = interpolatedBits > 0 && interpolatedBits == propertyBits + rpcBits;
        return nothingElse ? totalBits() : interpolatedBits;
    }

    @SuppressWarnings("ReferenceEquality") // It is the view that matters here, and not the pair.
    void begin(Kind newKind, Channel newChannel) {
        kind = newKind;
        // It is nearly always the same view, and storing a reference dirties memory that other threads use.
        if (channel != newChannel) {
            channel = newChannel;
        }
        reliable = newKind != Kind.UPDATE;
        closes = newKind == Kind.CLOSE || newKind == Kind.DESTRUCTION_INFO;
        headerBits = 0;
        spawnBits = 0;
        exportBits = 0;
        framingBits = 0;
        propertyBits = 0;
        rpcBits = 0;
        interpolatedBits = 0;
    }

    boolean opens() {
        return kind == Kind.INITIAL || kind == Kind.DESTRUCTION_INFO;
    }

    long payloadBits() {
        return spawnBits + framingBits + propertyBits + rpcBits;
    }

    /** An export travels as a piece of its own (W9, W11). */
    int pieces() {
        long payload = payloadBits();
        int content = payload <= Wire.MAX_BUNCH_PAYLOAD ? 1 : (int) ((payload - 1) / Wire.PIECE_PAYLOAD + 1);
        return exportBits > 0 ? content + 1 : content;
    }
}
