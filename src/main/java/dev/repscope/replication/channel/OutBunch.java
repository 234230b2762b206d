package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** FOutBunch: a bunch that is being written, and afterwards its record in an {@link OutBatch}. */
final class OutBunch implements Bunch {
    private static final int NO_SLOT = -1;

    private final OutBatch batch;
    private final ActorTable actors;
    private Kind kind = Kind.UPDATE;
    private int actorSlot;
    private int channelRow;
    /** The actor of a destruction info, which has left the actor table. */
    private @Nullable Actor destroyed;

    boolean fromEvaluation;
    boolean reliable;
    boolean closes;
    long headerBits;
    int spawnBits;
    int exportBits;
    long framingBits;
    long propertyBits;
    long rpcBits;
    long interpolatedBits;

    /** Of the properties that go only because a NAK marked them (K12). */
    long repairBits;

    OutBunch(OutBatch batch, ActorTable actors) {
        this.batch = batch;
        this.actors = actors;
    }

    OutBunch begin(Kind newKind, int newActorSlot, int newChannelRow) {
        // It is nearly always the same kind, and storing a reference dirties memory that other threads use.
        if (kind != newKind) {
            kind = newKind;
        }
        actorSlot = newActorSlot;
        channelRow = newChannelRow;
        fromEvaluation = false;
        reliable = newKind != Kind.UPDATE;
        closes = newKind == Kind.CLOSE || newKind == Kind.DESTRUCTION_INFO;
        headerBits = 0;
        spawnBits = 0;
        exportBits = 0;
        framingBits = 0;
        propertyBits = 0;
        rpcBits = 0;
        interpolatedBits = 0;
        repairBits = 0;
        return this;
    }

    OutBunch beginDestructionInfo(Actor actor) {
        destroyed = actor;
        return begin(Kind.DESTRUCTION_INFO, NO_SLOT, ChannelRows.NONE);
    }

    int actorSlot() {
        return actorSlot;
    }

    boolean opens() {
        return kind == Kind.INITIAL || kind == Kind.DESTRUCTION_INFO;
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
    public Kind kind() {
        return kind;
    }

    @Override
    public boolean isFromEvaluation() {
        return fromEvaluation;
    }

    @Override
    public Actor actor() {
        return actorSlot == NO_SLOT ? Objects.requireNonNull(destroyed) : actors.actor(actorSlot);
    }

    @Override
    public ActorType type() {
        return actorSlot == NO_SLOT ? actor().type() : actors.type(actorSlot);
    }

    @Override
    public Traits traits() {
        return actorSlot == NO_SLOT ? actor().traits() : actors.traits(actorSlot);
    }

    @Override
    public boolean isPositionUnknown() {
        return actorSlot == NO_SLOT ? actor().isPositionUnknown() : actors.isPositionUnknown(actorSlot);
    }

    @Override
    public Channel channel() {
        return batch.channelAt(channelRow);
    }

    @Override
    public boolean isReliable() {
        return reliable;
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
        return headerBits + exportBits + payloadBits();
    }

    @Override
    public long interpolatedBits() {
        return withOverhead(interpolatedBits);
    }

    /** Some properties' bits, or the whole bunch's if it holds nothing else. */
    long withOverhead(long bits) {
        return bits > 0 && bits == propertyBits + rpcBits ? totalBits() : bits;
    }
}
