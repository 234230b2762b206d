package dev.repscope.traffic;

import dev.repscope.text.Enums;

/** Why an RPC did not reach a connection: M1 to M19, in order. */
public enum Miss {
    ACTOR_DESTROYED,
    NOT_REPLICATED,
    TORN_OFF,
    NO_OWNING_CONNECTION,
    NO_VIEW_TARGET,
    SPLIT_SCREEN_ONLY,
    NOT_RELEVANT,
    NO_CHANNEL,
    SATURATED,
    CONNECTION_CLOSED,
    LEVEL_NOT_LOADED,
    CHANNEL_LIMIT,
    TEMPORARY_ACTOR,
    RELIABLE_BUFFER_FULL,
    TOO_LARGE,
    OVER_CALL_CAP,
    CHANNEL_CLOSED,
    STILL_QUEUED,
    PACKET_LOST;

    private final String id = Enums.idOf(this);

    /** For a call that was sent and not yet run when its connection closed for this reason (M18, M19). */
    public Miss ofUnacknowledged() {
        return this == STILL_QUEUED ? this : PACKET_LOST;
    }

    /** As the summary and the tables spell it. */
    public String id() {
        return id;
    }
}
