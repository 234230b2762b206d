package dev.repscope.replication;

import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run of evaluations on one connection. Each was empty, or sent an unreliable update in a bunch of its own. */
public final class Evaluations {
    /** An evaluation that sent something, with the sizes of a {@link Bunch}. */
    public static final class Update {
        private int row;
        private int emptiesBefore;
        int seat;
        int headerBits;
        int framingBits;
        int propertyBits;
        int interpolatedBits;

        private Update() {}

        public int headerBits() {
            return headerBits;
        }

        public int framingBits() {
            return framingBits;
        }

        public int propertyBits() {
            return propertyBits;
        }

        public int totalBits() {
            return headerBits + framingBits + propertyBits;
        }

        public int interpolatedBits() {
            return interpolatedBits == propertyBits ? totalBits() : interpolatedBits;
        }
    }

    /** One property in an update, with the figures of {@link ConnectionObserver#propertySent}. */
    public static final class Sent {
        private int update;
        int row;
        int slot;
        int bits;
        int heldVersion;
        double lastUpdateSeconds;
        double waitedSeconds;

        private Sent() {}

        public int bits() {
            return bits;
        }

        public double waitedSeconds() {
            return waitedSeconds;
        }
    }

    private final Seats seats;
    private final PropertyTable table;
    private @Nullable Connection connection;
    private int[] emptySeats = {};
    private Update[] updates = {};
    private Sent[] properties = {};
    private int emptyCount;
    private int updateCount;
    private int propertyCount;
    private int draftsEnd;

    Evaluations(Seats seats, PropertyTable table) {
        this.seats = seats;
        this.table = table;
    }

    public int emptyCount() {
        return emptyCount;
    }

    public ActorType typeOfEmpty(int number) {
        return seats.type(emptySeats[number]);
    }

    public int updateCount() {
        return updateCount;
    }

    public Update update(int number) {
        return updates[number];
    }

    /** How many properties all the updates hold. */
    public int propertyCount() {
        return propertyCount;
    }

    public Sent property(int number) {
        return properties[number];
    }

    public Update updateOf(Sent sent) {
        return updates[sent.update];
    }

    /** As it stands after the run. The questions below are much cheaper to ask here than there. */
    public Channel channelOf(Update update) {
        return Objects.requireNonNull(connection).newView().moveTo(update.row);
    }

    public ActorType typeOf(Update update) {
        return seats.type(update.seat);
    }

    public Traits traitsOf(Update update) {
        return seats.traits(update.seat);
    }

    public boolean isPositionUnknown(Update update) {
        return seats.isPositionUnknown(update.seat);
    }

    public ActorType.Property propertyOf(Sent sent) {
        return table.property(sent.row);
    }

    public PropertyState stateOf(Sent sent) {
        return table.state(sent.row);
    }

    void begin(Connection on, int mostEvaluations) {
        connection = on;
        if (mostEvaluations > updates.length) {
            updates = grown(updates, mostEvaluations, Update::new);
            emptySeats = new int[updates.length];
        }
        emptyCount = 0;
        updateCount = 0;
        propertyCount = 0;
    }

    boolean isEmpty() {
        return emptyCount + updateCount == 0;
    }

    void addEmpty(Channel channel) {
        emptySeats[emptyCount++] = channel.seat();
    }

    void dropDrafts() {
        draftsEnd = propertyCount;
    }

    /** A property that counts only if {@link #addUpdate} follows. */
    Sent draft(int row, int slot) {
        if (draftsEnd == properties.length) {
            properties = grown(properties, draftsEnd, Sent::new);
        }
        Sent sent = properties[draftsEnd++];
        sent.update = updateCount;
        sent.row = row;
        sent.slot = slot;
        sent.bits = table.wireBits(row);
        return sent;
    }

    Update addUpdate(Channel channel) {
        Update update = updates[updateCount++];
        update.row = channel.row();
        update.seat = channel.seat();
        update.emptiesBefore = emptyCount;
        propertyCount = draftsEnd;
        return update;
    }

    /** In the order in which they happened. */
    void tellOneByOne(ConnectionObserver observer) {
        Bunch bunch = new Bunch();
        int empties = 0;
        int next = 0;
        for (int number = 0; number < updateCount; number++) {
            Update update = updates[number];
            tellOfEmpties(empties, update.emptiesBefore, observer);
            empties = update.emptiesBefore;
            Channel channel = channelOf(update);
            for (; next < propertyCount && properties[next].update == number; next++) {
                Sent sent = properties[next];
                observer.propertySent(channel, stateOf(sent), sent.bits, sent.waitedSeconds);
            }
            bunch.begin(Bunch.Kind.UPDATE, channel);
            bunch.headerBits = update.headerBits;
            bunch.framingBits = update.framingBits;
            bunch.propertyBits = update.propertyBits;
            bunch.interpolatedBits = update.interpolatedBits;
            observer.bunchSent(bunch);
            observer.evaluated(channel, true);
        }
        tellOfEmpties(empties, emptyCount, observer);
    }

    private void tellOfEmpties(int from, int to, ConnectionObserver observer) {
        for (int number = from; number < to; number++) {
            Channel channel = seats.netActor(emptySeats[number]).channelOn(Objects.requireNonNull(connection));
            observer.evaluated(Objects.requireNonNull(channel), false);
        }
    }

    private static <T> T[] grown(T[] pool, int wanted, Supplier<T> create) {
        T[] larger = Arrays.copyOf(pool, wanted + wanted / 2 + 64);
        Arrays.setAll(larger, number -> number < pool.length ? pool[number] : create.get());
        return larger;
    }
}
