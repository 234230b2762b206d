package dev.repscope.explain.facts;

/** Where one actor stands on one connection. */
public enum State {
    REPLICATING,
    /** Not relevant, and still updated until its channel times out (X11) or it leaves scope (I16). */
    GRACE,
    /** Nothing is known to stop it, and it has not been considered since. */
    AWAITING_TURN,
    NOT_RELEVANT,
    NOT_NET_OWNER,
    LEVEL_NOT_LOADED,
    STARVED,
    /** The channel itself takes nothing: see the latest decision. */
    BLOCKED,
    /** By the game's IsReplicationPausedForConnection. */
    PAUSED,
    DORMANT,
    INITIALLY_DORMANT,
    NOT_REPLICATED,
    TEMPORARY,
    TORN_OFF,
    DESTROYED,
    NOT_READY,
    DISCONNECTED;

    /** Whether changes go out as they fall due. */
    public boolean isUpdating() {
        return this == REPLICATING || this == GRACE;
    }

    /** Whether the actor or the connection is gone. */
    public boolean isOver() {
        return this == DESTROYED || this == DISCONNECTED;
    }

    public boolean restsOnRelevancy() {
        return isUpdating() || this == NOT_RELEVANT;
    }
}
