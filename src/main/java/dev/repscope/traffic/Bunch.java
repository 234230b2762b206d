package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;

/** One message about one actor, with its bits by what they pay for. */
public interface Bunch {
    /** What a bunch is for. */
    enum Kind {
        INITIAL,
        UPDATE,
        /** An RPC that leaves at the call. */
        RPC,
        CLOSE,
        DESTRUCTION_INFO
    }

    Kind kind();

    /** Whether one of its batch's evaluations sent it, and not a call or a close. */
    boolean isFromEvaluation();

    /** Whether it takes the place of a lost one, as a creation or a destroy may under Iris (K26). It is no new arrival. */
    default boolean isRewrite() {
        return false;
    }

    Actor actor();

    /** Like {@link #traits} and {@link #isPositionUnknown}, much cheaper than asking the actor. */
    ActorType type();

    Traits traits();

    boolean isPositionUnknown();

    /** Not for a destruction info, which has none. */
    Channel channel();

    /** Not for a destruction info, whose actor has given up its slot. */
    int actorSlot();

    boolean isReliable();

    /** The headers of all its pieces; 0 if it merged into the bunch before (W8). */
    long headerBits();

    /** Spawn data, or the GUID in a destruction info. */
    int spawnBits();

    int exportBits();

    /** Block headers and the ends of property lists. */
    long framingBits();

    long propertyBits();

    long rpcBits();

    /** The sum of the six parts above. */
    long totalBits();

    /** The part of the total that would not have been sent but for interpolated moves. */
    long interpolatedBits();
}
