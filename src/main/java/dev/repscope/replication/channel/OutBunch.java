package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Channel;

/** FOutBunch: a bunch on an actor channel. */
final class OutBunch extends BunchDraft {
    private final OutBatch batch;
    boolean fromEvaluation;
    boolean reliable;
    boolean closes;

    /** Of the properties that go only because a NAK marked them (K12). */
    long repairBits;

    OutBunch(OutBatch batch, ActorTable actors) {
        super(actors);
        this.batch = batch;
    }

    @Override
    public void begin(Kind kind, int actorSlot, int row) {
        super.begin(kind, actorSlot, row);
        fromEvaluation = false;
        reliable = kind != Kind.UPDATE;
        closes = kind == Kind.CLOSE || kind == Kind.DESTRUCTION_INFO;
        repairBits = 0;
    }

    boolean opens() {
        return kind() == Kind.INITIAL || kind() == Kind.DESTRUCTION_INFO;
    }

    long payloadBits() {
        return spawnBits + framingBits + propertyBits + rpcBits;
    }

    /** An export travels as a piece of its own (W9, W11). */
    int pieces() {
        long payload = payloadBits();
        int content = payload <= BunchBits.MAX_PAYLOAD ? 1 : (int) ((payload - 1) / BunchBits.PIECE_PAYLOAD + 1);
        return exportBits > 0 ? content + 1 : content;
    }

    @Override
    public boolean isFromEvaluation() {
        return fromEvaluation;
    }

    @Override
    public Channel channel() {
        return batch.channelAt(row());
    }

    @Override
    public boolean isReliable() {
        return reliable;
    }
}
