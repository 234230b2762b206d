package dev.repscope.replication.state;

import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What the inner loops need to know about the living actors, in arrays by {@link Actor#slot} so that it stays in the
 * cache. Every answer here is also the actor's own.
 */
public final class ActorTable {
    private static final int TIED = 1;
    private static final int VIEWED = 1 << 1;
    private static final int IN_STREAMING_LEVEL = 1 << 2;
    private static final int TORN_OFF = 1 << 3;
    private static final int DORMANT_STATE = 1 << 4;
    private static final int PLACED = 1 << 5;
    private static final int TRACED = 1 << 6;
    private static final int OVERRIDDEN = 1 << 7;
    private static final int OWNER_ONLY = 1 << 8;
    private static final int TEMPORARY = 1 << 9;
    private static final int POSITION_WORDS = 3;

    private final PropertyTable properties = new PropertyTable();
    private final IntArrayList viewedSlots = new IntArrayList();
    private final IntArrayList travelled = new IntArrayList();
    private int size;
    private boolean anyTraced;
    private boolean anyWatched;

    private Actor[] actors = {};
    private ActorType[] types = {};
    private Traits[] traits = {};
    private long[] ids = {};
    private int[] firstPropertyRows = {};
    private int[] movementRows = {};
    private double[] positions = {};
    private double[] lastChangeSeconds = {};
    private double[] recheckAtCm = {};
    private double[] watchedCm = {};
    private short[] flags = {};

    /** One more than the highest slot. */
    public int size() {
        return size;
    }

    public PropertyTable properties() {
        return properties;
    }

    public void add(Actor actor, boolean traced) {
        int slot = actor.slot();
        if (slot >= ids.length) {
            grow(slot + slot / 2 + 256);
        }
        size = Math.max(size, slot + 1);
        actors[slot] = actor;
        types[slot] = actor.type();
        ids[slot] = actor.id();
        firstPropertyRows[slot] = PropertyTable.NONE;
        movementRows[slot] = PropertyTable.NONE;
        lastChangeSeconds[slot] = Double.NEGATIVE_INFINITY;
        watchedCm[slot] = Double.POSITIVE_INFINITY;
        flags[slot] = (short) (traced ? TRACED : 0);
        anyTraced |= traced;
        refresh(actor);
    }

    /** Must follow every change to an actor but a move. */
    public void refresh(Actor actor) {
        int slot = actor.slot();
        traits[slot] = actor.traits();
        flags[slot] = (short) ((flags[slot] & (VIEWED | TRACED))
                | (actor.hasTies() ? TIED : 0)
                | (actor.level() != null ? IN_STREAMING_LEVEL : 0)
                | (actor.isTornOff() ? TORN_OFF : 0)
                | (actor.dormancy().isDormantState() ? DORMANT_STATE : 0)
                | (actor.hasOverrides() ? OVERRIDDEN : 0)
                | (actor.traits().onlyRelevantToOwner() ? OWNER_ONLY : 0)
                | (actor.traits().temporary() ? TEMPORARY : 0)
                | (actor.isPlaced() ? PLACED : 0));
        setPosition(slot, actor.x(), actor.y(), actor.z());
    }

    public void move(int slot, double x, double y, double z) {
        actors[slot].move(x, y, z);
        double stepCm = setPosition(slot, x, y, z);
        if (anyWatched) {
            watchedCm[slot] -= stepCm;
            if (watchedCm[slot] <= 0) {
                watchedCm[slot] = Double.POSITIVE_INFINITY;
                travelled.add(slot);
            }
        }
    }

    /**
     * The total camera travel at which an index must look at the actor again, less what the actor has itself moved since that
     * was set. If the nearest camera is 30 m outside its cull distance, no look is needed until they have moved 30 m between them.
     */
    public double recheckAtCm(int slot) {
        return recheckAtCm[slot];
    }

    public void setRecheckAtCm(int slot, double cameraTravelCm) {
        recheckAtCm[slot] = cameraTravelCm;
    }

    /** Lists the actor for {@link #drainTravelled} once it has travelled this much farther. */
    public void watchTravel(int slot, double distanceCm) {
        anyWatched = true;
        watchedCm[slot] = distanceCm;
    }

    public void drainTravelled(IntConsumer slots) {
        travelled.forEach(slots);
        travelled.clear();
    }

    /** One of its properties has taken a value. */
    public void noteChange(int slot, double nowSeconds) {
        lastChangeSeconds[slot] = nowSeconds;
    }

    public double lastChangeSeconds(int slot) {
        return lastChangeSeconds[slot];
    }

    /** Frees the properties of a destroyed actor. */
    public void remove(Actor actor) {
        for (int row = firstPropertyRows[actor.slot()]; row != PropertyTable.NONE; row = properties.next(row)) {
            properties.free(row);
        }
        firstPropertyRows[actor.slot()] = PropertyTable.NONE;
    }

    /** For this tick, the actor is some viewer's controller, its view target or what that stands on. */
    public void markViewed(Actor actor) {
        flags[actor.slot()] |= VIEWED;
        viewedSlots.add(actor.slot());
    }

    public void forEachViewed(IntConsumer slots) {
        viewedSlots.forEach(slots);
    }

    public void clearViewed() {
        for (int i = 0; i < viewedSlots.size(); i++) {
            flags[viewedSlots.getInt(i)] &= ~VIEWED;
        }
        viewedSlots.clear();
    }

    /**
     * False for most actors: those that are neither viewed nor {@linkplain Actor#hasTies tied} to anything. A rule
     * can judge them by their traits and coordinates, without a look at the actor.
     */
    public boolean hasTies(int slot) {
        return has(slot, TIED | VIEWED);
    }

    public boolean isPositionUnknown(int slot) {
        return has(slot, TIED) && actors[slot].isPositionUnknown();
    }

    public boolean isLevelLoaded(int slot, Client client) {
        return !has(slot, IN_STREAMING_LEVEL) || client.hasLevelOf(actors[slot]);
    }

    public boolean isPausedFor(int slot, Client client) {
        return has(slot, OVERRIDDEN) && actors[slot].answersFor(client).paused();
    }

    public boolean isTornOff(int slot) {
        return has(slot, TORN_OFF);
    }

    /** Whether its NetDormancy is other than DORM_Awake and DORM_Never. */
    public boolean hasDormantState(int slot) {
        return has(slot, DORMANT_STATE);
    }

    /** Whether a client may keep it without being told of its changes, as it does one placed or dormant (X9, D11). */
    public boolean isPlacedOrDormant(int slot) {
        return has(slot, PLACED | DORMANT_STATE);
    }

    public boolean isOwnerOnly(int slot) {
        return has(slot, OWNER_ONLY);
    }

    public boolean isTemporary(int slot) {
        return has(slot, TEMPORARY);
    }

    public boolean anyTraced() {
        return anyTraced;
    }

    public boolean isTraced(int slot) {
        return anyTraced && has(slot, TRACED);
    }

    public Actor actor(int slot) {
        return actors[slot];
    }

    public ActorType type(int slot) {
        return types[slot];
    }

    public Traits traits(int slot) {
        return traits[slot];
    }

    public long id(int slot) {
        return ids[slot];
    }

    public int compareIds(int slot, int otherSlot) {
        return Long.compare(ids[slot], ids[otherSlot]);
    }

    /** Coordinates are meaningful only for an actor without {@linkplain #hasTies ties}. */
    public double x(int slot) {
        return positions[POSITION_WORDS * slot];
    }

    public double y(int slot) {
        return positions[POSITION_WORDS * slot + 1];
    }

    public double z(int slot) {
        return positions[POSITION_WORDS * slot + 2];
    }

    /** The row of its first property, which {@link PropertyTable#next} leads on from. */
    public int firstPropertyRow(int slot) {
        return firstPropertyRows[slot];
    }

    /** Made if no event has touched the property yet: most of a large class never leaves its defaults. */
    public int propertyRow(int slot, ActorType.Property property) {
        int last = PropertyTable.NONE;
        for (int row = firstPropertyRows[slot]; row != PropertyTable.NONE; row = properties.next(row)) {
            if (properties.property(row).index() == property.index()) {
                return row;
            }
            last = row;
        }
        int added = properties.add(property, last);
        if (last == PropertyTable.NONE) {
            firstPropertyRows[slot] = added;
        }
        return added;
    }

    /** The row of ReplicatedMovement, or {@link PropertyTable#NONE} if the class has no such property. */
    public int movementRow(int slot) {
        if (movementRows[slot] == PropertyTable.NONE) {
            ActorType.Property movement = types[slot].movement();
            movementRows[slot] = movement == null ? PropertyTable.NONE : propertyRow(slot, movement);
        }
        return movementRows[slot];
    }

    public PropertyView view(int slot, int row) {
        return new PropertyView(this, actors[slot], row);
    }

    public List<PropertyState> propertiesOf(Actor actor) {
        List<PropertyState> states = new ArrayList<>();
        int first = actor.isDestroyed() ? PropertyTable.NONE : firstPropertyRows[actor.slot()];
        for (int row = first; row != PropertyTable.NONE; row = properties.next(row)) {
            states.add(view(actor.slot(), row));
        }
        return states;
    }

    /** Prefetches {@link #lastChangeSeconds}. The sum means nothing. */
    public long fetchChanges(int[] slots, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Double.doubleToRawLongBits(lastChangeSeconds[slots[i]]);
        }
        return sum;
    }

    /** Prefetches the actors' positions and first properties, and overwrites {@code slots} with their rows. */
    public long fetchForSending(int[] slots, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Double.doubleToRawLongBits(y(slots[i]));
            slots[i] = firstPropertyRows[slots[i]];
        }
        return sum + properties.fetch(slots, count);
    }

    @Nullable
    Client owningClient(int slot) {
        return has(slot, TIED) ? actors[slot].owningClient() : null;
    }

    private boolean has(int slot, int anyOfFlags) {
        return (flags[slot] & anyOfFlags) != 0;
    }

    /** Returns no less than the length of the step. */
    private double setPosition(int slot, double x, double y, double z) {
        int at = POSITION_WORDS * slot;
        double stepCm = Math.abs(x - positions[at]) + Math.abs(y - positions[at + 1]) + Math.abs(z - positions[at + 2]);
        recheckAtCm[slot] -= stepCm;
        positions[at] = x;
        positions[at + 1] = y;
        positions[at + 2] = z;
        return stepCm;
    }

    private void grow(int capacity) {
        actors = Arrays.copyOf(actors, capacity);
        types = Arrays.copyOf(types, capacity);
        traits = Arrays.copyOf(traits, capacity);
        ids = Arrays.copyOf(ids, capacity);
        firstPropertyRows = Arrays.copyOf(firstPropertyRows, capacity);
        movementRows = Arrays.copyOf(movementRows, capacity);
        positions = Arrays.copyOf(positions, POSITION_WORDS * capacity);
        lastChangeSeconds = Arrays.copyOf(lastChangeSeconds, capacity);
        recheckAtCm = Arrays.copyOf(recheckAtCm, capacity);
        watchedCm = Arrays.copyOf(watchedCm, capacity);
        flags = Arrays.copyOf(flags, capacity);
    }
}
