package dev.repscope.replication.channel;

import dev.repscope.traffic.SentProperty;
import dev.repscope.world.ActorType;

/** A property of a {@link BunchDraft}, and afterwards its record in a batch. It is used again for a later one. */
public abstract class PropertyDraft implements SentProperty {
    private final BatchDraft<?, ?> batch;
    private int bunchNumber;
    private int row;

    public int bits;
    public double waitedSeconds;
    public boolean delayedByLoss;

    protected PropertyDraft(BatchDraft<?, ?> batch) {
        this.batch = batch;
    }

    /** In the property table. */
    public final int row() {
        return row;
    }

    @Override
    public final BunchDraft bunch() {
        return batch.bunch(bunchNumber);
    }

    @Override
    public final ActorType.Property property() {
        return batch.actors().properties().property(row);
    }

    @Override
    public final int bits() {
        return bits;
    }

    @Override
    public final double waitedSeconds() {
        return waitedSeconds;
    }

    @Override
    public final boolean isDelayedByLoss() {
        return delayedByLoss;
    }

    final void begin(int newBunchNumber, int newRow) {
        bunchNumber = newBunchNumber;
        row = newRow;
        delayedByLoss = false;
    }
}
