package dev.repscope.explain;

import dev.repscope.world.ActorType;
import org.jspecify.annotations.Nullable;

/**
 * The smallest change that takes one obstacle away.
 *
 * @param advice what to do in the game
 * @param setting the same as a {@code --set}, if it can be given as one
 */
record Remedy(String advice, @Nullable String setting) {
    static Remedy advice(String advice) {
        return new Remedy(advice, null);
    }

    static Remedy lasting(ActorType type) {
        return new Remedy("Clear bNetTemporary.", type + ":bNetTemporary=false");
    }

    static Remedy dynamic(ActorType type) {
        return new Remedy("Route " + type + " to the grid as a dynamic actor.", type + ":GraphNode=Spatialize_Dynamic");
    }

    static Remedy toAll(ActorType type) {
        return new Remedy(
                "Route " + type + " to the always-relevant node.", type + ":GraphNode=RelevantAllConnections");
    }

    /** What it sets; empty for advice alone. */
    String key() {
        return setting == null ? "" : setting.substring(0, setting.lastIndexOf('='));
    }
}
