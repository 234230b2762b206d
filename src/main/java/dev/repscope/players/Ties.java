package dev.repscope.players;

import static dev.repscope.event.EventSink.NONE;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Spawn;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Works out which player an actor belongs to, for all its life. A player has their controllers, then what those own, then
 * what only they view, then what was spawned with one of these as its instigator, attached to one or as its {@link Remains}. An actor that is
 * placed in the map, or that has no owner at first and then several, belongs to the world.
 */
final class Ties {
    private static final long SEVERAL = -2;

    private final Long2LongMap connectionsByController = new Long2LongLinkedOpenHashMap();
    private final Long2LongMap soleViewers = new Long2LongLinkedOpenHashMap();
    private final Long2LongMap soleLaterOwners = new Long2LongLinkedOpenHashMap();
    private final Long2ObjectMap<LongList> ownedByActor = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<LongList> causedByActor = new Long2ObjectOpenHashMap<>();
    private final LongSet placed = new LongOpenHashSet();

    void controls(long connection, long controller) {
        if (controller != NONE) {
            connectionsByController.putIfAbsent(controller, connection);
        }
    }

    void views(long connection, long target) {
        if (target != NONE && !placed.contains(target)) {
            noteSole(soleViewers, target, connection);
        }
    }

    void spawned(Spawn spawn) {
        if (spawn.placed()) {
            placed.add(spawn.actor());
            return;
        }
        tie(ownedByActor, parent(spawn.fields(), ActorField.OWNER), spawn.actor());
        tie(causedByActor, parent(spawn.fields(), ActorField.INSTIGATOR), spawn.actor());
        tie(causedByActor, parent(spawn.fields(), ActorField.ATTACHED_TO), spawn.actor());
    }

    static boolean isUntied(Spawn spawn) {
        return !spawn.placed()
                && Stream.of(ActorField.OWNER, ActorField.INSTIGATOR, ActorField.ATTACHED_TO)
                        .allMatch(field -> parent(spawn.fields(), field) == NONE);
    }

    void caused(long cause, long actor) {
        tie(causedByActor, cause, actor);
    }

    /** A pawn gets its owner only when it is possessed. */
    void set(long actor, ActorFields fields) {
        long owner = parent(fields, ActorField.OWNER);
        if (owner != NONE && !placed.contains(actor)) {
            noteSole(soleLaterOwners, actor, owner);
        }
    }

    /** At the end of the match, and only once. */
    Long2LongMap connectionsByActor() {
        Long2LongMap claims = new Long2LongLinkedOpenHashMap(connectionsByController);
        spread(claims, List.of(ownedByActor));
        soleLaterOwners.forEach((actor, owner) -> tie(ownedByActor, owner, actor));
        spread(claims, List.of(ownedByActor));
        soleViewers.forEach((actor, connection) -> {
            if (connection != SEVERAL && !soleLaterOwners.containsKey(actor)) {
                claims.putIfAbsent(actor, connection);
            }
        });
        spread(claims, List.of(ownedByActor, causedByActor));
        return claims;
    }

    /** Passes each claim on to the unclaimed children, and to theirs. */
    private static void spread(Long2LongMap claims, List<Long2ObjectMap<LongList>> childrenByActor) {
        LongList queue = new LongArrayList(claims.keySet());
        for (int next = 0; next < queue.size(); next++) {
            long parent = queue.getLong(next);
            for (Long2ObjectMap<LongList> children : childrenByActor) {
                children.getOrDefault(parent, LongList.of()).forEach((long child) -> {
                    if (!claims.containsKey(child)) {
                        claims.put(child, claims.get(parent));
                        queue.add(child);
                    }
                });
            }
        }
    }

    private static void tie(Long2ObjectMap<LongList> children, long parent, long child) {
        if (parent != NONE && parent != SEVERAL) {
            children.computeIfAbsent(parent, none -> new LongArrayList(1)).add(child);
        }
    }

    private static void noteSole(Long2LongMap sole, long actor, long holder) {
        sole.put(actor, sole.getOrDefault(actor, holder) == holder ? holder : SEVERAL);
    }

    private static long parent(ActorFields fields, ActorField field) {
        return fields.has(field) ? fields.actor(field) : NONE;
    }
}
