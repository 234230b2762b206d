package dev.repscope.explain.facts;

import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.ActorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one connection made of the actor in one tick.
 *
 * @param due false if no node offered it, or it was out of scope, so that its schedule played no part
 * @param ranking null if it was dropped before the list was sorted
 * @param sent the properties that went out
 * @param bits what went out, or the payload that was too large to
 */
public record Consideration(
        long tick,
        double seconds,
        Decision decision,
        boolean due,
        RelevancyCheck relevancy,
        @Nullable Ranking ranking,
        Bandwidth bandwidth,
        List<String> sent,
        long bits) {
    /**
     * The connection's budget in that tick.
     *
     * @param debtBytes QueuedBits as the tick began; negative for credit
     * @param saturatedSinceSeconds the first of this unbroken run of saturated ticks, or NaN
     * @param spender who spent the most in that run
     * @param packetLimit the most packets that Iris writes in a tick, if the credit would pay for them all (I25); else 0
     */
    public record Bandwidth(
            int bytesPerSecond,
            double debtBytes,
            long sentBytes,
            double saturatedSinceSeconds,
            @Nullable Spender spender,
            int packetLimit) {}

    /** The initial bunches, the updates or the RPCs of one class. */
    public record Spender(ActorType type, Bunch.Kind kind, double share) {}
}
