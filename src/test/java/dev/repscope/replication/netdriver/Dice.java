package dev.repscope.replication.netdriver;

import java.util.OptionalDouble;

/** Lends the random draws to the plain pipeline, which could not agree with the fast one on draws of its own. */
public final class Dice {
    private final Draws draws;

    public Dice(long seed, OptionalDouble fixed) {
        draws = new Draws(seed, fixed);
    }

    public double forSchedule(long actor, long tick) {
        return draws.draw(draws.forSchedule(tick), actor);
    }

    public double forRelevantTime(long actor, long connection, long tick) {
        return draws.draw(draws.forRelevantTime(connection, tick), actor);
    }
}
