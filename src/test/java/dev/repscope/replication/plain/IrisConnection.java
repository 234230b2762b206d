package dev.repscope.replication.plain;

import dev.repscope.event.RpcKind;
import dev.repscope.replication.Entry;
import dev.repscope.settings.IrisFilter;
import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One connection's scope and queues (I16, I17, I23, I29 to I31). */
final class IrisConnection {
    final Connection connection;

    /** A destroyed actor's pair stays for as long as it owes a destroy. */
    final SortedMap<Long, IrisPair> pairs = new TreeMap<>();

    long lastLimitedId = -1;

    private final List<IrisReplica> replicas = new ArrayList<>();
    private final Run run;
    private final PlainIris iris;
    private final IrisSettings settings;

    IrisConnection(Run run, PlainIris iris, Connection connection) {
        this.run = run;
        this.iris = iris;
        this.connection = connection;
        this.settings = run.settings.iris();
    }

    static boolean isUnreliableMulticast(Call call) {
        return !call.reliable() && call.rpc().kind() == RpcKind.NET_MULTICAST;
    }

    IrisPair pair(Actor actor) {
        return pairs.computeIfAbsent(actor.id, id -> withNewReplica(new IrisPair(iris.object(actor))));
    }

    /** The server will repair nothing of what it has sent of the pair so far. */
    void abandon(IrisPair pair) {
        pair.replica.abandonedTick = run.tick;
        pair.requeued.clear();
        pair.awaited = pair.destroyLost ? null : pair.awaited;
        pair.creationLost = false;
        pair.destroyLost = false;
        withNewReplica(pair);
    }

    /** The connection ends. What is in flight still gets there. */
    void missCallsUnderWay(Miss ifReliable) {
        if (connection.wire != null) {
            connection.wire.drain();
        }
        replicas.forEach(replica -> replica.missTheRest(run, ifReliable));
    }

    /** Lets in what passes, and notes what does not. */
    void test(IrisPair pair) {
        if (pair.object.passes(connection)) {
            if (pair.open && pair.inScope && pair.refusedSince != null && refusedTicks(pair) >= 0.8 * graceTicks()) {
                connection.log(Entry.Kind.NEAR_MISS, pair.actor(), "", 0);
            }
            enter(pair);
        } else if (pair.refusedSince == null) {
            pair.refusedSince = run.tick;
        }
    }

    void leaveIfOverdue(IrisPair pair) {
        boolean lingers = pair.object.filter() == IrisFilter.SPATIAL && pair.object.isEligible(connection);
        if (!pair.inScope || pair.refusedSince == null || (lingers && refusedTicks(pair) < graceTicks())) {
            return;
        }
        pair.inScope = false;
        pair.clean();
        pair.owesDestroy |= pair.created;
        if (pair.created && pair.actor().tornOff) {
            iris.copyChanges(pair.object);
        } else {
            drop(pair, call -> true, Miss.CHANNEL_CLOSED);
        }
    }

    Miss queue(Call call) {
        Actor actor = call.actor();
        IrisPair pair = pair(actor);
        if (actor.tornOff) {
            return Miss.TORN_OFF;
        }
        if (!pair.inScope && !pair.object.passes(connection)) {
            Miss outOfScope = call.reliable() ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
            return !connection.hasLevelOf(actor)
                    ? Miss.LEVEL_NOT_LOADED
                    : pair.object.isUnknownToIris() ? Miss.NOT_REPLICATED : outOfScope;
        }
        if (!pair.inScope) {
            enter(pair);
        }
        pair.dirty = true;
        List<Call> queue = pair.calls.stream()
                .filter(other -> isUnreliableMulticast(other) == isUnreliableMulticast(call))
                .toList();
        if (!isUnreliableMulticast(call) && queue.size() == settings.reliableRpcQueueSize()) {
            return Miss.RELIABLE_BUFFER_FULL;
        }
        if (isUnreliableMulticast(call) && queue.size() == settings.unreliableRpcQueueSize()) {
            pair.calls.remove(queue.get(0));
            queue.get(0).miss(run, connection, Miss.OVER_CALL_CAP);
        }
        pair.calls.add(call);
        return null;
    }

    void destroyed(Actor actor) {
        IrisPair pair = pair(actor);
        drop(pair, call -> !pair.created || !call.reliable(), Miss.CHANNEL_CLOSED);
        pair.owesDestroy |= pair.created || actor.placed;
        pair.namesPath = actor.placed && !pair.created && !connection.exported.contains(actor);
        if (!pair.created && actor.placed) {
            pair.awaited = null;
            pair.withReliableCalls.clear();
        }
        end(pair, CloseReason.DESTROYED);
    }

    void unloaded(Actor actor) {
        IrisPair pair = pair(actor);
        drop(pair, call -> true, Miss.CHANNEL_CLOSED);
        pair.owesDestroy = false;
        abandon(pair);
        end(pair, CloseReason.LEVEL_UNLOADED);
    }

    void close(IrisPair pair, CloseReason reason) {
        if (pair.open) {
            connection.log(Entry.Kind.CLOSED, pair.actor(), reason.id(), 0);
        }
        pair.open = false;
    }

    void drop(IrisPair pair, Predicate<Call> which, Miss reason) {
        pair.calls.stream().filter(which).forEach(call -> call.miss(run, connection, reason));
        pair.calls.removeIf(which);
    }

    /** What the conditions allow of its mask or, for a creation, of all that has ever changed. */
    List<Property> owed(IrisPair pair) {
        Audience audience = Audience.of(run, pair.actor(), connection, pair.needsCreation());
        return pair.actor().properties().stream()
                .filter(property -> pair.needsCreation() ? property.everSeenToChange : pair.mask.contains(property))
                .filter(property -> property.active
                        && audience.getsComponent(property.component)
                        && audience.satisfies(property.condition()))
                .toList();
    }

    private void enter(IrisPair pair) {
        pair.refusedSince = null;
        if (pair.inScope) {
            return;
        }
        pair.actor().pollRequested |= !iris.isInSomeScope(pair.actor()) && !pair.object.isDormant();
        pair.inScope = true;
        pair.owesDestroy &= !pair.created;
        pair.justResumed = pair.created && !pair.creationLost;
        pair.dirty = !pair.justResumed || !pair.requeued.isEmpty();
        pair.total = pair.justResumed ? 0 : 1;
    }

    private IrisPair withNewReplica(IrisPair pair) {
        pair.replica = new IrisReplica(connection, pair.actor());
        replicas.add(pair.replica);
        return pair;
    }

    private void end(IrisPair pair, CloseReason reason) {
        pair.inScope = false;
        pair.created = false;
        pair.clean();
        close(pair, reason);
    }

    private long refusedTicks(IrisPair pair) {
        return run.tick - pair.refusedSince + 1;
    }

    private int graceTicks() {
        return Math.max(1, settings.framesBeforeCulling()) + settings.hysteresisFrames();
    }
}
