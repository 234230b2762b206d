package dev.repscope.replication.channel;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** How one connection learns that an actor is destroyed: by a close, or else by a destruction info (D12, D13, W12). */
public final class DestructionInfos {
    private record Info(Actor destroyed, boolean pathExported) {}

    private final ChannelTable channels;
    private final boolean exportPaths;
    /** By actor id, which breaks their ties. */
    private final TreeMap<Long, Info> waiting = new TreeMap<>();

    public DestructionInfos(ChannelTable channels, Settings settings) {
        this.channels = channels;
        this.exportPaths = settings.exportPaths();
    }

    public void actorDestroyed(Actor actor) {
        ActorChannel pair = channels.find(actor.slot());
        if (pair != null && pair.isOpen()) {
            channels.close(pair, CloseReason.DESTROYED);
        } else if (actor.isPlaced() || (pair != null && pair.hasBeenDormant())) {
            waiting.put(actor.id(), new Info(actor, pair != null && pair.is(Flag.PATH_EXPORTED)));
        }
        if (pair != null) {
            channels.release(pair, Miss.CHANNEL_CLOSED);
        }
    }

    /** For a late joiner, which loads the actor with the map. */
    public void addStartupActor(Actor destroyed) {
        waiting.put(destroyed.id(), new Info(destroyed, false));
    }

    /** The actors that the client has yet to be told about, by ascending id. */
    public List<Actor> waiting() {
        return waiting.isEmpty()
                ? List.of()
                : waiting.values().stream().map(Info::destroyed).toList();
    }

    /** It goes whatever the budget, unless the client has yet to load its level (X2). */
    public void send(Actor destroyed) {
        int index = channels.connection().client().hasLevelOf(destroyed) ? channels.takeIndex() : ChannelIndices.NONE;
        if (index == ChannelIndices.NONE) {
            return;
        }
        Info info = Objects.requireNonNull(waiting.remove(destroyed.id()));
        OutBunch bunch = channels.bunches().batch().draftBunch().beginDestructionInfo(destroyed);
        bunch.spawnBits = BunchBits.GUID;
        if (exportPaths && destroyed.isPlaced() && !info.pathExported()) {
            bunch.exportBits = BunchBits.STARTUP_ACTOR_EXPORT;
        }
        channels.bunches().sendWithoutChannel(bunch, index);
        channels.giveBack(index);
    }
}
