package dev.repscope.replication.iris;

import dev.repscope.replication.channel.BunchBits;
import dev.repscope.world.Actor;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which paths one connection has been told: a startup actor's own, or a spawned actor's class's. Sizes are W11's. */
final class PathExports {
    private final boolean enabled;
    private final BitSet exportedTypes = new BitSet();

    PathExports(boolean enabled) {
        this.enabled = enabled;
    }

    /** What the pair's creation pays for its path. */
    int bitsFor(ReplicationInfo pair) {
        boolean exported = pair.actor().isPlaced()
                ? pair.is(ReplicationInfo.PATH_EXPORTED)
                : exportedTypes.get(pair.type().index());
        return !enabled || exported ? 0 : BunchBits.export(pair.actor());
    }

    int bitsFor(Destroys.Destroy destroy) {
        return enabled && destroy.namesPath() ? BunchBits.export(destroy.actor()) : 0;
    }

    void exported(ReplicationInfo pair) {
        set(pair.actor(), pair, true);
    }

    /** The creation that carried the path was lost, so the next one carries it again. */
    void forget(Actor actor, @Nullable ReplicationInfo pair) {
        set(actor, pair, false);
    }

    private void set(Actor actor, @Nullable ReplicationInfo pair, boolean exported) {
        if (!actor.isPlaced()) {
            exportedTypes.set(actor.type().index(), exported);
        } else if (pair != null) {
            pair.set(ReplicationInfo.PATH_EXPORTED, exported);
        }
    }
}
