package dev.repscope.replication.channel;

import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** How one connection learns that an actor is destroyed: by a close, or else by a destruction info (D12, D13, W12). */
public final class DestructionInfos {
    /** What a client is still to be sent about a destroyed actor. */
    public enum Owed {
        NOTHING,
        INFO,
        /** It has never been told the path of this startup actor. */
        INFO_WITH_PATH
    }

    private record Info(Actor destroyed, Owed owed) {}

    private final ChannelTable channels;
    /** By actor id, which breaks their ties. */
    private final TreeMap<Long, Info> waiting = new TreeMap<>();

    public DestructionInfos(ChannelTable channels) {
        this.channels = channels;
    }

    public void actorDestroyed(Actor actor) {
        Owed owed = release(actor);
        if (owed != Owed.NOTHING) {
            waiting.put(actor.id(), new Info(actor, owed));
        }
    }

    /** Closes and lets go of the pair. A system that calls this itself keeps what is owed, and {@link #write}s it. */
    public Owed release(Actor destroyed) {
        ActorChannel pair = channels.find(destroyed.slot());
        Owed owed = Owed.NOTHING;
        if (pair != null && pair.isOpen()) {
            channels.close(pair, CloseReason.DESTROYED);
        } else if (destroyed.isPlaced()) {
            owed = pair != null && pair.is(Flag.PATH_EXPORTED) ? Owed.INFO : Owed.INFO_WITH_PATH;
        } else if (pair != null && pair.hasBeenDormant()) {
            owed = Owed.INFO;
        }
        if (pair != null) {
            channels.release(pair, Miss.CHANNEL_CLOSED);
        }
        return owed;
    }

    /** For a late joiner, which loads the actor with the map. */
    public void addStartupActor(Actor destroyed) {
        waiting.put(destroyed.id(), new Info(destroyed, Owed.INFO_WITH_PATH));
    }

    /** The actors that the client has yet to be told about, by ascending id. */
    public List<Actor> waiting() {
        return waiting.isEmpty()
                ? List.of()
                : waiting.values().stream().map(Info::destroyed).toList();
    }

    /** Sends one that is {@link #waiting}, if it can go. */
    public void send(Actor destroyed) {
        if (write(destroyed, Objects.requireNonNull(waiting.get(destroyed.id())).owed())) {
            waiting.remove(destroyed.id());
        }
    }

    /** It goes whatever the budget. False if the client has yet to load its level (X2), or no index is free. */
    public boolean write(Actor destroyed, Owed owed) {
        int index = channels.connection().client().hasLevelOf(destroyed) ? channels.takeIndex() : ChannelIndices.NONE;
        if (index == ChannelIndices.NONE) {
            return false;
        }
        OutBunch bunch = channels.bunches().batch().draftBunch();
        bunch.beginDestructionInfo(destroyed);
        bunch.spawnBits = BunchBits.GUID;
        if (destroyed.isPlaced()) {
            bunch.exportBits = channels.bunches().exports().bitsFor(destroyed, owed != Owed.INFO_WITH_PATH);
        }
        channels.bunches().sendWithoutChannel(bunch, index);
        channels.indices().giveBack(index);
        return true;
    }
}
