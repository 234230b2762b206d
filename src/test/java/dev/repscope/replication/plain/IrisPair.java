package dev.repscope.replication.plain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    boolean namesPath;

    /** What nothing may follow until it is answered, or null (I28). */
    IrisSending awaited;

    final List<IrisSending> withReliableCalls = new ArrayList<>();

    // What NAKs act on (K24 to K26).
    final Map<Property, IrisSending> latestCarriers = new HashMap<>();
    final Map<Property, Integer> sentVersions = new HashMap<>();
    final List<IrisReplica.SentCall> requeued = new ArrayList<>();
    IrisSending latestTransition;
    boolean creationLost;
    boolean destroyLost;
    IrisReplica replica;

    /** The first of the ticks in a row in which the filter has refused it, or null. */
    Long refusedSince;

    IrisPair(IrisObject object) {
        this.object = object;
    }

    Actor actor() {
        return object.actor;
    }

    boolean needsCreation() {
        return creationLost || (!created && !destroyLost);
    }

    boolean awaitsAck() {
        return awaited != null && !awaited.isAnswered();
    }

    void clean() {
        dirty = false;
        total = 0;
    }
}
