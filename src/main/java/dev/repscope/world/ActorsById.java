package dev.repscope.world;

import dev.repscope.event.Dormancy;
import dev.repscope.event.InputException;
import dev.repscope.event.Spawn;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds actors by id, and gives each a slot. Memory follows the living: an actor that was destroyed long ago gives up
 * its slot, and leaves only what an RPC that is called on it needs (M1).
 */
final class ActorsById {
    /** So many destroyed actors stay whole, which keeps their names for a call that comes a little late. */
    private static final int RECENTLY_DESTROYED = 1024;

    private static final int ABSENT = -1;
    private static final int MIN_DENSE_IDS = 1 << 16;
    private static final int DENSE_IDS_PER_ACTOR = 4;

    /** A destroyed actor keeps its owner (Z51). Many actors share one of these. */
    private record Remains(ActorType type, @Nullable Actor owner) {}

    private final List<Actor> bySlot = new ArrayList<>();
    private final ArrayDeque<Actor> destroyed = new ArrayDeque<>();
    private final List<Remains> remains = new ArrayList<>();
    private final Object2IntMap<Remains> remainsNumbers = new Object2IntOpenHashMap<>();
    private int spawned;

    // An entry is a slot, or below ABSENT the number of some remains. Most captures count their ids from near 0, and an
    // array then serves a tick's moves in order where a hash table would miss the cache for each.
    private int[] denseEntries = {};
    private final Long2IntMap sparseEntries = new Long2IntOpenHashMap();

    Actor add(Spawn spawn, ActorType type, Traits traits, Dormancy dormancy) {
        int slot = destroyed.size() > RECENTLY_DESTROYED ? forget(destroyed.removeFirst()) : bySlot.size();
        Actor actor = new Actor(spawn, spawned++, slot, type, traits, dormancy);
        if (slot == bySlot.size()) {
            bySlot.add(actor);
        } else {
            bySlot.set(slot, actor);
        }
        long id = actor.id();
        if (id >= denseEntries.length && id < MIN_DENSE_IDS + (long) DENSE_IDS_PER_ACTOR * spawned) {
            int known = denseEntries.length;
            denseEntries = Arrays.copyOf(denseEntries, (int) (id + id / 2 + 1));
            Arrays.fill(denseEntries, known, denseEntries.length, ABSENT);
        }
        setEntry(id, slot);
        return actor;
    }

    void destroyed(Actor actor) {
        destroyed.add(actor);
    }

    List<Actor> alive() {
        return bySlot.stream()
                .filter(actor -> !actor.isDestroyed())
                .sorted(Comparator.comparingInt(Actor::index))
                .toList();
    }

    /** Of an actor that is alive. */
    int slotOf(long id) {
        int entry = id >= 0 && id < denseEntries.length ? denseEntries[(int) id] : ABSENT;
        if (entry == ABSENT) {
            entry = sparseEntries.getOrDefault(id, ABSENT);
        }
        if (entry == ABSENT) {
            throw new InputException("actor " + id + " was never spawned");
        }
        return entry;
    }

    Actor get(long id) {
        int entry = slotOf(id);
        if (entry >= 0) {
            return bySlot.get(entry);
        }
        Remains left = remains.get(ABSENT - 1 - entry);
        return Actor.longDestroyed(id, left.type(), left.owner());
    }

    /** Returns its slot. */
    private int forget(Actor actor) {
        int number = remainsNumbers.computeIfAbsent(new Remains(actor.type(), actor.owner()), (Remains added) -> {
            remains.add(added);
            return remains.size() - 1;
        });
        setEntry(actor.id(), ABSENT - 1 - number);
        return actor.slot();
    }

    private void setEntry(long id, int entry) {
        if (id < denseEntries.length) {
            denseEntries[(int) id] = entry;
        } else {
            sparseEntries.put(id, entry);
        }
    }
}
