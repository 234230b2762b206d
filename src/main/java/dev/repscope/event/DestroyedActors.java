package dev.repscope.event;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class of each destroyed actor, kept because its id may not be used again and an RPC may still name it (M1). Most
 * games count their ids up, and each then takes two bytes in a page of neighbouring ids. Scattered ids go in a hash table.
 */
final class DestroyedActors {
    private static final int PAGE_IDS = 1_024;

    private static final int FIRST_PAGES = 64;

    /** One more page is allowed for this many destroyed actors, so that scattered ids cannot each take one. */
    private static final int ACTORS_PER_PAGE = PAGE_IDS / 4;

    /** Each cell holds a class's number, from 1, which {@link Limits#MAX_CLASSES} keeps within a char. */
    private final Long2ObjectMap<char[]> pages = new Long2ObjectOpenHashMap<>();

    private final Long2ObjectMap<ActorClass> scattered = new Long2ObjectOpenHashMap<>();
    private final Object2IntMap<ActorClass> numberByClass = new Object2IntOpenHashMap<>();
    private final List<ActorClass> classes = new ArrayList<>();
    private long size;

    long size() {
        return size;
    }

    void add(long id, ActorClass type) {
        char[] page = pages.get(id / PAGE_IDS);
        if (page == null && pages.size() < FIRST_PAGES + size / ACTORS_PER_PAGE) {
            page = new char[PAGE_IDS];
            pages.put(id / PAGE_IDS, page);
        }
        if (page != null) {
            page[(int) (id % PAGE_IDS)] = numberOf(type);
        } else {
            scattered.put(id, type);
        }
        size++;
    }

    /** Null if no actor of this id has been destroyed. */
    @Nullable
    ActorClass classOf(long id) {
        char[] page = id < 0 ? null : pages.get(id / PAGE_IDS);
        int number = page == null ? 0 : page[(int) (id % PAGE_IDS)];
        return number > 0 ? classes.get(number - 1) : scattered.get(id);
    }

    private char numberOf(ActorClass type) {
        if (!numberByClass.containsKey(type)) {
            classes.add(type);
            numberByClass.put(type, classes.size());
        }
        return (char) numberByClass.getInt(type);
    }
}
