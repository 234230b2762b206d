package dev.repscope.project.asset;

import dev.repscope.event.ActorField;
import dev.repscope.event.Vector;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An actor in a map.
 *
 * @param position in its level; null with no root component, or when it hangs from a socket or from another file
 * @param overrides the fields in which it differs from its class
 */
public record PlacedActor(
        String name, String classPath, @Nullable Vector position, Map<ActorField, Object> overrides) {}
