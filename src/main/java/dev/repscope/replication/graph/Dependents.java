package dev.repscope.replication.graph;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;

/** The actors that go with their owners (Y16, Y21). A game would keep these lists in step with SetOwner. */
final class Dependents {
    static final int NONE = -1;

    private final ActorTable actors;
    private final SlotList members;
    private final IntArrayList parents = new IntArrayList();
    private boolean changed;

    // By actor slot, plus one so that 0 is none.
    private int[] firsts = {};
    private int[] nexts = {};

    Dependents(ActorTable actors) {
        this.actors = actors;
        this.members = new SlotList(actors);
    }

    void set(int slot, boolean member) {
        members.set(slot, member);
        changed = true;
    }

    /** A dependent may have a new owner, or an owner is gone. */
    void relink() {
        changed = true;
    }

    /** Must come between a change and the next read. */
    void prepare() {
        if (!changed) {
            return;
        }
        changed = false;
        members.settle();
        parents.forEach((int parent) -> firsts[parent] = 0);
        parents.clear();
        firsts = IntArrays.grow(firsts, actors.size());
        nexts = IntArrays.grow(nexts, actors.size());
        int[] slots = IntStream.range(0, members.size()).map(members::slotAt).toArray();
        IntArrays.quickSort(slots, (a, b) -> actors.compareIds(b, a));
        for (int slot : slots) {
            Actor owner = actors.actor(slot).owner();
            if (owner != null) {
                parents.add(owner.slot());
                nexts[slot] = firsts[owner.slot()];
                firsts[owner.slot()] = slot + 1;
            }
        }
    }

    /** They come by ascending id. */
    int firstOf(int parentSlot) {
        return parentSlot < firsts.length ? firsts[parentSlot] - 1 : NONE;
    }

    int nextAfter(int slot) {
        return nexts[slot] - 1;
    }
}
