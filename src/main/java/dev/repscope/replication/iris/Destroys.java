package dev.repscope.replication.iris;

import dev.repscope.traffic.Call;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/** The destroys that one connection is owed, by ascending actor id (I28, I29). */
final class Destroys {

    /**
     * One of them. If the actor is alive, its pair has left scope; otherwise the pair is gone, and this is all there is.
     *
     * @param afterReceipt what must have been answered first
     * @param calls the reliable calls that a destroyed actor still had queued
     * @param namesPath whether the client has yet to be told this startup actor's path
     */
    record Destroy(Actor actor, long afterReceipt, List<Call> calls, boolean namesPath) {}

    private final TreeMap<Long, Destroy> waiting = new TreeMap<>();

    /** For a pair that has left scope. */
    void add(ReplicationInfo pair) {
        add(new Destroy(pair.actor(), pair.lastReliableReceipt(), List.of(), false));
    }

    /** For a destroyed startup actor that the client has only from its map. */
    void addDestructionInfo(Actor destroyed, boolean pathExported) {
        add(new Destroy(destroyed, 0, List.of(), !pathExported));
    }

    void add(Destroy destroy) {
        waiting.put(destroy.actor().id(), destroy);
    }

    /** Queues a lost destroy again (K26), unless one for that object is waiting already. */
    void addAgain(Actor actor, boolean namesPath) {
        waiting.putIfAbsent(actor.id(), new Destroy(actor, 0, List.of(), namesPath));
    }

    /** What its destroy was waiting for, if it has one, has been sent again. */
    void postpone(Actor actor, long receipt) {
        waiting.computeIfPresent(
                actor.id(), (id, destroy) -> new Destroy(actor, receipt, destroy.calls(), destroy.namesPath()));
    }

    void cancel(Actor actor) {
        waiting.remove(actor.id());
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** A view, from which those that are written are to be removed. */
    Collection<Destroy> waiting() {
        return waiting.values();
    }
}
