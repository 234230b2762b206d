package dev.repscope.replication.graph;

/** What holds an actor, and offers it to connections (Y8). */
enum Node {
    /** Y9. */
    ALWAYS_RELEVANT,
    /** Y15. */
    PLAYER_STATE_LIMITER,
    /** The list of the first connection that owned it (Y19). */
    FIRST_OWNER,
    /** The list of whichever connection owns it. */
    OWNER,
    /** No node: it goes with its owner, and without one it is never sent (Y16). */
    DEPENDENT,
    GRID_STATIC,
    GRID_DYNAMIC,
    /** Static while in a dormant state, and otherwise dynamic (Y12). */
    GRID_DORMANCY;

    boolean isGrid() {
        return this == GRID_STATIC || this == GRID_DYNAMIC || this == GRID_DORMANCY;
    }

    boolean offersToAll() {
        return this == ALWAYS_RELEVANT || this == PLAYER_STATE_LIMITER;
    }
}
