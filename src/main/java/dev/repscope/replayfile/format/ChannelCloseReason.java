package dev.repscope.replayfile.format;

/** EChannelCloseReason, in the engine's order. */
public enum ChannelCloseReason {
    DESTROYED,
    DORMANCY,
    LEVEL_UNLOADED,
    RELEVANCY,
    TEAR_OFF;

    private static final int WIRE_LIMIT = 15;

    /** A reason of some newer engine is read as destruction, which is what most reasons come to on a client. */
    static ChannelCloseReason read(BitReader in, NetworkVersion version) {
        if (!version.hasCloseReason()) {
            return in.readBit() ? DORMANCY : DESTROYED;
        }
        int index = in.readRanged(WIRE_LIMIT);
        return index < values().length ? values()[index] : DESTROYED;
    }
}
