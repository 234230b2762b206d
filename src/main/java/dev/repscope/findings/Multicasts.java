package dev.repscope.findings;

import dev.repscope.event.RpcKind;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The latest multicast of each function on each living actor. */
final class Multicasts {
    /** A function called more often than this on an actor is an effect, which the next call replaces. */
    static final int RARE_CALLS = 3;

    /** One function on one actor. */
    static final class Latest {
        private final Call call;
        private final long callsSoFar;
        private final BitSet missedBySlot = new BitSet(0);
        private float[] distanceCmBySlot = {};

        private Latest(Call call, long callsSoFar) {
            this.call = call;
            this.callsSoFar = callsSoFar;
        }

        Call call() {
            return call;
        }

        /** Whether its effect may be meant to last, however late a client comes. */
        boolean mayLast() {
            return call.rpc().reliable() && callsSoFar <= RARE_CALLS;
        }

        void missedBy(Connection connection) {
            missedBySlot.set(connection.slot());
            distanceCmBySlot = FloatArrays.grow(distanceCmBySlot, connection.slot() + 1);
            distanceCmBySlot[connection.slot()] = (float) connection.distanceCmTo(call.actor());
        }

        /** From how far the connection missed it. Each miss is given once. */
        OptionalDouble takeMiss(Connection connection) {
            if (!missedBySlot.get(connection.slot())) {
                return OptionalDouble.empty();
            }
            missedBySlot.clear(connection.slot());
            return OptionalDouble.of(distanceCmBySlot[connection.slot()]);
        }
    }

    private final Int2ObjectMap<List<Latest>> byActorIndex = new Int2ObjectOpenHashMap<>();
    private final Map<Member, Long> callers = new HashMap<>();
    private final Map<Member, Long> callsOfTheDestroyed = new HashMap<>();

    void called(Call call) {
        if (call.rpc().kind() != RpcKind.NET_MULTICAST || call.actor().isDestroyed()) {
            return;
        }
        List<Latest> functions = byActorIndex.computeIfAbsent(call.actor().index(), index -> new ArrayList<>(1));
        for (int i = 0; i < functions.size(); i++) {
            if (functions.get(i).call.rpc().index() == call.rpc().index()) {
                functions.set(i, new Latest(call, functions.get(i).callsSoFar + 1));
                return;
            }
        }
        functions.add(new Latest(call, 1));
        callers.merge(Member.of(call), 1L, Long::sum);
    }

    void destroyed(Actor actor) {
        on(actor).forEach(latest -> callsOfTheDestroyed.merge(Member.of(latest.call), latest.callsSoFar, Long::sum));
        byActorIndex.remove(actor.index());
    }

    List<Latest> on(Actor actor) {
        return byActorIndex.getOrDefault(actor.index(), List.of());
    }

    boolean anyMayLast() {
        return byActorIndex.values().stream().flatMap(List::stream).anyMatch(Latest::mayLast);
    }

    /** Null once a later call has replaced it. */
    @Nullable
    Latest find(Call call) {
        for (Latest latest : on(call.actor())) {
            if (latest.call.number() == call.number()) {
                return latest;
            }
        }
        return null;
    }

    /** The functions that are {@linkplain #isRare rare} over the whole match, whatever part of it is counted. */
    Set<Member> rareFunctions() {
        Map<Member, Long> calls = new HashMap<>(callsOfTheDestroyed);
        byActorIndex.values().stream()
                .flatMap(List::stream)
                .forEach(latest -> calls.merge(Member.of(latest.call), latest.callsSoFar, Long::sum));
        calls.entrySet().removeIf(each -> !isRare(each.getKey(), each.getValue()));
        return calls.keySet();
    }

    /** Whether the actors that called a function did so only a few times each, on average. */
    boolean isRare(Member function, long calls) {
        return calls <= RARE_CALLS * callers.getOrDefault(function, 0L);
    }
}
