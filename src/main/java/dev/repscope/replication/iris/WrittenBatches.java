package dev.repscope.replication.iris;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one thread has written and has yet to report, whichever connection it serves. A batch and its properties are
 * drafted at the end, and count once they are {@linkplain #commit committed}.
 */
final class WrittenBatches implements Batch {

    /** A property in a batch. */
    final class WrittenProperty implements SentProperty {
        private int batchNumber;
        int row;
        int bits;
        double waitedSeconds;

        /** This very value was sent before, and lost (K24). */
        boolean repeat;

        boolean delayedByLoss;

        @Override
        public ObjectBatch bunch() {
            return batches.get(batchNumber);
        }

        @Override
        public ActorType.Property property() {
            return actors.properties().property(row);
        }

        @Override
        public PropertyState state() {
            return polled.view(bunch().actorSlot(), row);
        }

        @Override
        public int bits() {
            return bits;
        }

        @Override
        public double waitedSeconds() {
            return waitedSeconds;
        }
    }

    private final ActorTable actors;
    private final PolledState polled;
    private final IntArrayList evaluatedSlots = new IntArrayList();
    private final List<ObjectBatch> batches = new ArrayList<>();
    private final List<WrittenProperty> properties = new ArrayList<>();
    private @Nullable ReplicationInfos reporting;
    private int batchCount;
    private int propertyCount;

    WrittenBatches(NetObjects objects) {
        this.actors = objects.actors();
        this.polled = objects.polled();
    }

    @Override
    public int evaluationCount() {
        return evaluatedSlots.size();
    }

    @Override
    public Actor evaluatedActor(int number) {
        return actors.actor(evaluatedSlots.getInt(number));
    }

    @Override
    public ActorType evaluatedType(int number) {
        return actors.type(evaluatedSlots.getInt(number));
    }

    @Override
    public int bunchCount() {
        return batchCount;
    }

    @Override
    public Bunch bunch(int number) {
        return batches.get(number);
    }

    @Override
    public int propertyCount() {
        return propertyCount;
    }

    @Override
    public SentProperty property(int number) {
        return properties.get(number);
    }

    @Override
    public boolean isDelayedByLoss(int propertyNumber) {
        return properties.get(propertyNumber).delayedByLoss;
    }

    void addEvaluation(int actorSlot) {
        evaluatedSlots.add(actorSlot);
    }

    ObjectBatch draft() {
        if (batchCount == batches.size()) {
            batches.add(new ObjectBatch(this, actors));
        }
        return batches.get(batchCount);
    }

    /** The draft's properties are numbered from 0, and must first be asked for in that order. */
    WrittenProperty draftProperty(int number) {
        if (propertyCount + number == properties.size()) {
            properties.add(new WrittenProperty());
        }
        WrittenProperty drafted = properties.get(propertyCount + number);
        drafted.batchNumber = batchCount;
        return drafted;
    }

    /** Anything but an update is reported at once, while its pair is as it found it. */
    void commit(ObjectBatch draft, ReplicationInfos pairs) {
        propertyCount += draft.propertyCount;
        batchCount++;
        if (draft.kind() != Bunch.Kind.UPDATE) {
            report(pairs);
        }
    }

    /** Tells the connection's observer, and starts afresh. */
    void report(ReplicationInfos pairs) {
        if (evaluationCount() + batchCount > 0) {
            reporting = pairs;
            pairs.connection().observer().sent(this);
            evaluatedSlots.clear();
            batchCount = 0;
            propertyCount = 0;
        }
    }

    Channel pairAt(int row) {
        return Objects.requireNonNull(reporting).at(row);
    }
}
