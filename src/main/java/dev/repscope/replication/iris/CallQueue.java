package dev.repscope.replication.iris;

import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.Call;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The RPCs that wait for one pair's next batch (I31). */
final class CallQueue {
    /** The ordered queue, and after it the unreliable multicasts. */
    private final List<Call> calls;

    private final boolean shared;
    private int orderedCount;

    private CallQueue(List<Call> calls, int orderedCount, boolean shared) {
        this.calls = calls;
        this.orderedCount = orderedCount;
        this.shared = shared;
    }

    /** Most calls find their queue empty, so all the pairs that a multicast reaches share this one, unchanged. */
    static CallQueue of(Call call) {
        return new CallQueue(List.of(call), isOrdered(call) ? 1 : 0, true);
    }

    /** This queue, or a copy if it is shared, to which calls may be added. */
    CallQueue unshared() {
        return shared ? new CallQueue(new ArrayList<>(calls), orderedCount, false) : this;
    }

    /** Whether it shares the ordered queue, as every call does that the default driver would send at once. */
    static boolean isOrdered(Call call) {
        return !call.rpc().isUnreliableMulticast();
    }

    /** Returns the call that a full queue loses by it, which may be this one, or null. */
    @Nullable
    Call add(Call call, IrisSettings settings) {
        if (!isOrdered(call)) {
            calls.add(call);
            return unreliableMulticasts() > settings.unreliableRpcQueueSize() ? calls.remove(orderedCount) : null;
        }
        if (orderedCount >= settings.reliableRpcQueueSize()) {
            return call;
        }
        calls.add(orderedCount++, call);
        return null;
    }

    int unreliableMulticasts() {
        return calls.size() - orderedCount;
    }

    /** In the order in which they are written. It is the queue's own list, and must not be changed. */
    List<Call> all() {
        return calls;
    }
}
