package dev.repscope.replayfile;

import dev.repscope.event.ActorField;
import dev.repscope.event.Limits;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.ReplayLimit;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows NetGUIDs to live actors. A reference to an actor that has not opened yet is null until it does, and one that
 * never leads anywhere, or that would close a cycle, is counted as dropped.
 */
final class References {
    private record Slot(LiveActor holder, StockProperty property) {}

    private final ImportTally tally;
    private final Long2ObjectMap<LiveActor> byNetGuid = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Map<Slot, Consumer<@Nullable LiveActor>>> waiting = new Long2ObjectOpenHashMap<>();
    private final Map<Slot, Long> awaitedNetGuids = new HashMap<>();

    References(ImportTally tally) {
        this.tally = tally;
    }

    /** From now on a NetGUID means this actor, also for those who were waiting for it. */
    void bind(long netGuid, LiveActor actor) {
        byNetGuid.put(netGuid, actor);
        Map<Slot, Consumer<@Nullable LiveActor>> waiters = waiting.remove(netGuid);
        if (waiters != null) {
            waiters.forEach((slot, action) -> {
                awaitedNetGuids.remove(slot);
                tally.droppedReferences--;
                action.accept(actor);
            });
        }
    }

    /** Gives {@code action} the actor that a property now refers to, or null at once and the actor when it opens. */
    void follow(LiveActor holder, StockProperty property, RecordedValue value, Consumer<@Nullable LiveActor> action) {
        long netGuid = value.asReference();
        Slot slot = new Slot(holder, property);
        if (Objects.equals(awaitedNetGuids.get(slot), netGuid)) {
            return;
        }
        stopWaiting(slot);
        LiveActor target = byNetGuid.get(netGuid);
        boolean found = target != null && !target.isDestroyed();
        if (!found && netGuid != Exports.NULL) {
            tally.droppedReferences++;
            awaitedNetGuids.put(slot, netGuid);
            waiting.computeIfAbsent(netGuid, unused -> new LinkedHashMap<>(2)).put(slot, action);
            ReplayLimit.AWAITED_REFERENCES.check(awaitedNetGuids.size());
        }
        action.accept(found ? target : null);
    }

    /** Lets go of an actor that has been destroyed. What it was still waiting for stays counted as dropped. */
    void forget(long netGuid, LiveActor actor) {
        byNetGuid.remove(netGuid, actor);
        for (StockProperty property : StockProperty.values()) {
            stopWaiting(new Slot(actor, property));
        }
    }

    /** Sets an owner or a parent. */
    void link(LiveActor holder, ActorField chain, @Nullable LiveActor parent) {
        boolean allowed = canHangFrom(parent, holder, chain);
        tally.droppedReferences += allowed ? 0 : 1;
        holder.link(chain, allowed ? parent : null);
    }

    private static boolean canHangFrom(@Nullable LiveActor parent, LiveActor child, ActorField chain) {
        int depth = 0;
        for (LiveActor above = parent; above != null; above = above.linked(chain)) {
            if (above.equals(child) || ++depth > Limits.MAX_DEPTH) {
                return false;
            }
        }
        return true;
    }

    private void stopWaiting(Slot slot) {
        Long awaited = awaitedNetGuids.remove(slot);
        if (awaited == null) {
            return;
        }
        long netGuid = awaited;
        Map<Slot, Consumer<@Nullable LiveActor>> waiters = waiting.get(netGuid);
        waiters.remove(slot);
        if (waiters.isEmpty()) {
            waiting.remove(netGuid);
        }
    }
}
