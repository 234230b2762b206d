package dev.repscope.replication.plain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One object on one connection (I3). Every such pair has one, whether or not the two have ever met. */
final class IrisPair {
    final IrisObject object;
    final Set<Property> mask = new HashSet<>();
    final List<Call> calls = new ArrayList<>();
    boolean inScope;
    boolean justResumed;
    boolean created;
    boolean open;
    boolean dirty;
    boolean owesDestroy;
    float total;
    long ackTick;
    long reliableAckTick;

    /** The first of the ticks in a row in which the filter has refused it, or null. */
    Long refusedSince;

    IrisPair(IrisObject object) {
        this.object = object;
    }

    Actor actor() {
        return object.actor;
    }

    void clean() {
        dirty = false;
        total = 0;
    }
}
