package dev.repscope.replication.iris;

import dev.repscope.replication.index.ActiveActors;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import org.jspecify.annotations.Nullable;

/**
 * The owning client of each object that the count limiter serves. Nearly all of them can be dirty on every connection,
 * so their owner chains are walked once a tick and not in each turn.
 */
final class LimitedOwners {
    private final ActorTable actors;
    private final ActiveActors limited = new ActiveActors();
    private @Nullable Client[] ownersBySlot = {};

    LimitedOwners(ActorTable actors) {
        this.actors = actors;
    }

    void setLimited(int slot, boolean isLimited) {
        limited.set(slot, isLimited);
    }

    /** Must come before the turns. */
    void refresh() {
        int[] slots = limited.slots();
        ownersBySlot = ObjectArrays.grow(ownersBySlot, actors.size());
        for (int place = 0; place < limited.size(); place++) {
            ownersBySlot[slots[place]] = actors.actor(slots[place]).owningClient();
        }
    }

    @Nullable
    Client of(int slot) {
        return ownersBySlot[slot];
    }
}
