package dev.repscope.findings;

import dev.repscope.event.RpcKind;
import dev.repscope.traffic.Call;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** The latest multicast of each function on each live actor. */
final class Multicasts {
    /** {@code inTick} counts the calls in the latest one's tick, and {@code inAll} those since the actor spawned. */
    record Latest(Call call, int inTick, long inAll) {}

    private final Int2ObjectMap<List<Latest>> byActorIndex = new Int2ObjectOpenHashMap<>();
    private final IdentityHashMap<ActorType.Rpc, Integer> largestBursts = new IdentityHashMap<>();

    void called(Call call) {
        if (call.rpc().kind() != RpcKind.NET_MULTICAST || call.actor().isDestroyed()) {
            return;
        }
        List<Latest> functions = byActorIndex.computeIfAbsent(call.actor().index(), index -> new ArrayList<>(1));
        Latest latest = new Latest(call, 1, 1);
        for (int i = 0; i < functions.size(); i++) {
            Latest before = functions.get(i);
            if (before.call().rpc().index() == call.rpc().index()) {
                latest = new Latest(
                        call, before.call().tick() == call.tick() ? before.inTick() + 1 : 1, before.inAll() + 1);
                functions.remove(i);
                break;
            }
        }
        functions.add(latest);
        largestBursts.merge(call.rpc(), latest.inTick(), Math::max);
    }

    void destroyed(Actor actor) {
        byActorIndex.remove(actor.index());
    }

    List<Latest> on(Actor actor) {
        return byActorIndex.getOrDefault(actor.index(), List.of());
    }

    /** The most calls of a function on one actor in one tick. */
    int largestBurst(ActorType.Rpc rpc) {
        return largestBursts.getOrDefault(rpc, 0);
    }
}
