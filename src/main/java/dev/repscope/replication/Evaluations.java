package dev.repscope.replication;

import dev.repscope.world.ActorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import dev.repscope.world.Traits;
import java.util.function.Supplier;
/** A run of evaluations on one connection, in order. Each sent nothing, or an unreliable update in a bunch of its own. */
public final class Evaluations {
    /** One X6 evaluation. Its sizes are those of a {@link Bunch}, and mean something only if it {@link #sent}. */
    public static final class Evaluation {
        private int row;
        private int seat;
        private int propertiesEnd;
        int headerBits;
        int framingBits;
        int propertyBits;
        int interpolatedBits;

        private Evaluation() {}

        public boolean sent() {
            return propertyBits > 0;
        }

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
        int evaluation;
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
    private Evaluation[] evaluations = {};
    private Sent[] properties = {};
    private @Nullable Connection connection;
    private int size;
    private int propertyCount;

    Evaluations(Seats seats, PropertyTable table) {
        this.seats = seats;
        this.table = table;
    }

    public int size() {
        return size;
    }

    public Evaluation get(int number) {
        return evaluations[number];
    }

    /** How many properties all of them sent. */
    public int propertyCount() {
        return propertyCount;
    }

    public Sent property(int number) {
        return properties[number];
    }

    public Evaluation evaluationOf(Sent sent) {
        return evaluations[sent.evaluation];
    }

    /** As it stands after the evaluation. The questions below are much cheaper to ask here than there. */
    public Channel channelOf(Evaluation evaluation) {
        return Objects.requireNonNull(connection).newView().moveTo(evaluation.row);
    }

    public ActorType typeOf(Evaluation evaluation) {
        return seats.type(evaluation.seat);
    }

    public Traits traitsOf(Evaluation evaluation) {
        return seats.traits(evaluation.seat);
    }

    public boolean isPositionUnknown(Evaluation evaluation) {
        return seats.isPositionUnknown(evaluation.seat);
    }

    public ActorType.Property propertyOf(Sent sent) {
        return table.property(sent.row);
    }

    public PropertyState stateOf(Sent sent) {
        return table.state(sent.row);
    }

    /** A place for a property, which counts only once an evaluation that ends after it is added. */
    Sent draftProperty(int number) {
        if (number == properties.length) {
            properties = grown(properties, Sent::new);
        }
        return properties[number];
    }

    Evaluation add(Channel channel, int propertiesEnd) {
        if (size == evaluations.length) {
            evaluations = grown(evaluations, Evaluation::new);
        }
        Evaluation evaluation = evaluations[size++];
        evaluation.row = channel.row();
        evaluation.seat = channel.seat();
        evaluation.propertiesEnd = propertiesEnd;
        propertyCount = propertiesEnd;
        return evaluation;
    }

    /** Tells the connection's observer, and starts a new run. */
    void report(ConnectionDriver driver) {
        connection = driver.connection;
        driver.observer.evaluated(this);
        size = 0;
        propertyCount = 0;
    }

    void tellOneByOne(ConnectionObserver observer) {
        Bunch bunch = new Bunch();
        int next = 0;
        for (int number = 0; number < size; number++) {
            Evaluation evaluation = evaluations[number];
            Channel channel = channelOf(evaluation);
            for (; next < evaluation.propertiesEnd; next++) {
                Sent sent = properties[next];
                observer.propertySent(channel, stateOf(sent), sent.bits, sent.waitedSeconds);
            }
            if (evaluation.sent()) {
                bunch.begin(Bunch.Kind.UPDATE, channel);
                bunch.headerBits = evaluation.headerBits;
                bunch.framingBits = evaluation.framingBits;
                bunch.propertyBits = evaluation.propertyBits;
                bunch.interpolatedBits = evaluation.interpolatedBits;
                observer.bunchSent(bunch);
            }
            observer.evaluated(channel, evaluation.sent());
        }
    }

    private static <T> T[] grown(T[] pool, Supplier<T> create) {
        T[] larger = Arrays.copyOf(pool, 2 * pool.length + 256);
        Arrays.setAll(larger, number -> number < pool.length ? pool[number] : create.get());
        return larger;
    }
}
