package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * What the inner loops need to know about actors, copied side by side into arrays so that it stays in the cache. An
 * actor takes a seat when it first has anything to do, and keeps it. An index, not a rule: every answer here is also
 * the actor's own.
 */
final class Seats {
    static final int NONE = -1;

    private static final int ENTANGLED = 1;
    private static final int ANCHOR = 1 << 1;
    private static final int IN_STREAMING_LEVEL = 1 << 2;
    private static final int TORN_OFF = 1 << 3;
    private static final int MAY_SLEEP = 1 << 4;
    private static final int TRACED = 1 << 5;
    private static final int OWNER_ONLY_OR_TEMPORARY = 1 << 6;
    private static final int REFRESHED = 1 << 7;

    private final Relevancy relevancy;
    private final IntArrayList anchors = new IntArrayList();
    private final IntArrayList seatsByActorIndex = new IntArrayList();
    private int size;
    private boolean anyTraced;
    private NetActor[] netActors = {};
    private Actor[] actors = {};
    private ActorType[] types = {};
    private Traits[] traits = {};
    private int[] firstPropertyRows = {};
    private int[] movementRows = {};
    private long[] ids = {};
    private double[] positions = {};
    private double[] restsUntilCm = {};
    private byte[] flags = {};

    Seats(Relevancy relevancy) {
        this.relevancy = relevancy;
    }

    int size() {
        return size;
    }

    /** The actor's seat, which it takes now if it has none. Never called during turns. */
    int of(NetActor netActor) {
        if (netActor.seat == NONE) {
            if (size == ids.length) {
                grow(Math.max(256, size + size / 2));
            }
            netActor.seat = size++;
            while (seatsByActorIndex.size() <= netActor.actor().index()) {
                seatsByActorIndex.add(NONE);
            }
            seatsByActorIndex.set(netActor.actor().index(), netActor.seat);
            netActors[netActor.seat] = netActor;
            actors[netActor.seat] = netActor.actor();
            types[netActor.seat] = netActor.actor().type();
            ids[netActor.seat] = netActor.actor().id();
            anyTraced |= netActor.isTraced();
            refresh(netActor);
        }
        return netActor.seat;
    }

    /** {@link #NONE} if the actor with this {@link Actor#index} has no seat. */
    int find(int actorIndex) {
        return actorIndex < seatsByActorIndex.size() ? seatsByActorIndex.getInt(actorIndex) : NONE;
    }

    /** Must follow every event on an actor but a move, and its becoming a controller. */
    void refresh(NetActor netActor) {
        int seat = netActor.seat;
        if (seat == NONE) {
            return;
        }
        Actor actor = netActor.actor();
        traits[seat] = actor.traits();
        firstPropertyRows[seat] = netActor.firstPropertyRow();
        movementRows[seat] = plainMovementRowOf(netActor);
        flags[seat] = (byte) ((flags[seat] & ANCHOR)
                | REFRESHED
                | (standsAlone(actor) ? 0 : ENTANGLED)
                | (actor.level() != null ? IN_STREAMING_LEVEL : 0)
                | (actor.isTornOff() ? TORN_OFF : 0)
                | (actor.dormancy().isDormantState() ? MAY_SLEEP : 0)
                | (actor.traits().onlyRelevantToOwner() || actor.traits().temporary() ? OWNER_ONLY_OR_TEMPORARY : 0)
                | (netActor.isTraced() ? TRACED : 0));
        moved(seat, actor.x(), actor.y(), actor.z());
        endRest(seat);
    }

    void moved(int seat, double x, double y, double z) {
        restsUntilCm[seat] -= Math.abs(x - x(seat)) + Math.abs(y - y(seat)) + Math.abs(z - z(seat));
        positions[3 * seat] = x;
        positions[3 * seat + 1] = y;
        positions[3 * seat + 2] = z;
    }

    /** A loner needs no routing until the {@link Odometer} shows this, which its own moves bring nearer. */
    double restsUntilCm(int seat) {
        return restsUntilCm[seat];
    }

    void restUntil(int seat, double travelledCm) {
        restsUntilCm[seat] = travelledCm;
    }

    void endRest(int seat) {
        restsUntilCm[seat] = 0;
    }

    /** For this tick, the actor is some viewer's controller, its view target or what that stands on. */
    void anchor(Actor actor) {
        int seat = find(actor.index());
        if (seat != NONE) {
            flags[seat] |= ANCHOR;
            anchors.add(seat);
        }
    }

    void clearAnchors() {
        for (int i = 0; i < anchors.size(); i++) {
            flags[anchors.getInt(i)] &= ~ANCHOR;
        }
        anchors.clear();
    }

    /** Whether its position alone decides its relevancy and its priority factor, for every viewer. */
    boolean isLoner(int seat) {
        return (flags[seat] & (ENTANGLED | ANCHOR)) == 0;
    }

    /** Whether {@link #refresh} has run for it since this was last asked. */
    boolean takeRefresh(int seat) {
        if ((flags[seat] & REFRESHED) == 0) {
            return false;
        }
        flags[seat] &= (byte) ~REFRESHED;
        return true;
    }

    boolean isPositionUnknown(int seat) {
        return !isLoner(seat) && actors[seat].isPositionUnknown();
    }

    boolean isInStreamingLevel(int seat) {
        return (flags[seat] & IN_STREAMING_LEVEL) != 0;
    }

    /** Whether processing has no rule for it but its relevancy. */
    boolean isOrdinary(int seat) {
        return (flags[seat] & (IN_STREAMING_LEVEL | TORN_OFF)) == 0;
    }

    boolean isTornOff(int seat) {
        return (flags[seat] & TORN_OFF) != 0;
    }

    boolean maySleep(int seat) {
        return (flags[seat] & MAY_SLEEP) != 0;
    }

    /** Whether gathering has no rule for it once its channel is open. */
    boolean isAlwaysGathered(int seat) {
        return (flags[seat] & (MAY_SLEEP | OWNER_ONLY_OR_TEMPORARY)) == 0;
    }

    boolean anyTraced() {
        return anyTraced;
    }

    boolean isTraced(int seat) {
        return (flags[seat] & TRACED) != 0;
    }

    NetActor netActor(int seat) {
        return netActors[seat];
    }

    Actor actor(int seat) {
        return actors[seat];
    }

    ActorType type(int seat) {
        return types[seat];
    }

    Traits traits(int seat) {
        return traits[seat];
    }

    int firstPropertyRow(int seat) {
        return firstPropertyRows[seat];
    }

    /** The row of ReplicatedMovement if a move changes that and concerns nothing else, or {@link PropertyTable#NONE}. */
    int plainMovementRow(int seat) {
        return movementRows[seat];
    }

    long id(int seat) {
        return ids[seat];
    }

    int compareIds(int seat, int otherSeat) {
        return Long.compare(ids[seat], ids[otherSeat]);
    }

    /** In a range of seats by ascending id, the first place whose id is not below that of {@code seat}. */
    int placeAmong(int[] sorted, int from, int to, int seat) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ids[sorted[middle]] < ids[seat]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Coordinates are meaningful for a loner only. */
    double x(int seat) {
        return positions[3 * seat];
    }

    double y(int seat) {
        return positions[3 * seat + 1];
    }

    double z(int seat) {
        return positions[3 * seat + 2];
    }

    private static int plainMovementRowOf(NetActor netActor) {
        ActorType.Property movement = netActor.actor().type().movement();
        PropertyState state = movement == null || netActor.mayBeKept() ? null : netActor.stateOf(movement);
        return state == null ? PropertyTable.NONE : state.row();
    }

    private boolean standsAlone(Actor actor) {
        Actor instigator = actor.instigator();
        return actor.owner() == null
                && actor.owningClient() == null
                && actor.parent() == null
                && (instigator == null || instigator == actor)
                && actor.position() == actor
                && !actor.hasOverrides()
                && !actor.traits().hidden()
                && !actor.traits().playerController()
                && relevancy.ruleForStrangers(actor) == null;
    }

    private void grow(int capacity) {
        netActors = Arrays.copyOf(netActors, capacity);
        actors = Arrays.copyOf(actors, capacity);
        types = Arrays.copyOf(types, capacity);
        traits = Arrays.copyOf(traits, capacity);
        firstPropertyRows = Arrays.copyOf(firstPropertyRows, capacity);
        movementRows = Arrays.copyOf(movementRows, capacity);
        ids = Arrays.copyOf(ids, capacity);
        positions = Arrays.copyOf(positions, 3 * capacity);
        restsUntilCm = Arrays.copyOf(restsUntilCm, capacity);
        flags = Arrays.copyOf(flags, capacity);
    }
}
