package dev.repscope.replication.graph;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.ClassCounts;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/** Actor slots in no meaningful order. Removals wait for {@link #settle}, so that many cost no more than one. */
final class SlotList {
    private final ActorTable actors;
    private final ClassCounts byClass = new ClassCounts();
    private final IntArrayList slots = new IntArrayList();
    private IntSet leaving = new IntOpenHashSet(0);
    private int version;

    SlotList(ActorTable actors) {
        this.actors = actors;
    }

    /** A slot is added only while it is out, and removed only while it is in. */
    void set(int slot, boolean member) {
        byClass.add(actors.type(slot), member ? 1 : -1);
        version++;
        if (!member) {
            leaving.add(slot);
        } else if (leaving.isEmpty() || !leaving.remove(slot)) {
            slots.add(slot);
        }
    }

    /** Must come between a change and the next read. */
    void settle() {
        if (!leaving.isEmpty()) {
            slots.removeIf((int slot) -> leaving.contains(slot));
            leaving = new IntOpenHashSet(0);
        }
    }

    ClassCounts byClass() {
        return byClass;
    }

    /** Changes whenever an actor comes or goes. */
    int version() {
        return version;
    }

    int size() {
        return slots.size();
    }

    int slotAt(int place) {
        return slots.getInt(place);
    }
}
