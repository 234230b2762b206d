package dev.repscope.replication.iris;

import dev.repscope.replication.channel.BatchDraft;
import dev.repscope.replication.channel.PropertyDraft;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.PropertyState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The objects' batches that one thread has written and has yet to report. To observers, each is a bunch. */
final class WrittenBatches extends BatchDraft<ObjectBatch, WrittenBatches.WrittenProperty> {
    /** A property in an object's batch. */
    final class WrittenProperty extends PropertyDraft {
        /** This very value was sent before, and lost (K24). */
        boolean repeat;

        private WrittenProperty() {
            super(WrittenBatches.this);
        }

        @Override
        public PropertyState state() {
            return polled.view(bunch().actorSlot(), row());
        }
    }

    private final PolledState polled;
    private @Nullable ReplicationInfos reporting;

    WrittenBatches(NetObjects objects) {
        super(objects.actors());
        this.polled = objects.polled();
    }

    /** Anything but an update is reported at once, while its pair is as it found it. */
    void commit(ObjectBatch draft, ReplicationInfos pairs) {
        commit(draft.propertyCount);
        if (draft.kind() != Bunch.Kind.UPDATE) {
            report(pairs);
        }
    }

    void report(ReplicationInfos pairs) {
        reporting = pairs;
        reportTo(pairs.connection().observer());
    }

    Channel pairAt(int row) {
        return Objects.requireNonNull(reporting).at(row);
    }

    @Override
    protected ObjectBatch newBunch() {
        return new ObjectBatch(this, actors());
    }

    @Override
    protected WrittenProperty newProperty() {
        return new WrittenProperty();
    }
}
