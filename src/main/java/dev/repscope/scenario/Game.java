package dev.repscope.scenario;

/** Gameplay on a {@link Stage}. Its constructor builds the world, in tick 0. */
interface Game {
    /** Plays one tick after the first. */
    void tick();
}
