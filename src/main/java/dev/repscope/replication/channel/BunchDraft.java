package dev.repscope.replication.channel;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Bunch;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A message whose bits a system is adding up, and afterwards its record in a batch. It is used again for the next. */
public abstract class BunchDraft implements Bunch {
    private final ActorTable actors;
    private Kind kind = Kind.UPDATE;
    private int actorSlot;
    private int row;

    /** The actor of a destruction info, which has left the actor table. */
    private @Nullable Actor destroyed;

    public long headerBits;
    public int spawnBits;
    public int exportBits;
    public long framingBits;
    public long propertyBits;
    public long rpcBits;
    public long interpolatedBits;

    protected BunchDraft(ActorTable actors) {
        this.actors = actors;
    }

    public void begin(Kind newKind, int newActorSlot, int newRow) {
        // It is nearly always the same kind, and storing a reference dirties memory that other threads use.
        if (kind != newKind) {
            kind = newKind;
        }
        actorSlot = newActorSlot;
        row = newRow;
        headerBits = 0;
        spawnBits = 0;
        exportBits = 0;
        framingBits = 0;
        propertyBits = 0;
        rpcBits = 0;
        interpolatedBits = 0;
    }

    public final void beginDestructionInfo(Actor actor) {
        destroyed = actor;
        begin(Kind.DESTRUCTION_INFO, -1, ChannelRows.NONE);
    }

    /** False for a destruction info, which has neither a slot nor a row. */
    public final boolean hasPair() {
        return kind != Kind.DESTRUCTION_INFO;
    }

    @Override
    public final int actorSlot() {
        return actorSlot;
    }

    public final int row() {
        return row;
    }

    /** These bits of its properties, with all its headers if it carries nothing else. */
    final long withOverhead(long bits) {
        return bits > 0 && bits == propertyBits + rpcBits ? totalBits() : bits;
    }

    @Override
    public final Kind kind() {
        return kind;
    }

    @Override
    public final Actor actor() {
        return hasPair() ? actors.actor(actorSlot) : Objects.requireNonNull(destroyed);
    }

    @Override
    public final ActorType type() {
        return hasPair() ? actors.type(actorSlot) : actor().type();
    }

    @Override
    public final Traits traits() {
        return hasPair() ? actors.traits(actorSlot) : actor().traits();
    }

    @Override
    public final boolean isPositionUnknown() {
        return hasPair() ? actors.isPositionUnknown(actorSlot) : actor().isPositionUnknown();
    }

    @Override
    public final long headerBits() {
        return headerBits;
    }

    @Override
    public final int spawnBits() {
        return spawnBits;
    }

    @Override
    public final int exportBits() {
        return exportBits;
    }

    @Override
    public final long framingBits() {
        return framingBits;
    }

    @Override
    public final long propertyBits() {
        return propertyBits;
    }

    @Override
    public final long rpcBits() {
        return rpcBits;
    }

    @Override
    public final long totalBits() {
        return headerBits + spawnBits + exportBits + framingBits + propertyBits + rpcBits;
    }

    @Override
    public final long interpolatedBits() {
        return withOverhead(interpolatedBits);
    }
}
