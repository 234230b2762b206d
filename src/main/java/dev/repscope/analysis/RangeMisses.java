package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.function.Consumer;

/** Remembers multicasts that were missed out of range, in case the client receives their actor soon after. */
final class RangeMisses {
    /** How long after a miss the arrival of its actor still makes it noticeable. */
    private static final double NOTICE_SECONDS = 10;

    /** One call and all who missed it: a large match has too many such misses for an object each. */
    private static final class Recent {
        final Call call;
        final int connectionsSoFar;
        final BitSet slots = new BitSet();
        float[] distanceCmBySlot;

        Recent(Call call, int connectionsSoFar, int likelySlots) {
            this.distanceCmBySlot = new float[likelySlots];
            this.call = call;
            this.connectionsSoFar = connectionsSoFar;
        }
    }

    private final ArrayDeque<Recent> oldestFirst = new ArrayDeque<>();
    private final Int2ObjectMap<ArrayDeque<Recent>> byActorIndex = new Int2ObjectOpenHashMap<>();

    void add(Call call, Connection connection, int connectionsSoFar) {
        Recent recent = oldestFirst.peekLast();
        if (recent == null || recent.call.number() != call.number()) {
            recent = new Recent(call, connectionsSoFar, recent == null ? 0 : recent.slots.length());
            oldestFirst.add(recent);
            byActorIndex
                    .computeIfAbsent(call.actor().index(), index -> new ArrayDeque<>(2))
                    .add(recent);
        }
        recent.slots.set(connection.slot());
        recent.distanceCmBySlot = FloatArrays.grow(recent.distanceCmBySlot, connection.slot() + 1);
        recent.distanceCmBySlot[connection.slot()] = (float) connection.distanceCmTo(call.actor());
    }

    /** Reports what the connection, which was the match's {@code ordinal}th from 0, missed of an actor that it now has. */
    void received(Actor actor, Connection connection, int ordinal, double nowSeconds, Consumer<MissedRpc> noticed) {
        ArrayDeque<Recent> calls = byActorIndex.get(actor.index());
        if (calls == null) {
            return;
        }

        int slot = connection.slot();
        for (Recent recent : calls) {
            double afterSeconds = nowSeconds - recent.call.seconds();
            // A connection that came after the call may have taken over the slot of one that missed it.
            if (ordinal < recent.connectionsSoFar
                    && recent.slots.get(slot)
                    && !Time.exceeds(afterSeconds, NOTICE_SECONDS)) {
                recent.slots.clear(slot);
                Miss reason = recent.call.rpc().reliable() ? Miss.NO_CHANNEL : Miss.NOT_RELEVANT;
                noticed.accept(new MissedRpc(
                        recent.call, connection.client(), reason, recent.distanceCmBySlot[slot], afterSeconds));
            }
        }
    }

    void expire(double nowSeconds) {
        while (!oldestFirst.isEmpty()
                && Time.exceeds(nowSeconds - oldestFirst.getFirst().call.seconds(), NOTICE_SECONDS)) {
            int actorIndex = oldestFirst.removeFirst().call.actor().index();
            ArrayDeque<Recent> calls = byActorIndex.get(actorIndex);
            calls.removeFirst();
            if (calls.isEmpty()) {
                byActorIndex.remove(actorIndex);
            }
        }
    }
}
