package dev.repscope.world;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.Names;
import dev.repscope.event.Role;
import dev.repscope.event.Spawn;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One actor as the game sees it. Ask {@link #position} where it is: its own coordinates are not the answer while it
 * follows another actor.
 */
public final class Actor extends Point {
    /** Owner chains and attachments have no cycles, but a walk that mixes the two can, and stops after this many. */
    public static final int MAX_HOPS = 128;

    private final long id;
    private final int index;
    private final int slot;
    private final ActorType type;
    private final @Nullable String name;
    private final @Nullable String level;
    private final @Nullable String levelKey;
    private final boolean placed;

    private Traits traits;
    private Dormancy dormancy;
    private boolean positionUnknown;
    private boolean hasOwnPosition;
    private boolean followsParent;
    private boolean tornOff;
    private boolean destroyed;
    private boolean hasOwned;
    private boolean hasBeenViewed;
    private @Nullable Actor owner;
    private @Nullable Actor instigator;
    private @Nullable Actor parent;
    private @Nullable Set<Actor> children;
    private @Nullable Client controlledBy;
    private @Nullable Long2ObjectMap<Answers> overrides;
    private @Nullable Int2ObjectMap<ValueDetails> detailsByProperty;

    Actor(Spawn spawn, int index, int slot, ActorType type, Traits traits, Dormancy dormancy) {
        this.id = spawn.actor();
        this.index = index;
        this.slot = slot;
        this.type = type;
        this.name = spawn.name();
        this.level = spawn.level();
        this.levelKey = spawn.level() == null ? null : Names.fold(spawn.level());
        this.placed = spawn.placed();
        this.positionUnknown = spawn.positionUnknown();
        this.traits = traits;
        this.dormancy = dormancy;
    }

    /** Stands in for one that was destroyed long ago. It has neither an index nor a slot. */
    static Actor longDestroyed(long id, ActorType type, @Nullable Actor owner) {
        Spawn bare = new Spawn(id, type.name(), null, null, false, false, null, ActorFields.NONE);
        Actor actor = new Actor(bare, -1, -1, type, Traits.of(type), Dormancy.AWAKE);
        actor.owner = owner;
        actor.destroyed = true;
        return actor;
    }

    public long id() {
        return id;
    }

    /** Counts from 0 in the order spawned. */
    public int index() {
        return index;
    }

    /** A small number that no other living actor has. A later one may take it over once this is destroyed. */
    public int slot() {
        return slot;
    }

    public ActorType type() {
        return type;
    }

    public @Nullable String name() {
        return name;
    }

    /** Its streaming level, as its spawn spells it, or null for the persistent one. */
    public @Nullable String level() {
        return level;
    }

    /** Whether it is a startup actor, which clients load with the map. */
    public boolean isPlaced() {
        return placed;
    }

    public Traits traits() {
        return traits;
    }

    public Dormancy dormancy() {
        return dormancy;
    }

    /** A startup actor in DORM_Initial, which no system knows of until its first flush (C3). */
    public boolean isInitiallyDormant() {
        return placed && dormancy == Dormancy.INITIAL;
    }

    public boolean isTornOff() {
        return tornOff;
    }

    public boolean isDestroyed() {
        return destroyed;
    }

    public @Nullable Actor owner() {
        return alive(owner);
    }

    public @Nullable Actor instigator() {
        return alive(instigator);
    }

    /** Whether it has ever been another actor's owner. */
    public boolean hasOwned() {
        return hasOwned;
    }

    /** Whether it has ever been a camera's controller or view target. */
    public boolean hasBeenViewed() {
        return hasBeenViewed;
    }

    /** What it is attached to; for a pawn, its movement base. */
    public @Nullable Actor parent() {
        return parent;
    }

    /** Where it is, or null if it has no root component or its place is unknown. Valid until something moves. */
    public @Nullable Point position() {
        if (hasOwnPosition && !followsParent) {
            return this;
        }
        // A destroyed actor keeps its owner (Z51), but no longer goes where that goes.
        return destroyed ? null : borrowedPosition();
    }

    /** As {@link #position}, but at the origin when there is none (Z14). */
    public Point positionOrOrigin() {
        Point position = position();
        return position != null ? position : ORIGIN;
    }

    /** Whether it has a place that the source could not see, and no parent or owner to stand in for it. */
    public boolean isPositionUnknown() {
        return !hasOwnPosition && hasUnseenRoot() && position() == null;
    }

    public boolean hasRoot() {
        return position() != null || hasUnseenRoot();
    }

    /** The client of the first player's controller in its owner chain, itself included (N2). */
    public @Nullable Client owningClient() {
        for (Actor link = this; link != null; link = link.owner()) {
            if (link.controlledBy != null) {
                return link.controlledBy;
            }
        }
        return null;
    }

    /** Without a RemoteRole of its own, a pawn is autonomous while a player possesses it (Z12). */
    public Role remoteRole() {
        Role given = traits.givenRole();
        if (given != null) {
            return given;
        }
        Actor controller = owner();
        boolean possessed = traits.pawn() && controller != null && controller.controlledBy != null;
        return possessed ? Role.AUTONOMOUS_PROXY : Role.SIMULATED_PROXY;
    }

    public boolean isReplicated() {
        return traits.isReplicated();
    }

    /** Whether it has an owner, a parent, another instigator, a player or overrides, or lacks a position of its own. */
    public boolean hasTies() {
        return owner() != null
                || parent != null
                || (instigator() != null && instigator != this)
                || controlledBy != null
                || hasOverrides()
                || position() != this;
    }

    public boolean hasOverrides() {
        return overrides != null;
    }

    public Answers answersFor(Client client) {
        return overrides == null ? Answers.NONE : overrides.getOrDefault(client.id(), Answers.NONE);
    }

    /** The whole size of a value whose changes are deltas, or {@link EventSink#NO_BITS} if none was given. */
    public int totalBits(ActorType.Property property) {
        ValueDetails details = detailsOf(property);
        return details == null ? EventSink.NO_BITS : details.totalBits();
    }

    /** What an initial bunch pays for a value, since it has no earlier one to send a delta against (L5). */
    public int wholeValueBits(ActorType.Property property, int changeBits) {
        int totalBits = totalBits(property);
        return totalBits != EventSink.NO_BITS ? totalBits : changeBits;
    }

    /** The ids of the actors that a value refers to, of which some may since have been destroyed. */
    public LongList refs(ActorType.Property property) {
        ValueDetails details = detailsOf(property);
        return details == null ? EventSink.NO_REFS : details.refs();
    }

    /** Keeps what a {@code change} says beyond its size and value. */
    public void change(String property, int totalBits, LongList refs) {
        if (totalBits != EventSink.NO_BITS || !refs.isEmpty()) {
            if (detailsByProperty == null) {
                detailsByProperty = new Int2ObjectOpenHashMap<>(1);
            }
            detailsByProperty.computeIfAbsent(type.property(property).index(), index -> new ValueDetails());
        }
        ValueDetails details = detailsByProperty == null ? null : detailsOf(type.property(property));
        if (details != null) {
            details.change(totalBits, refs);
        }
    }

    /** The actor's side of FlushNetDormancy: DORM_Initial ends for good (D8). */
    public void leaveInitialDormancy() {
        if (dormancy == Dormancy.INITIAL) {
            dormancy = Dormancy.DORMANT_ALL;
        }
    }

    public void move(double x, double y, double z) {
        moveTo(x, y, z);
        hasOwnPosition = true;
        followsParent = false;
    }

    public void tearOff() {
        tornOff = true;
    }

    public void override(Client client, GameOverride override) {
        Answers answers = answersFor(client).edited(override);
        if (overrides == null) {
            overrides = new Long2ObjectOpenHashMap<>();
        }
        overrides.put(client.id(), answers);
    }

    /** Level names ignore case. */
    @Nullable
    String levelKey() {
        return levelKey;
    }

    void setTraits(Traits traits) {
        this.traits = traits;
    }

    void setDormancy(Dormancy wanted) {
        boolean tooLateForInitial = wanted == Dormancy.INITIAL && dormancy != Dormancy.INITIAL;
        dormancy = tooLateForInitial ? Dormancy.DORMANT_ALL : wanted;
    }

    void setOwner(@Nullable Actor owner) {
        this.owner = owner;
        if (owner != null) {
            owner.hasOwned = true;
        }
    }

    void setInstigator(@Nullable Actor instigator) {
        this.instigator = instigator;
    }

    void markViewed() {
        hasBeenViewed = true;
    }

    void setControlledBy(@Nullable Client client) {
        controlledBy = client;
    }

    /** It follows a new parent until its own next move, and stays where it was when detached (Z13). */
    void attachTo(@Nullable Actor newParent) {
        if (newParent == parent) {
            return;
        }
        stayPut();
        if (parent != null && parent.children != null) {
            parent.children.remove(this);
        }
        parent = newParent;
        followsParent = newParent != null;
        if (newParent != null) {
            if (newParent.children == null) {
                newParent.children = new LinkedHashSet<>();
            }
            newParent.children.add(this);
        }
    }

    void destroy() {
        if (children != null) {
            List.copyOf(children).forEach(child -> child.attachTo(null));
        }
        // Asked first, since an actor that leaves an unseen parent would take its owner's place.
        Point last = position();
        if (last != null) {
            move(last.x(), last.y(), last.z());
        }
        attachTo(null);
        destroyed = true;
        children = null;
        overrides = null;
    }

    private @Nullable ValueDetails detailsOf(ActorType.Property property) {
        return detailsByProperty == null ? null : detailsByProperty.get(property.index());
    }

    private void stayPut() {
        Point followed = followsParent && parent != null ? parent.position() : null;
        if (followed != null) {
            move(followed.x(), followed.y(), followed.z());
        }
        positionUnknown = hasUnseenRoot();
    }

    /** What follows an unseen actor is in an unseen place too. */
    private boolean hasUnseenRoot() {
        return positionUnknown || (followsParent && parent != null && parent.hasUnseenRoot());
    }

    /** The farthest actor up the chain of attachments that has a position of its own counts. */
    private @Nullable Point borrowedPosition() {
        Point found = null;
        for (Actor link = this; link != null; link = link.followsParent ? link.parent : null) {
            Actor standIn = link.positionUnknown && !link.hasOwnPosition ? link.owner() : null;
            if (standIn != null) {
                boolean endsThere = !link.followsParent && standIn.hasOwnPosition && !standIn.followsParent;
                return endsThere ? standIn : searchForPosition(new HashSet<>());
            }
            found = link.hasOwnPosition ? link : found;
        }
        return found;
    }

    /** The general case, where an unseen actor tries its parent and then its owner, and the two may form a ring. */
    private @Nullable Point searchForPosition(Set<Actor> asked) {
        if (asked.size() == MAX_HOPS || !asked.add(this)) {
            return null;
        }
        Point followed = followsParent && parent != null ? parent.searchForPosition(asked) : null;
        if (followed != null || hasOwnPosition) {
            return followed != null ? followed : this;
        }
        Actor standIn = positionUnknown ? owner() : null;
        return standIn != null ? standIn.searchForPosition(asked) : null;
    }

    private static @Nullable Actor alive(@Nullable Actor actor) {
        return actor == null || actor.destroyed ? null : actor;
    }

    @Override
    public String toString() {
        return name != null ? name : type.name() + " " + id;
    }
}
