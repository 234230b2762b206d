package dev.repscope.replication;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The indices of the actors that may be active, by ascending actor id. An index over the consider list's rules: an
 * actor that cannot be considered leaves it, and costs nothing until an event brings it back.
 */
final class Roster {
    private final LongArrayList idByIndex = new LongArrayList();
    private final BitSet members = new BitSet();
    private final IntArrayList joining = new IntArrayList();
    private int[] sorted = new int[1024];
    private int size;

    void register(Actor actor) {
        idByIndex.add(actor.id());
    }

    boolean contains(int actorIndex) {
        return members.get(actorIndex);
    }

    void join(int actorIndex) {
        members.set(actorIndex);
        joining.add(actorIndex);
    }

    /** Visits every member in order, and drops those for which {@code stays} is false. */
    void sweep(IntPredicate stays) {
        admitJoining();
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int actorIndex = sorted[i];
            if (stays.test(actorIndex)) {
                sorted[kept++] = actorIndex;
            } else {
                members.clear(actorIndex);
            }
        }
        size = kept;
    }

    /** Merges from the back, so that the usual newcomer, which has the highest id, moves nothing. */
    private void admitJoining() {
        joining.unstableSort((a, b) -> Long.compare(idByIndex.getLong(a), idByIndex.getLong(b)));
        sorted = IntArrays.grow(sorted, size + joining.size());
        int old = size - 1;
        size += joining.size();
        for (int next = joining.size() - 1; next >= 0; next--) {
            long id = idByIndex.getLong(joining.getInt(next));
            for (; old >= 0 && idByIndex.getLong(sorted[old]) > id; old--) {
                sorted[old + next + 1] = sorted[old];
            }
            sorted[old + next + 1] = joining.getInt(next);
        }
        joining.clear();
    }
}
