package dev.repscope.replication;

import dev.repscope.event.Dormancy;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The net driver's record of one actor: its schedule, its properties and its channels. */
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
    private static final Channel[] NO_CHANNELS = {};
    private static final long[] NOBODY = {};

    private final Actor actor;
    private final boolean traced;

    /** Only those that an event has touched, in that order: most of a large class never leaves its defaults. */
    private PropertyState[] properties = NO_PROPERTIES;

    private @Nullable Channel[] channelsBySlot = NO_CHANNELS;

    /** A bit for each connection slot whose channel needs attention even when the actor is out of range. */
    private long[] watchers = NOBODY;

    private int dormantConnections;

    // Set during parallel turns, always to true, and acted on when all have had their turn (Z53).
    private boolean retryWanted;
    private boolean forceWanted;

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

    /** Null until the connection has had something to do with this actor. */
    public @Nullable Channel channelOn(Connection connection) {
        int slot = connection.slot();
        Channel channel = slot < channelsBySlot.length ? channelsBySlot[slot] : null;
        return connection.isOpen() ? channel : null;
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

    boolean isTraced() {
        return traced;
    }

    PropertyState[] propertyArray() {
        return properties;
    }

    PropertyState stateOf(ActorType.Property property) {
        for (PropertyState state : properties) {
            if (state.property().index() == property.index()) {
                return state;
            }
        }
        PropertyState state = new PropertyState(property, properties.length);
        properties = Arrays.copyOf(properties, properties.length + 1);
        properties[state.slot()] = state;
        return state;
    }

    void commitSnapshot() {
        for (PropertyState state : properties) {
            state.commit();
        }
    }

    /** Must come before the turns, in which each connection then writes its own slot only. */
    void makeRoomForSlots(int slots) {
        if (channelsBySlot.length < slots) {
            channelsBySlot = Arrays.copyOf(channelsBySlot, slots);
        }
    }

    void putChannel(int slot, @Nullable Channel channel) {
        channelsBySlot[slot] = channel;
    }

    long[] watchers() {
        return watchers;
    }

    /** Brings what all connections share up to date with one of them. Never called during turns. */
    void absorb(Channel channel) {
        dormantConnections += channel.takeDormancyChange();
        int slot = channel.connection().slot();
        int word = slot / Long.SIZE;
        if (word >= watchers.length) {
            watchers = Arrays.copyOf(watchers, word + 1);
        }
        watchers[word] = channel.needsWatching() ? watchers[word] | 1L << slot : watchers[word] & ~(1L << slot);
    }

    /** Applies {@code change} to every channel. Never called during turns. */
    void updateChannels(Consumer<Channel> change) {
        for (Channel channel : channelsBySlot) {
            if (channel != null) {
                change.accept(channel);
                absorb(channel);
            }
        }
    }

    /** A destroyed actor is kept for the rest of the match, so it lets go of all that it can. */
    void discard() {
        properties = NO_PROPERTIES;
        channelsBySlot = NO_CHANNELS;
        watchers = NOBODY;
    }

    void wantRetry() {
        // Reading first keeps a hundred connections from fighting over the cache line.
        if (!retryWanted) {
            retryWanted = true;
        }
    }

    void wantForcedUpdate() {
        forceWanted = true;
    }

    boolean takeRetry() {
        boolean wanted = retryWanted;
        retryWanted = false;
        return wanted;
    }

    boolean takeForcedUpdate() {
        boolean wanted = forceWanted;
        forceWanted = false;
        return wanted;
    }

    @Override
    public String toString() {
        return actor.toString();
    }
}
