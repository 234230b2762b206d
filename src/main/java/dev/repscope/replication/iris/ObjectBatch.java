package dev.repscope.replication.iris;

import dev.repscope.replication.channel.BunchDraft;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Channel;

/** One object's batch, creation or destroy. */
final class ObjectBatch extends BunchDraft {
    private final WrittenBatches written;
    int propertyCount;
    boolean hasReliableCall;
    boolean rewrite;

    /** Of reliable calls that were lost before. They are reported apart, and are no part of the total (K25). */
    long resentCallBits;

    ObjectBatch(WrittenBatches written, ActorTable actors) {
        super(actors);
        this.written = written;
    }

    ObjectBatch begin(Kind kind, ReplicationInfo pair) {
        begin(kind, pair.actorSlot(), pair.row());
        return this;
    }

    @Override
    public void begin(Kind kind, int actorSlot, int row) {
        super.begin(kind, actorSlot, row);
        propertyCount = 0;
        hasReliableCall = false;
        rewrite = false;
        resentCallBits = 0;
    }

    /** All that it puts in a packet. */
    long wireBits() {
        return totalBits() + resentCallBits;
    }

    @Override
    public boolean isFromEvaluation() {
        return kind() == Kind.UPDATE || kind() == Kind.INITIAL;
    }

    @Override
    public boolean isRewrite() {
        return rewrite;
    }

    @Override
    public Channel channel() {
        return written.pairAt(row());
    }

    /** Whether something waits for its ack (I28). */
    @Override
    public boolean isReliable() {
        return kind() != Kind.UPDATE || hasReliableCall;
    }
}
