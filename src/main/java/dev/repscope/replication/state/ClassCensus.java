package dev.repscope.replication.state;

import dev.repscope.traffic.ClassCounts;
import dev.repscope.world.Actor;
import java.util.BitSet;

/** How many actors of each class are in some set. It follows their comings and goings, and never walks the set. */
public final class ClassCensus {
    private final BitSet memberSlots = new BitSet();
    private final ClassCounts counts = new ClassCounts();

    /** A destroyed actor must leave before another takes its slot. */
    public void set(Actor actor, boolean member) {
        if (member != memberSlots.get(actor.slot())) {
            memberSlots.set(actor.slot(), member);
            counts.add(actor.type(), member ? 1 : -1);
        }
    }

    public ClassCounts counts() {
        return counts;
    }
}
