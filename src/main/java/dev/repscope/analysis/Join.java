package dev.repscope.analysis;

import org.jspecify.annotations.Nullable;

/**
 * The initial bunches of the actors that a connection was owed in its first second.
 *
 * @param readySeconds when it became ready
 * @param missing how many of those actors stopped waiting without having been sent
 * @param last the arrival of the last one
 * @param pawn the arrival of the view target, or null
 * @param base the arrival of what the view target stands on, or null
 */
public record Join(
        double readySeconds,
        int actors,
        long bits,
        int missing,
        Sighting last,
        @Nullable Sighting pawn,
        @Nullable Sighting base) {

    /** Until the last one arrived. */
    public double seconds() {
        return last.seconds() - readySeconds;
    }
}
