package dev.repscope.event;

import static dev.repscope.event.ActorField.ATTACHED_TO;
import static dev.repscope.event.ActorField.INSTIGATOR;
import static dev.repscope.event.ActorField.OWNER;
import static dev.repscope.event.EventSink.NONE;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What validation needs to know of actors: the class of each, and the owners and attachments of the live ones. */
final class KnownActors {
    private static final List<ActorField> CHAINS = List.of(OWNER, ATTACHED_TO);
    private static final List<ActorField> REFERENCES = List.of(OWNER, INSTIGATOR, ATTACHED_TO);

    private static final class KnownActor {
        final ActorClass type;

        @Nullable
        ChainLink ownership;

        @Nullable
        ChainLink attachment;

        KnownActor(ActorClass type) {
            this.type = type;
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

    private final Long2ObjectOpenHashMap<KnownActor> liveById = new Long2ObjectOpenHashMap<>();

    private final DestroyedActors destroyed = new DestroyedActors();

    private final LongArrayList liveRefs = new LongArrayList();

    /** Returns the fields to pass on. */
    ActorFields spawn(long id, ActorClass type, ActorFields fields) {
        Values.checkId(id, "actor");
        if (liveById.containsKey(id) || destroyed.classOf(id) != null) {
            throw new InputException("actor " + id + " was spawned before; expected a new id, as ids are never reused");
        }
        Limits.require(liveById.size() + 1L, Limits.MAX_LIVE_ACTORS, "actors alive at once");
        Limits.require(liveById.size() + destroyed.size() + 1, Limits.MAX_TOTAL_ACTORS, "actors in one match");
        KnownActor actor = new KnownActor(type);
        ActorFields resolved = apply(id, actor, fields);
        liveById.put(id, actor);

        return resolved;
    }

    /** Returns the fields to pass on. */
    ActorFields set(long id, ActorFields fields) {
        return apply(id, live(id), fields);
    }

    void destroy(long id) {
        KnownActor actor = live(id);
        if (actor.ownership != null) {
            actor.ownership.remove();
        }
        if (actor.attachment != null) {
            actor.attachment.remove();
        }
        liveById.remove(id);
        destroyed.add(id, actor.type);
    }

    /** Returns its class. */
    ActorClass requireLive(long id) {
        return live(id).type;
    }

    /** Returns its class. */
    ActorClass requireSpawned(long id) {
        KnownActor actor = liveById.get(id);
        return actor != null ? actor.type : requireDestroyed(id, "actor");
    }

    /** A reference to a destroyed actor is null. */
    long resolve(long id, String what) {
        if (id == NONE || liveById.containsKey(id)) {
            return id;
        }
        requireDestroyed(id, what);
        return NONE;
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

    private ActorFields apply(long id, KnownActor actor, ActorFields given) {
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

    private void checkParent(long id, KnownActor actor, ActorField chain, long parentId) {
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

    private KnownActor live(long id) {
        KnownActor actor = liveById.get(id);
        if (actor == null) {
            requireDestroyed(id, "actor");
            throw new InputException(
                    "actor " + id + " was destroyed; expected a live actor (only an rpc may follow destroy)");
        }
        return actor;
    }

    /** For an id that is not alive. Returns its class. */
    private ActorClass requireDestroyed(long id, String what) {
        ActorClass type = destroyed.classOf(id);
        if (type == null) {
            Values.checkId(id, what);
            throw new InputException("unknown " + what + " " + id + "; expected the id of an actor already spawned");
        }
        return type;
    }
}
