package dev.repscope.replication;

import dev.repscope.event.Dormancy;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The net driver's record of one actor: its properties, and where to find its channels. */
public final class NetActor {
    /** Whether an actor can enter the consider list at all (C1, C3). */
    public enum Status {
        ACTIVE,
        DESTROYED,
        NOT_REPLICATED,
        /** A startup actor in DORM_Initial. */
        INITIALLY_DORMANT,
        DORMANT_ON_EVERY_CONNECTION
    }

    private static final PropertyState[] NO_PROPERTIES = {};
    private static final int[] NO_ROWS = {};

    private final Actor actor;
    private final boolean traced;

    /** Given by {@link Seats}. */
    int seat = Seats.NONE;

    /** Only those that an event has touched, in that order: most of a large class never leaves its defaults. */
    private PropertyState[] properties = NO_PROPERTIES;

    /** By connection slot, the row of its channel there. */
    private int[] rows = NO_ROWS;

    private int dormantConnections;

    NetActor(Actor actor, boolean traced) {
        this.actor = actor;
        this.traced = traced;
    }

    public Actor actor() {
        return actor;
    }

    /** The properties that an event has touched. The others are at their defaults everywhere. */
    public List<PropertyState> properties() {
        return List.of(properties);
    }

    /** A view that stays on the pair. Null until the connection has had something to do with this actor. */
    public @Nullable Channel channelOn(Connection connection) {
        int row = rowOn(connection);
        return row == ChannelRows.NONE ? null : connection.newView().moveTo(row);
    }

    /** On how many open connections it is dormant. */
    public int dormantConnections() {
        return dormantConnections;
    }

    Status status(int openConnections) {
        if (actor.isDestroyed()) {
            return Status.DESTROYED;
        }
        if (!actor.isReplicated()) {
            return Status.NOT_REPLICATED;
        }
        if (actor.isPlaced() && actor.dormancy() == Dormancy.INITIAL) {
            return Status.INITIALLY_DORMANT;
        }
        boolean asleep = dormantConnections > 0 && dormantConnections == openConnections;
        return asleep ? Status.DORMANT_ON_EVERY_CONNECTION : Status.ACTIVE;
    }

    /** Whether a client may keep it without being told of its changes, as it does one placed or dormant (X9, D11). */
    boolean mayBeKept() {
        return actor.isPlaced() || actor.dormancy().isDormantState();
    }

    boolean isTraced() {
        return traced;
    }

    /** The row of its first property, which leads to the others. */
    int firstPropertyRow() {
        return properties.length == 0 ? PropertyTable.NONE : properties[0].row();
    }

    /** Null until an event has touched the property. */
    @Nullable
    PropertyState stateOf(ActorType.Property property) {
        for (PropertyState state : properties) {
            if (state.property().index() == property.index()) {
                return state;
            }
        }
        return null;
    }

    PropertyState addState(ActorType.Property property, PropertyTable table) {
        int slot = properties.length;
        properties = Arrays.copyOf(properties, slot + 1);
        properties[slot] = table.add(property, slot == 0 ? null : properties[slot - 1]);
        return properties[slot];
    }

    boolean hasChannels() {
        return rows.length > 0;
    }

    int rowOn(Connection connection) {
        return connection.slot() < rows.length && connection.isOpen() ? rows[connection.slot()] : ChannelRows.NONE;
    }

    /** Must come before the turns, in which each connection then writes its own slot only. */
    void makeRoomForSlots(int slots) {
        int known = rows.length;
        if (known < slots) {
            rows = Arrays.copyOf(rows, slots);
            Arrays.fill(rows, known, slots, ChannelRows.NONE);
        }
    }

    void setRow(Connection connection, int row) {
        rows[connection.slot()] = row;
    }

    void countDormantConnections(int change) {
        dormantConnections += change;
    }

    /** A destroyed actor is kept for the rest of the match, so it lets go of all that it can. */
    void discard() {
        for (PropertyState state : properties) {
            state.discard();
        }
        properties = NO_PROPERTIES;
        rows = NO_ROWS;
    }

    @Override
    public String toString() {
        return actor.toString();
    }
}
