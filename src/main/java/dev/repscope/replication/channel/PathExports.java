package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.objects.Object2LongLinkedOpenHashMap;
import java.util.BitSet;

/** Which paths one connection still has to be told: each goes with every mention until it is acknowledged (W11, K15). */
final class PathExports {
    private final NetConnection connection;
    private final boolean enabled;
    private final BitSet exportedTypes = new BitSet();

    /** By placed actor or by class, oldest first: the receipt of the packet that is to acknowledge the path. */
    private final Object2LongLinkedOpenHashMap<Object> firstCarriers = new Object2LongLinkedOpenHashMap<>();

    PathExports(NetConnection connection, Settings settings) {
        this.connection = connection;
        this.enabled = settings.exportPaths();
    }

    /** What the channel's opening pays for its path. */
    int bitsFor(ActorChannel channel) {
        return bitsFor(channel.actor(), wasExported(channel));
    }

    int bitsFor(Actor actor, boolean exportedBefore) {
        if (!enabled || (exportedBefore && connection.isAnswered(firstCarriers.getLong(pathOf(actor))))) {
            return 0;
        }
        return BunchBits.export(actor);
    }

    /** The channel's opening has carried its path, in the packet of this {@code receipt}. */
    void exported(ActorChannel channel, long receipt) {
        if (wasExported(channel)) {
            return;
        }
        if (channel.actor().isPlaced()) {
            channel.set(Flag.PATH_EXPORTED, true);
        } else {
            exportedTypes.set(channel.type().index());
        }
        while (!firstCarriers.isEmpty() && connection.isAnswered(firstCarriers.getLong(firstCarriers.firstKey()))) {
            firstCarriers.removeFirstLong();
        }
        firstCarriers.put(pathOf(channel.actor()), receipt);
    }

    /** After a NAK, the first carrier's resend is the next to carry the path. */
    void resent(Actor actor, long nakedReceipt, long receipt) {
        firstCarriers.replace(pathOf(actor), nakedReceipt, receipt);
    }

    private boolean wasExported(ActorChannel channel) {
        return channel.actor().isPlaced()
                ? channel.is(Flag.PATH_EXPORTED)
                : exportedTypes.get(channel.type().index());
    }

    private static Object pathOf(Actor actor) {
        return actor.isPlaced() ? actor : actor.type();
    }
}
