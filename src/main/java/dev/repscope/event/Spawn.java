package dev.repscope.event;

import org.jspecify.annotations.Nullable;

/**
 * An actor enters the world.
 *
 * @param position null for an actor with no root component, unless {@code positionUnknown}
 * @param positionUnknown it has a place, which the source could not see
 * @param placed a startup actor, which clients load with the map
 * @param level the streaming level that it belongs to, or null for the persistent one
 */
public record Spawn(
        long actor,
        String className,
        @Nullable String name,
        @Nullable Vector position,
        boolean positionUnknown,
        boolean placed,
        @Nullable String level,
        ActorFields fields) {
    /** A dynamic, unnamed actor of the persistent level. */
    public static Spawn of(long actor, String className, @Nullable Vector position, ActorFields fields) {
        return new Spawn(actor, className, null, position, false, false, null, fields);
    }
}
