package dev.repscope.explain.facts;

import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.ActorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tick in which the actor was due, and what one connection made of it.
 *
 * @param ranking null if it was dropped before the list was sorted
 * @param sent the properties that went out
 * @param bits what went out, or the payload that was too large to
 */
public record Consideration(
        long tick,
        double seconds,
        Decision decision,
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
     */
    public record Bandwidth(
            int bytesPerSecond,
            double debtBytes,
            long sentBytes,
            double saturatedSinceSeconds,
            @Nullable Spender spender) {}

    /** The initial bunches, the updates or the RPCs of one class. */
    public record Spender(ActorType type, Bunch.Kind kind, double share) {}
}
