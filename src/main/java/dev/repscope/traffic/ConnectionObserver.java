package dev.repscope.traffic;

import dev.repscope.world.Actor;
import org.jspecify.annotations.Nullable;

/**
 * Hears what happens on one connection. Connections take their turns in parallel, so an observer may read the world
 * and its own connection, and must write nothing that another shares. Its own calls never overlap. A {@link Channel}
 * is valid until the call returns.
 */
public interface ConnectionObserver {
    ConnectionObserver NONE = new ConnectionObserver() {};

    /** How much of its grace period an absence must have used to be a {@link #nearMiss}. */
    double NEAR_MISS_SHARE = 0.8;

    /** {@code bytes} are counted as the engine counts them, with IP and UDP headers (W4). */
    default void packetSent(int bytes) {}

    /**
     * Evaluations, bunches and their properties. The packets, waits and retests that came with them may have been told
     * already; a bunch is always told before the close that follows it. {@code batch} is valid until this returns.
     */
    default void sent(Batch batch) {}

    /** {@link Channel#lastClose} tells a first open from a reopen or a wake (Z25). An RPC forces an open (N6). */
    default void opened(Channel channel, boolean forced) {}

    default void closed(Channel channel, CloseReason reason) {}

    /** A relevancy test passed late in the grace period (X15). */
    default void nearMiss(Channel channel) {}

    /**
     * An actor that had been found irrelevant is back: {@code respawned} if its channel had closed meanwhile.
     *
     * @param seconds since its RelevantTime, which is the age that the engine holds against RelevantTimeout
     */
    default void absenceEnded(Channel channel, double seconds, boolean respawned) {}

    /**
     * A relevant actor's turn came and nothing could go: TOO_LARGE, NO_FREE_CHANNEL, CHANNEL_NOT_READY or PAUSED_BY_GAME.
     *
     * @param payloadBits the size of a bunch that was too large, and otherwise 0
     */
    default void withheld(Channel channel, Decision decision, long payloadBits) {}

    /**
     * The client loaded or unloaded a streaming level. This comes before the closes that it causes (Z20). It is a fact of
     * the recorded match, so it is told even once the model has closed the connection.
     */
    default void levelChanged(String level, boolean loaded) {}

    /** X14. {@code deferred} relevant actors wait for the next tick; {@code cutOffPriority} is as in {@link Ranking}. */
    default void saturated(int deferred, long cutOffPriority) {}

    /**
     * An actor that saturation had deferred is no longer waiting: it was {@code served}, or it stopped being wanted.
     * The channel's {@code deferred…} accessors describe the wait until this returns.
     */
    default void waitEnded(Channel channel, boolean served) {}

    /**
     * {@code bits} are the call's field in its bunch. A call is delivered in the tick in which the last thing that it
     * needs is written (Z49), and runs {@link Connection#transitSeconds} later.
     */
    default void rpcDelivered(Call call, int bits) {}

    /** A queued multicast may be missed long after its call. */
    default void rpcMissed(Call call, Miss reason) {}

    /** A reliable bunch was sent, leaving this many unacknowledged on its channel (B11). */
    default void reliableBufferUsed(Channel channel, int unacknowledged) {}

    /** The reliable buffer overflowed and the client is disconnected; {@code cause} is null for a property update. */
    default void overflowed(Channel channel, @Nullable Call cause) {}

    /** Never called on a perfect link. */
    default void lossEvent(LossEvent event) {}

    /** The last word on a pair: its actor is destroyed, its connection is gone or the match is over. */
    default void released(Channel channel) {}

    /** The engine's own counters; {@code channels} or {@code packetsLost} is negative when it was not counted. */
    default void measured(long bytes, int channels, long packetsLost) {}

    /** For a traced actor, once in each tick in which it is considered and the connection is ready. */
    default void decided(Actor actor, Decision decision) {}

    /** For a traced actor that got past gathering, after its decision. */
    default void ranked(Actor actor, Ranking ranking) {}

    /** The tick's packets have left and its budget has drained. {@link MatchObserver#tickEnded} follows. */
    default void drained() {}

    /** The client left. After an overflow this comes only with its own {@code disconnect} event. */
    default void disconnected() {}
}
