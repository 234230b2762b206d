package dev.repscope.analysis;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** When each living actor was spawned. */
public final class SpawnTimes {
    private double[] secondsBySlot = {};

    public void add(Actor actor, double seconds) {
        secondsBySlot = DoubleArrays.grow(secondsBySlot, actor.slot() + 1);
        secondsBySlot[actor.slot()] = seconds;
    }

    public double secondsOf(Actor actor) {
        return secondsBySlot[actor.slot()];
    }
}
