package dev.repscope.traffic;

/**
 * A step that the engine repeats for every actor of some kind, whether or not anything is sent. A system counts these
 * by arithmetic, since its own indexes skip exactly what the engine pays for.
 */
public enum Visit {
    /** The default driver asks an active actor whether it is due (C1, C2). */
    ACTIVE_ACTOR,
    /** The graph reads a dynamic actor's location again (Y3). */
    DYNAMIC_ACTOR,
    /** A node of the graph offers an actor to a connection, due or not, in range or not (Y9 to Y17, Y33). */
    GATHERED_PAIR,
    /** Iris's grid filter holds an object against a ready connection (I15). */
    SPATIAL_PAIR
}
