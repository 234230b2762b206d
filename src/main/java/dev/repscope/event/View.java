package dev.repscope.event;

import org.jspecify.annotations.Nullable;

/**
 * A change to one player's camera. Null leaves a field as it was; {@link EventSink#NONE} clears an actor.
 *
 * @param player 0, or above 0 for a split-screen child
 */
public record View(
        int player,
        @Nullable Vector position,
        @Nullable Vector direction,
        @Nullable Long target,
        @Nullable Long controller) {
    public static View at(Vector position, Vector direction) {
        return new View(0, position, direction, null, null);
    }

    public static View of(long target) {
        return new View(0, null, null, target, null);
    }
}
