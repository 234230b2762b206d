package dev.repscope.world;

import dev.repscope.event.InputException;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds actors by id. Most captures count their ids from near 0, and an array then serves a tick's moves in order where
 * a hash table would miss the cache for each.
 */
final class ActorsById {
    private static final int ABSENT = -1;
    private static final int MIN_DENSE_IDS = 1 << 16;
    private static final int DENSE_IDS_PER_ACTOR = 4;

    private final List<Actor> byIndex = new ArrayList<>();
    private final Long2IntMap sparseIndices = new Long2IntOpenHashMap();
    private int[] denseIndices = {};

    int size() {
        return byIndex.size();
    }

    int indexOf(long id) {
        int index = id >= 0 && id < denseIndices.length ? denseIndices[(int) id] : ABSENT;
        if (index == ABSENT) {
            index = sparseIndices.getOrDefault(id, ABSENT);
        }
        if (index == ABSENT) {
            throw new InputException("actor " + id + " was never spawned");
        }
        return index;
    }

    Actor get(long id) {
        return byIndex.get(indexOf(id));
    }

    void add(Actor actor) {
        long id = actor.id();
        if (id < MIN_DENSE_IDS + (long) DENSE_IDS_PER_ACTOR * size()) {
            int known = denseIndices.length;
            if (id >= known) {
                denseIndices = Arrays.copyOf(denseIndices, (int) (id + id / 2 + 1));
                Arrays.fill(denseIndices, known, denseIndices.length, ABSENT);
            }
            denseIndices[(int) id] = size();
        } else {
            sparseIndices.put(id, size());
        }
        byIndex.add(actor);
    }
}
