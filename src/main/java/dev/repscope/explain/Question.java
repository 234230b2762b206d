package dev.repscope.explain;

import org.jspecify.annotations.Nullable;

/**
 * What the user wants explained.
 *
 * @param actor an id, a name, a class or a pattern with stars; null asks what the player experienced
 * @param connection an id or a name; null compares them all
 * @param atSeconds one moment; null asks about the run's whole window
 */
public record Question(
        @Nullable String actor,
        @Nullable String connection,
        @Nullable String property,
        @Nullable Double atSeconds) {}
