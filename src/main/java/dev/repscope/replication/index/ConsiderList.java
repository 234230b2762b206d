package dev.repscope.replication.index;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.ConsideredActors;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Holds this tick's consider list, and answers in constant time whether an actor is in it. */
public final class ConsiderList implements ConsideredActors {
    private final ActorTable actors;
    private int[] slots = {};
    private byte[] marksBySlot = {};
    private int size;

    public ConsiderList(ActorTable actors) {
        this.actors = actors;
    }

    /** Starts afresh with those of the active actors for which {@code oneIfDue} gives 1. A branch could not be predicted. */
    public void fill(ActiveActors active, IntUnaryOperator oneIfDue) {
        int[] activeSlots = active.slots();
        clear(active.size());
        for (int i = 0; i < active.size(); i++) {
            slots[size] = activeSlots[i];
            size += oneIfDue.applyAsInt(activeSlots[i]);
        }
        for (int place = 0; place < size; place++) {
            marksBySlot[slots[place]] = 1;
        }
    }

    /** Empties the list, and makes room for {@code most} actors. */
    public void clear(int most) {
        slots = IntArrays.grow(slots, most + 1, 0);
        marksBySlot = ByteArrays.grow(marksBySlot, actors.size());
        Arrays.fill(marksBySlot, 0, actors.size(), (byte) 0);
        size = 0;
    }

    public void add(int slot) {
        slots[size++] = slot;
        marksBySlot[slot] = 1;
    }

    @Override
    public int size() {
        return size;
    }

    public int slotAt(int place) {
        return slots[place];
    }

    @Override
    public Actor actorAt(int place) {
        return actors.actor(slots[place]);
    }

    @Override
    public ActorType typeAt(int place) {
        return actors.type(slots[place]);
    }

    public boolean contains(int slot) {
        return marksBySlot[slot] != 0;
    }

    int oneIfContains(int slot) {
        return marksBySlot[slot];
    }
}
