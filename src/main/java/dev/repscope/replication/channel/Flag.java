package dev.repscope.replication.channel;

/** The yes-or-no facts about a channel, beside {@link PairView#DEFERRED}. */
final class Flag {
    static final int INITIAL_SENT = 1;
    static final int OPENING_ACKED = 1 << 1;
    static final int PAUSED_UNTIL_ACKED = 1 << 2;
    static final int PATH_EXPORTED = 1 << 3;
    static final int TEMPORARY_SENT = 1 << 4;
    static final int HAS_BACKLOG = 1 << 5;

    // What only observers and indexes need.
    static final int ABSENT = 1 << 6;
    static final int CATCHING_UP = 1 << 7;
    static final int CLIENT_HAS_COPY = 1 << 9;
    static final int SKIPPED = 1 << 10;
    static final int COUNTED_DORMANT = 1 << 11;
    static final int FOUND_NOTHING = 1 << 12;
    static final int DESTROYED_ON_CLIENT = 1 << 14;

    /** Set while {@link LostValues} may hold something of it. */
    static final int LACKS_VALUES = 1 << 13;

    private Flag() {}
}
