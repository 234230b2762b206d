package dev.repscope.replication.channel;

import dev.repscope.replication.link.PacketWriter;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;

/** What the parts of a bunch cost on the wire, in bits (W1, W6 to W12). */
public final class BunchBits {
    static final int MAX_PAYLOAD = PacketWriter.MAX_BUNCH_PAYLOAD_BITS;
    /** A piece ends on a byte. */
    public static final int PIECE_PAYLOAD = MAX_PAYLOAD / Byte.SIZE * Byte.SIZE;

    static final int PIECE_FLAGS = 3;
    static final int GUID = 16;
    private static final int DYNAMIC_SPAWN_DATA = 133;
    private static final int CLASS_EXPORT = 480;
    private static final int STARTUP_ACTOR_EXPORT = 300;
    /** What a body with properties pays once: a leading bit and the handle that ends the list. */
    static final int PROPERTY_LIST = 9;

    private static final int FLAGS_AND_LENGTH = 19;
    private static final int RELIABLE_SEQUENCE_AND_TYPE = 19;
    private static final int CONTROL_FLAGS = 2;
    private static final int CLOSE_REASON = 4;
    private static final int ACTOR_BLOCK_FLAGS = 2;
    private static final int SUBOBJECT_BLOCK_FLAGS = 3;
    private static final int FIELD_INDEX = 6;

    private BunchBits() {}

    public static SystemProfile.WireCosts costs() {
        return new SystemProfile.WireCosts(
                header(ChannelIndices.FIRST, false, false, false),
                PROPERTY_LIST + blockHeader(false, PROPERTY_LIST),
                PIECE_PAYLOAD / Byte.SIZE);
    }

    /** W10: a client has a startup actor already, and needs only its GUID. */
    public static int spawnData(Actor actor) {
        return actor.isPlaced() ? GUID : DYNAMIC_SPAWN_DATA;
    }

    /** W11: a startup actor's own path, or that of a spawned one's class. */
    public static int export(Actor actor) {
        return actor.isPlaced() ? STARTUP_ACTOR_EXPORT : CLASS_EXPORT;
    }

    static int header(int channelIndex, boolean reliable, boolean opens, boolean closes) {
        return FLAGS_AND_LENGTH
                + packed(channelIndex)
                + (reliable ? RELIABLE_SEQUENCE_AND_TYPE : 0)
                + (opens || closes ? CONTROL_FLAGS : 0)
                + (closes ? CLOSE_REASON : 0);
    }

    /** What a block pays besides its body. One with no body is not written. */
    static int blockHeader(boolean subobject, long bodyBits) {
        return bodyBits == 0 ? 0 : (subobject ? SUBOBJECT_BLOCK_FLAGS + GUID : ACTOR_BLOCK_FLAGS) + packed(bodyBits);
    }

    static int property(int handle, int valueBits) {
        return packed(handle) + valueBits;
    }

    static int rpc(int parameterBits) {
        return FIELD_INDEX + packed(parameterBits) + parameterBits;
    }

    /** Eight bits for each started group of seven. */
    private static int packed(long value) {
        return value < 128 ? 8 : 8 * ((Long.SIZE - Long.numberOfLeadingZeros(value) + 6) / 7);
    }
}
