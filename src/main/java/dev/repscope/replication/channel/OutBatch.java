package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.Comparisons;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The batch that one thread is filling, whichever connection it serves, so that it stays in the cache. A bunch and its
 * properties are drafted at the end, and count once they are {@linkplain #commit committed}.
 */
public final class OutBatch implements Batch {
    /** A property in a bunch. */
    final class OutProperty implements SentProperty {
        private int bunchNumber;
        private double waitedSeconds;
        int row;
        int ordinal;
        int bits;
        int heldVersion;
        /** The channel's previous evaluation, or NaN if the wait would mean nothing. */
        double previousUpdateSeconds;

        @Override
        public Bunch bunch() {
            return bunches[bunchNumber];
        }

        @Override
        public ActorType.Property property() {
            return table.property(row);
        }

        @Override
        public PropertyState state() {
            return actors.view(bunches[bunchNumber].actorSlot(), row);
        }

        @Override
        public int bits() {
            return bits;
        }

        @Override
        public double waitedSeconds() {
            return waitedSeconds;
        }

        /** Whether this same value was sent before. */
        boolean isRepeat() {
            return heldVersion == table.version(row);
        }

        /** Math.max also passes on the NaN of a repeat, which has not waited. */
        double waitBeganSeconds() {
            return Math.max(table.outdatedSince(row, heldVersion, previousUpdateSeconds), previousUpdateSeconds);
        }
    }

    private final ActorTable actors;
    private final PropertyTable table;
    private final Comparisons comparisons;
    private final Clock clock;
    private final BitSet delayedByLoss = new BitSet();
    private @Nullable ChannelTable reporting;
    private int[] evaluatedSlots = new int[64];
    private OutBunch[] bunches = {};
    private OutProperty[] properties = {};
    private int evaluationCount;
    private int bunchCount;
    private int propertyCount;

    public OutBatch(ActorTable actors, Clock clock) {
        this.actors = actors;
        this.table = actors.properties();
        this.comparisons = new Comparisons(table);
        this.clock = clock;
    }

    /** What this thread's evaluations have compared. */
    public Comparisons comparisons() {
        return comparisons;
    }

    @Override
    public int evaluationCount() {
        return evaluationCount;
    }

    @Override
    public Actor evaluatedActor(int number) {
        return actors.actor(evaluatedSlots[number]);
    }

    @Override
    public ActorType evaluatedType(int number) {
        return actors.type(evaluatedSlots[number]);
    }

    @Override
    public int bunchCount() {
        return bunchCount;
    }

    @Override
    public Bunch bunch(int number) {
        return bunches[number];
    }

    @Override
    public int propertyCount() {
        return propertyCount;
    }

    @Override
    public SentProperty property(int number) {
        return properties[number];
    }

    @Override
    public boolean isDelayedByLoss(int propertyNumber) {
        return delayedByLoss.get(propertyNumber);
    }

    void addEvaluation(int actorSlot) {
        if (evaluationCount == evaluatedSlots.length) {
            evaluatedSlots = Arrays.copyOf(evaluatedSlots, 2 * evaluationCount);
        }
        evaluatedSlots[evaluationCount++] = actorSlot;
    }

    OutBunch draftBunch() {
        if (bunchCount == bunches.length) {
            bunches = grown(bunches, () -> new OutBunch(this, actors));
        }
        return bunches[bunchCount];
    }

    /** The draft's properties are numbered from 0, and must first be asked for in that order. */
    OutProperty draftProperty(int number) {
        if (propertyCount + number == properties.length) {
            properties = grown(properties, OutProperty::new);
        }
        return properties[propertyCount + number];
    }

    void markDelayedByLoss(int draftNumber) {
        delayedByLoss.set(propertyCount + draftNumber);
    }

    void commit(int draftedProperties) {
        for (int end = propertyCount + draftedProperties; propertyCount < end; propertyCount++) {
            properties[propertyCount].bunchNumber = bunchCount;
        }
        bunchCount++;
    }

    /** Tells the connection's observer, and starts afresh. */
    void report(ChannelTable channels) {
        if (evaluationCount + bunchCount > 0) {
            if (channels.connection().isObserved()) {
                reporting = channels;
                workOutWaits();
                channels.connection().observer().sent(this);
            }
            evaluationCount = 0;
            bunchCount = 0;
            propertyCount = 0;
            delayedByLoss.clear();
        }
    }

    Channel channelAt(int row) {
        return Objects.requireNonNull(reporting).viewAt(row);
    }

    /** Left to a loop of its own, in which the reads of old versions' times overlap. */
    private void workOutWaits() {
        for (int number = 0; number < propertyCount; number++) {
            OutProperty sent = properties[number];
            sent.waitedSeconds = clock.since(sent.waitBeganSeconds());
        }
    }

    private static <T> T[] grown(T[] pool, Supplier<T> create) {
        T[] larger = Arrays.copyOf(pool, 2 * pool.length + 64);
        Arrays.setAll(larger, number -> number < pool.length ? pool[number] : create.get());
        return larger;
    }
}
