package dev.repscope.replication.graph;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.TreeMap;

/** Offers two player states in each frame, the same two to every connection (Y15). */
final class PlayerStateLimiter {
    private static final int GROUP_SIZE = 2;

    private final TreeMap<Long, Integer> slotsById = new TreeMap<>();
    private final IntArrayList slots = new IntArrayList();
    private boolean changed;

    void set(Actor actor, boolean member) {
        slotsById.compute(actor.id(), (id, before) -> member ? Integer.valueOf(actor.slot()) : null);
        changed = true;
    }

    void prepare() {
        if (changed) {
            slots.clear();
            slots.addAll(slotsById.values());
            changed = false;
        }
    }

    int groups() {
        return Math.max(1, (slotsById.size() + GROUP_SIZE - 1) / GROUP_SIZE);
    }

    int groupOf(Actor actor) {
        return slotsById.headMap(actor.id()).size() / GROUP_SIZE;
    }

    IntList offered(int frame) {
        int first = GROUP_SIZE * (frame % groups());
        return slots.subList(first, Math.min(slots.size(), first + GROUP_SIZE));
    }
}
