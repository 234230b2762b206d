package dev.repscope.explain.facts;

import dev.repscope.world.Actor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a client saw or missed.
 *
 * @param seconds for an RPC, the time of its call
 * @param lastedSeconds how long a value was stale or held, a call was queued, or another actor was absent
 * @param names the RPC or the properties concerned
 */
public record PairEvent(Kind kind, double seconds, double lastedSeconds, List<String> names, Cause cause) {
    /** The first six make up the timeline, and the rest are incidents. */
    public enum Kind {
        BEGIN_PLAY,
        END_PLAY,
        /** Properties reach a copy that the client had kept. */
        CATCH_UP,
        STALE,
        RPC_DELIVERED,
        RPC_MISSED,
        LOST_CHANGE,
        /** A relevant actor was destroyed before its first replication. */
        NEVER_SENT,
        CHANGE_BEFORE_FLUSH,
        ARRIVAL_ORDER,
        CALL_BEFORE_JOIN,
        VIEWER_JUMP,
        PACKET_LOSS
    }

    public double untilSeconds() {
        return seconds + lastedSeconds;
    }

    public boolean isRpc() {
        return kind == Kind.RPC_DELIVERED || kind == Kind.RPC_MISSED;
    }

    /** Whether {@code names} holds an RPC, and not properties. */
    public boolean namesCall() {
        return isRpc()
                || (cause instanceof Cause.Lost lost && lost.what() == Cause.Lost.What.CALL)
                || kind == Kind.CALL_BEFORE_JOIN
                || (kind == Kind.ARRIVAL_ORDER && awaitedActor() == null);
    }

    boolean isOfPacketLoss() {
        return cause instanceof Cause.Lost || (cause instanceof Cause.Missed missed && missed.loss() != null);
    }

    public boolean isIncident() {
        return kind.compareTo(Kind.RPC_MISSED) > 0;
    }

    /** The base, or the actor in a property, that the client was waiting for. */
    public @Nullable Actor awaitedActor() {
        return cause instanceof Cause.Unmapped wait && wait.reference() != Cause.Reference.CALL ? wait.target() : null;
    }
}
