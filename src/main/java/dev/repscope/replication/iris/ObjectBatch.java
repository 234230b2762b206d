package dev.repscope.replication.iris;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One object's batch, creation or destroy: first as a draft, and afterwards as its record in {@link WrittenBatches}. */
final class ObjectBatch implements Bunch {
    private final WrittenBatches written;
    private final ActorTable actors;
    private Kind kind = Kind.UPDATE;
    private int actorSlot;
    private int row;

    /** The actor of a destruction info, which has left the actor table. */
    private @Nullable Actor destroyed;

    int propertyCount;
    boolean hasReliableCall;
    boolean rewrite;
    long headerBits;
    int spawnBits;
    int exportBits;
    long framingBits;
    long propertyBits;
    long rpcBits;
    long interpolatedBits;

    /** Of reliable calls that were lost before. They are reported apart, and are no part of the total (K25). */
    long resentCallBits;

    ObjectBatch(WrittenBatches written, ActorTable actors) {
        this.written = written;
        this.actors = actors;
    }

    ObjectBatch begin(Kind newKind, ReplicationInfo pair) {
        actorSlot = pair.actorSlot();
        row = pair.row();
        return clear(newKind);
    }

    /** The destroy of an actor that no longer has a pair. */
    ObjectBatch beginDestructionInfo(Actor actor) {
        destroyed = actor;
        return clear(Kind.DESTRUCTION_INFO);
    }

    int row() {
        return row;
    }

    int actorSlot() {
        return actorSlot;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public boolean isFromEvaluation() {
        return kind == Kind.UPDATE || kind == Kind.INITIAL;
    }

    @Override
    public boolean isRewrite() {
        return rewrite;
    }

    @Override
    public Actor actor() {
        return hasPair() ? actors.actor(actorSlot) : Objects.requireNonNull(destroyed);
    }

    @Override
    public ActorType type() {
        return hasPair() ? actors.type(actorSlot) : actor().type();
    }

    @Override
    public Traits traits() {
        return hasPair() ? actors.traits(actorSlot) : actor().traits();
    }

    @Override
    public boolean isPositionUnknown() {
        return hasPair() ? actors.isPositionUnknown(actorSlot) : actor().isPositionUnknown();
    }

    @Override
    public Channel channel() {
        return written.pairAt(row);
    }

    /** Whether something waits for its ack (I28). */
    @Override
    public boolean isReliable() {
        return kind != Kind.UPDATE || hasReliableCall;
    }

    @Override
    public long headerBits() {
        return headerBits;
    }

    @Override
    public int spawnBits() {
        return spawnBits;
    }

    @Override
    public int exportBits() {
        return exportBits;
    }

    @Override
    public long framingBits() {
        return framingBits;
    }

    @Override
    public long propertyBits() {
        return propertyBits;
    }

    @Override
    public long rpcBits() {
        return rpcBits;
    }

    @Override
    public long totalBits() {
        return headerBits + spawnBits + exportBits + framingBits + propertyBits + rpcBits;
    }

    @Override
    public long interpolatedBits() {
        boolean nothingElse = interpolatedBits > 0 && interpolatedBits == propertyBits + rpcBits;
        return nothingElse ? totalBits() : interpolatedBits;
    }

    /** All that it puts in a packet. */
    long wireBits() {
        return totalBits() + resentCallBits;
    }

    boolean hasPair() {
        return kind != Kind.DESTRUCTION_INFO;
    }

    private ObjectBatch clear(Kind newKind) {
        // It is nearly always the same kind, and storing a reference dirties memory that other threads use.
        if (kind != newKind) {
            kind = newKind;
        }
        propertyCount = 0;
        hasReliableCall = false;
        rewrite = false;
        headerBits = 0;
        spawnBits = 0;
        exportBits = 0;
        framingBits = 0;
        propertyBits = 0;
        rpcBits = 0;
        interpolatedBits = 0;
        resentCallBits = 0;
        return this;
    }
}
