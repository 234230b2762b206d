package dev.repscope.traffic;

import dev.repscope.text.Enums;

/** Something that a replication system does and the default driver would not, which a game that moves to it must mend. */
public enum Hazard {
    /** No node or filter passes the actor, or would not without game code that the model assumes (Y8, Y21, I12). */
    NOT_ROUTED,
    /** A hidden, owner-only or owner-relevant actor reached a client that the default driver keeps it from. */
    SENT_TO_EVERYONE,
    /** The game's own IsNetRelevantFor or GetNetPriority is never called (Y1, I12). */
    OVERRIDE_IGNORED,
    /** The actor has a frequency or cull distance of its own, and its class's is used (Y7). */
    ACTOR_SETTING_IGNORED,
    /** A reliable call was lost to a closing channel, or for want of scope (Y41, I30). */
    RELIABLE_RPC_LOST,
    /** A call that would have left at once waited for its actor's priority (I30). */
    RPC_DELAYED,
    /** A client kept a destroyed actor for a second or more, since it was too far to be told (Y36). */
    GHOST,
    /** A client destroyed a dormant actor that left its scope (Y35, I17). */
    DORMANT_DESTROYED,
    /** It was culled for a client to which its owner, instigator or parent makes it relevant by default (Y1, Y24). */
    TIE_IGNORED,
    /** The actor is bNetTemporary, which the model of Iris has no rule for. */
    TEMPORARY_IGNORED;

    /** Whether it is true of an actor throughout, and not something that happens at a moment. */
    public boolean isOfAnActor() {
        return this == NOT_ROUTED
                || this == OVERRIDE_IGNORED
                || this == TIE_IGNORED
                || this == ACTOR_SETTING_IGNORED
                || this == TEMPORARY_IGNORED;
    }

    /** Whether it keeps actors from clients, which lowers the cost and is no saving. */
    public boolean withholdsActors() {
        return this == TIE_IGNORED || this == OVERRIDE_IGNORED;
    }

    /** As {@code compare.json} spells it. */
    public String id() {
        return Enums.idOf(this);
    }
}
