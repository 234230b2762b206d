package dev.repscope.replayfile.format;

/** The engine network version, which gates the layout of everything inside a packet. */
public record NetworkVersion(int number) {
    /** The newest version that has been checked against files the engine wrote. */
    public static final int NEWEST_VERIFIED = 32;

    /** A side branch of the engine, whose layout is that of version 21. */
    private static final int SIDE_BRANCH = 26;

    private boolean from(int first) {
        return (number == SIDE_BRANCH ? 21 : number) >= first;
    }

    boolean packsChannelIndex() {
        return from(3);
    }

    boolean spawnNamesLevel() {
        return from(5);
    }

    boolean namesChannels() {
        return from(6);
    }

    boolean packsNameIndex() {
        return from(6);
    }

    boolean hasCloseReason() {
        return from(7);
    }

    boolean hasAckBit() {
        return !from(8);
    }

    boolean labelHasType() {
        return !from(9);
    }

    boolean labelIsName() {
        return from(10);
    }

    boolean spawnVectorsMayBeExact() {
        return from(13);
    }

    public boolean recordsDormancy() {
        return from(16);
    }

    boolean hasSubobjectOuter() {
        return from(18);
    }

    boolean hasDoubleVectors() {
        return from(22);
    }

    boolean hasLargeWorldPacking() {
        return from(23);
    }

    boolean movementHasServerFrame() {
        return from(25);
    }

    boolean hasSubobjectDeletion() {
        return from(30);
    }

    boolean movementHasAcceleration() {
        return from(35);
    }

    boolean partialHasCustomExportsBit() {
        return from(36);
    }

    boolean movementHasTeleportCounter() {
        return from(45);
    }

    /** What a player controller adds, unannounced, to its new-actor data. */
    int playerControllerBits() {
        return from(43) ? 72 : from(41) ? 40 : 8;
    }
}
