package dev.repscope.replication;

/** The yes-or-no facts about a channel. */
final class Flag {
    static final int PAUSED_UNTIL_ACKED = 1;
    static final int PATH_EXPORTED = 1 << 1;
    static final int TEMPORARY_SENT = 1 << 2;
    static final int HAS_BACKLOG = 1 << 3;

    // What only observers and indexes need.
    static final int ABSENT = 1 << 4;
    static final int CATCHING_UP = 1 << 5;
    static final int CLIENT_HAS_COPY = 1 << 6;
    static final int WAITING = 1 << 7;
    static final int SILENT = 1 << 8;
    static final int WATCHED = 1 << 9;
    static final int COUNTED_DORMANT = 1 << 10;
    static final int SEEN_OPENING_ACKED = 1 << 11;

    private Flag() {}
}
