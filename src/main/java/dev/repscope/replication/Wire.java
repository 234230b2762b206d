package dev.repscope.replication;

/** What things cost on the wire, in bits unless the name says otherwise (W1 to W12). */
public final class Wire {
    public static final int IP_AND_UDP_BYTES = 28;

    static final int PACKET_CAPACITY = 8_185;
    static final int FIRST_PACKET_HEADER = 76;
    static final int LATER_PACKET_HEADER = 65;
    static final int PACKET_TERMINATOR = 1;

    static final int MAX_BUNCH_PAYLOAD = 7_620;
    static final int PIECE_PAYLOAD = 7_616;
    static final int PIECE_FLAGS = 3;

    static final int GUID = 16;
    static final int DYNAMIC_SPAWN_DATA = 133;
    static final int CLASS_EXPORT = 480;
    static final int STARTUP_ACTOR_EXPORT = 300;

    /** What a body with properties pays once: a leading bit and the handle that ends the list. */
    static final int PROPERTY_LIST = 9;

    private static final int BUNCH_FLAGS_AND_LENGTH = 19;
    private static final int RELIABLE_SEQUENCE_AND_TYPE = 19;
    private static final int CONTROL_FLAGS = 2;
    private static final int CLOSE_REASON = 4;
    private static final int ACTOR_BLOCK_FLAGS = 2;
    private static final int SUBOBJECT_BLOCK_FLAGS = 3;
    private static final int FIELD_INDEX = 6;

    private Wire() {}

    /** Eight bits for each started group of seven. */
    static int packed(long value) {
        return value < 128 ? 8 : 8 * ((Long.SIZE - Long.numberOfLeadingZeros(value) + 6) / 7);
    }

    static int bunchHeader(int channelIndex, boolean reliable, boolean opens, boolean closes) {
        return BUNCH_FLAGS_AND_LENGTH
                + packed(channelIndex)
                + (reliable ? RELIABLE_SEQUENCE_AND_TYPE : 0)
                + (opens || closes ? CONTROL_FLAGS : 0)
                + (closes ? CLOSE_REASON : 0);
    }

    /** What a block pays besides its body. Object 0 is the actor itself. */
    static int blockHeader(int object, long bodyBits) {
        return (object == 0 ? ACTOR_BLOCK_FLAGS : SUBOBJECT_BLOCK_FLAGS + GUID) + packed(bodyBits);
    }

    static int property(int handle, int valueBits) {
        return packed(handle) + valueBits;
    }

    static int rpc(int parameterBits) {
        return FIELD_INDEX + packed(parameterBits) + parameterBits;
    }

    /** The counted bytes of a packet that holds {@code bits} of header and bunches. */
    static int packetBytes(int bits) {
        return (bits + PACKET_TERMINATOR + 7) / 8 + IP_AND_UDP_BYTES;
    }
}
