package dev.repscope.event;

import static dev.repscope.event.ActorField.ATTACHED_TO;
import static dev.repscope.event.ActorField.INSTIGATOR;
import static dev.repscope.event.ActorField.OWNER;
import static dev.repscope.event.EventSink.NONE;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every actor that was ever spawned, with just enough about it to judge the next event. */
final class KnownActors {
    private static final List<ActorField> CHAINS = List.of(OWNER, ATTACHED_TO);
    private static final List<ActorField> REFERENCES = List.of(OWNER, INSTIGATOR, ATTACHED_TO);

    private static final class Actor {
        final ActorClass type;
        final boolean destroyed;

        @Nullable
        ChainLink ownership;

        @Nullable
        ChainLink attachment;

        Actor(ActorClass type, boolean destroyed) {
            this.type = type;
            this.destroyed = destroyed;
        }

        ChainLink link(ActorField chain) {
            if (chain == OWNER) {
                ownership = ownership != null ? ownership : new ChainLink();
                return ownership;
            }
            attachment = attachment != null ? attachment : new ChainLink();
            return attachment;
        }
    }

    private final Long2ObjectOpenHashMap<Actor> byId = new Long2ObjectOpenHashMap<>();

    /** The destroyed actors of a class share one entry, so that each costs only its id. */
    private final Map<ActorClass, Actor> tombstones = new HashMap<>();

    private final LongArrayList liveRefs = new LongArrayList();
    private int liveCount;

    /** Returns the fields to pass on. */
    ActorFields spawn(long id, ActorClass type, ActorFields fields) {
        Values.checkId(id, "actor");
        if (byId.containsKey(id)) {
            throw new InputException("actor " + id + " was spawned before; expected a new id, as ids are never reused");
        }
        Limits.require(liveCount + 1L, Limits.MAX_LIVE_ACTORS, "actors alive at once");
        Limits.require(byId.size() + 1L, Limits.MAX_TOTAL_ACTORS, "actors in one match");
        Actor actor = new Actor(type, false);
        ActorFields resolved = apply(id, actor, fields);
        byId.put(id, actor);
        liveCount++;
        return resolved;
    }

    /** Returns the fields to pass on. */
    ActorFields set(long id, ActorFields fields) {
        return apply(id, live(id), fields);
    }

    void destroy(long id) {
        Actor actor = live(id);
        if (actor.ownership != null) {
            actor.ownership.remove();
        }
        if (actor.attachment != null) {
            actor.attachment.remove();
        }
        byId.put(id, tombstones.computeIfAbsent(actor.type, type -> new Actor(type, true)));
        liveCount--;
    }

    /** Returns its class. */
    ActorClass requireLive(long id) {
        return live(id).type;
    }

    /** Returns its class. */
    ActorClass requireSpawned(long id) {
        return spawned(id, "actor").type;
    }

    /** A reference to a destroyed actor is null. */
    long resolve(long id, String what) {
        return id == NONE || spawned(id, what).destroyed ? NONE : id;
    }

    /** The live actors among {@code refs}, valid until the next call. */
    LongList resolveAll(LongList refs) {
        if (refs.isEmpty()) {
            return EventSink.NO_REFS;
        }
        Limits.require(refs.size(), Limits.MAX_REFS, "refs in one event");
        liveRefs.clear();
        for (int i = 0; i < refs.size(); i++) {
            long actor = resolve(refs.getLong(i), "actor in refs");
            if (actor != NONE) {
                liveRefs.add(actor);
            }
        }
        return liveRefs;
    }

    private ActorFields apply(long id, Actor actor, ActorFields given) {
        Values.checkNumbers(given);
        ActorFields fields = withReferencesResolved(id, given);
        for (ActorField chain : CHAINS) {
            if (fields.has(chain) && fields.actor(chain) != NONE) {
                checkParent(id, actor, chain, fields.actor(chain));
            }
        }
        for (ActorField chain : CHAINS) {
            if (fields.has(chain)) {
                long parent = fields.actor(chain);
                actor.link(chain).moveUnder(parent == NONE ? null : live(parent).link(chain));
            }
        }
        return fields;
    }

    private ActorFields withReferencesResolved(long self, ActorFields given) {
        ActorFields fields = given;
        for (ActorField field : REFERENCES) {
            // A pawn is its own instigator, from the moment that it is spawned.
            if (given.has(field) && given.actor(field) != self) {
                long resolved = resolve(given.actor(field), field.engineName());
                fields = resolved == given.actor(field) ? fields : fields.withActor(field, resolved);
            }
        }
        return fields;
    }

    private void checkParent(long id, Actor actor, ActorField chain, long parentId) {
        ChainLink link = actor.link(chain);
        ChainLink parent = parentId == id ? link : live(parentId).link(chain);
        if (parent.leadsTo(link)) {
            throw new InputException(chain.engineName() + " " + parentId + " would put actor " + id + " in an "
                    + (chain == OWNER ? "owner" : "attachment")
                    + " cycle; expected an actor that does not lead back to it");
        }
        String what = chain == OWNER ? "links in a chain of owners" : "links in a chain of attachments";
        Limits.require(parent.depth() + 1L + link.height(), Limits.MAX_DEPTH, what);
    }

    private Actor live(long id) {
        Actor actor = spawned(id, "actor");
        if (actor.destroyed) {
            throw new InputException(
                    "actor " + id + " was destroyed; expected a live actor (only an rpc may follow destroy)");
        }
        return actor;
    }

    private Actor spawned(long id, String what) {
        Actor actor = byId.get(id);
        if (actor == null) {
            Values.checkId(id, what);
            throw new InputException("unknown " + what + " " + id + "; expected the id of an actor already spawned");
        }
        return actor;
    }
}
