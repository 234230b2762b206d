package dev.repscope.replication.index;

import dev.repscope.replication.state.ActorTable;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;

/** Some of one connection's open channels, by ascending actor id: those that each of its turns must look at. */
public final class OpenChannels {
    private final ActorTable actors;
    private final BitSet memberRows = new BitSet();
    private int[] slots = {};
    private int[] rows = {};
    private int size;

    public OpenChannels(ActorTable actors) {
        this.actors = actors;
    }

    public void set(int slot, int row, boolean member) {
        if (member == memberRows.get(row)) {
            return;
        }
        memberRows.set(row, member);
        int place = PriorityList.placeById(slots, size, slot, actors);
        if (member) {
            slots = IntArrays.grow(slots, size + 1);
            rows = IntArrays.grow(rows, size + 1);
            shift(place, place + 1);
            slots[place] = slot;
            rows[place] = row;
        } else {
            shift(place + 1, place);
        }
    }

    /** Starts a turn's list with those that are considered. */
    public void selectConsidered(ConsiderList considered, PriorityList list) {
        list.resize(size);
        int selected = 0;
        for (int i = 0; i < size; i++) {
            list.set(selected, slots[i], rows[i]);
            selected += considered.oneIfContains(slots[i]);
        }
        list.resize(selected);
    }

    private void shift(int from, int to) {
        System.arraycopy(slots, from, slots, to, size - from);
        System.arraycopy(rows, from, rows, to, size - from);
        size += to - from;
    }
}
