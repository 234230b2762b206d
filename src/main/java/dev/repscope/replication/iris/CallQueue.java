package dev.repscope.replication.iris;

import dev.repscope.event.RpcKind;
import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.Call;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The RPCs that wait for one pair's next batch (I31). */
final class CallQueue {
    private final Deque<Call> ordered = new ArrayDeque<>();
    private final Deque<Call> unreliableMulticasts = new ArrayDeque<>();

    /** Whether it shares the ordered queue, as every call does that the default driver would send at once. */
    static boolean isOrdered(Call call) {
        return call.rpc().reliable() || call.rpc().kind() != RpcKind.NET_MULTICAST;
    }

    /** Returns the call that a full queue loses by it, which may be this one, or null. */
    @Nullable
    Call add(Call call, IrisSettings settings) {
        if (isOrdered(call)) {
            ordered.add(call);
            return ordered.size() > settings.reliableRpcQueueSize() ? ordered.removeLast() : null;
        }
        unreliableMulticasts.add(call);
        return unreliableMulticasts.size() > settings.unreliableRpcQueueSize()
                ? unreliableMulticasts.removeFirst()
                : null;
    }

    int unreliableMulticasts() {
        return unreliableMulticasts.size();
    }

    /** In the order in which they are written. */
    List<Call> all() {
        List<Call> all = new ArrayList<>(ordered);
        all.addAll(unreliableMulticasts);
        return all;
    }
}
