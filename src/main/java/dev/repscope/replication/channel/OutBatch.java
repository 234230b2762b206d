package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.Comparisons;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.PropertyState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's batch of what it sends on actor channels. */
public final class OutBatch extends BatchDraft<OutBunch, OutBatch.OutProperty> {
    /** A property in a bunch. */
    final class OutProperty extends PropertyDraft {
        int ordinal;
        int heldVersion;

        /** The channel's previous evaluation, or NaN if the wait would mean nothing. */
        double previousUpdateSeconds;

        private OutProperty() {
            super(OutBatch.this);
        }

        @Override
        public PropertyState state() {
            return actors().view(bunch().actorSlot(), row());
        }

        /** Whether this same value was sent before. */
        boolean isRepeat() {
            return heldVersion == table.version(row());
        }

        /** Math.max also passes on the NaN of a repeat, which has not waited. */
        double waitBeganSeconds() {
            return Math.max(table.outdatedSince(row(), heldVersion, previousUpdateSeconds), previousUpdateSeconds);
        }
    }

    private final PropertyTable table;
    private final Comparisons comparisons;
    private final Clock clock;
    private @Nullable ChannelTable reporting;

    public OutBatch(ActorTable actors, Clock clock) {
        super(actors);
        this.table = actors.properties();
        this.comparisons = new Comparisons(table);
        this.clock = clock;
    }

    /** What this thread's evaluations have compared. */
    public Comparisons comparisons() {
        return comparisons;
    }

    void report(ChannelTable channels) {
        if (channels.connection().isObserved()) {
            reporting = channels;
            workOutWaits();
        }
        reportTo(channels.connection().observer());
    }

    Channel channelAt(int row) {
        return Objects.requireNonNull(reporting).viewAt(row);
    }

    @Override
    protected OutBunch newBunch() {
        return new OutBunch(this, actors());
    }

    @Override
    protected OutProperty newProperty() {
        return new OutProperty();
    }

    /** Left to a loop of its own, in which the reads of old versions' times overlap. */
    private void workOutWaits() {
        for (int number = 0; number < propertyCount(); number++) {
            OutProperty sent = property(number);
            sent.waitedSeconds = clock.since(sent.waitBeganSeconds());
        }
    }
}
