package dev.repscope.traffic;

/** What became of a considered actor on one connection. */
public enum Decision {
    /** G1: no channel, and the client has not loaded its level. */
    LEVEL_NOT_LOADED,
    /** G1: no channel, and relevant to no viewer. */
    NOT_RELEVANT,
    /** G2: owner-only, and its direct owner is not this player's. G3 may close its channel. */
    NOT_NET_OWNER,
    /** G4. */
    DORMANT,
    /** G5. */
    TEMPORARY_ALREADY_SENT,
    /** X10: the budget ran out first, so it is retried next tick. */
    DEFERRED,
    /** X10: the budget ran out first, and it is not relevant, so it is not retried. */
    UNREACHED_AND_IRRELEVANT,
    /** X12: torn off, so a connection without a channel never gets one. */
    TORN_OFF,
    /** X5: every channel index is in use. */
    NO_FREE_CHANNEL,
    /** Y29: the client has yet to acknowledge the close of its previous channel. */
    CHANNEL_CLOSING,
    /** I22: it has something to send, and its accumulated priority has yet to reach 1. */
    ACCUMULATING,
    /** I28: it has something to send, and the client has yet to acknowledge its creation or its destroy. */
    AWAITING_ACK,
    /** X6: the connection is over budget or the channel's reliable buffer is full, so an update is forced. */
    CHANNEL_NOT_READY,
    /** W9, D6: waiting for a split bunch to be acknowledged, or for the dormancy hysteresis to pass. */
    PAUSED,
    /** R6: the game's IsReplicationPausedForConnection keeps its channel open and quiet. */
    PAUSED_BY_GAME,
    /** W9: its changes exceed the largest bunch. */
    TOO_LARGE,
    /** B11: its pieces did not fit the reliable buffer, which disconnects the client. */
    OVERFLOWED,
    /** X6: evaluated, with nothing to say. */
    NOTHING_TO_SEND,
    /** X6. */
    SENT,
    /** X8: not relevant for RelevantTimeout, so its channel closes. */
    TIMED_OUT,
    /** X9: a startup actor past RelevantTimeout keeps its channel and gets no updates. */
    SILENT
}
