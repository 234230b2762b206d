package dev.repscope.replication;

import java.util.OptionalDouble;

/** Lends the random draws to the plain pipeline, which could not agree with the fast one on draws of its own. */
public final class Dice {
    private final Draws draws;

    public Dice(long seed, OptionalDouble fixed) {
        draws = new Draws(seed, fixed);
    }

    public double forSchedule(long actor, long tick) {
        return draws.forSchedule(actor, tick);
    }

    public double forRelevantTime(long actor, long connection, long tick) {
        return draws.forRelevantTime(actor, connection, tick);
    }
}
