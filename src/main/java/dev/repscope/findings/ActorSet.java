package dev.repscope.findings;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** A set of living actors. It holds none of them, and a dead one's place goes to the actor that takes its slot. */
final class ActorSet {
    private int[] indexPlusOneBySlot = {};

    boolean contains(Actor actor) {
        int slot = actor.slot();
        return slot >= 0 && slot < indexPlusOneBySlot.length && indexPlusOneBySlot[slot] == actor.index() + 1;
    }

    /** Returns whether it is new. */
    boolean add(Actor actor) {
        if (actor.slot() < 0 || contains(actor)) {
            return false;
        }
        indexPlusOneBySlot = IntArrays.grow(indexPlusOneBySlot, actor.slot() + 1);
        indexPlusOneBySlot[actor.slot()] = actor.index() + 1;
        return true;
    }
}
