package dev.repscope.recording;

/** The first byte of each packed event. These numbers are the format: never change or reuse one. */
final class Op {
    static final int CLASS = 1;
    static final int TICK_NUMBER = 2;
    static final int TICK_AT = 3;
    static final int CONNECT = 4;
    static final int LINK = 5;
    static final int VIEW = 6;
    static final int LEVEL = 7;
    static final int DISCONNECT = 8;
    static final int SPAWN = 9;
    static final int TRACK = 10;
    static final int SET = 11;
    static final int CHANGE = 12;
    static final int CHANGE_TO_VALUE = 13;
    static final int CONDITION = 14;
    static final int RPC = 15;
    static final int FORCE = 16;
    static final int FLUSH = 17;
    static final int TEAR_OFF = 18;
    static final int DESTROY = 19;
    static final int OVERRIDE = 20;
    static final int MEASURED = 21;
    static final int MARK = 22;

    // Since format 2.
    static final int CHANGE_IN_FULL = 23;
    static final int RPC_WITH_REFS = 24;
    static final int MEASURED_REPLICATION = 25;
    static final int MEASURED_CAPTURE = 26;
    static final int UNMEASURED = 27;

    /** Every byte with this bit starts a move; {@link MoveDeltas} gives the other seven their meaning. */
    static final int MOVE = 0x80;

    private Op() {}
}
