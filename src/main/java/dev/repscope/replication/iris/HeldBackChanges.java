package dev.repscope.replication.iris;

import dev.repscope.event.Role;
import dev.repscope.replication.index.ActiveActors;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Watches the objects of which a condition has kept a change from some connection. An owner-only property is held back
 * from nearly everyone for good, so their clean pairs are asked again only when something that conditions read changes.
 */
final class HeldBackChanges {

    /** All that conditions read (L1), but for which connection is asking. */
    private record Inputs(@Nullable Client owner, Role role, boolean repPhysics, long conditionEdits) {}

    private final ActorTable actors;
    private final ActiveActors watched = new ActiveActors();

    // By actor slot.
    private boolean[] noted = {};
    private boolean[] changed = {};
    private @Nullable Inputs[] inputs = {};

    HeldBackChanges(ActorTable actors) {
        this.actors = actors;
    }

    /** Must follow an actor's spawn, and its end. */
    void reset(int slot) {
        if (slot >= noted.length) {
            noted = BooleanArrays.grow(noted, slot + 1);
            changed = Arrays.copyOf(changed, noted.length);
            inputs = Arrays.copyOf(inputs, noted.length);
        }
        noted[slot] = false;
        changed[slot] = false;
        inputs[slot] = null;
        watched.set(slot, false);
    }

    /** Safe in parallel turns, which all write the same thing and never read it for a decision. */
    void note(int slot) {
        if (!noted[slot]) {
            noted[slot] = true;
        }
    }

    /** Must come before the polls of every tick, since an input may change and change back between two of them. */
    void watch() {
        int[] slots = watched.slots();
        for (int place = 0; place < watched.size(); place++) {
            compareInputs(slots[place]);
        }
    }

    /** For a poll: whether something that was held back may have been let through since the one before. */
    boolean takeChange(int slot) {
        if (!noted[slot]) {
            return false;
        }
        if (inputs[slot] == null) {
            watched.set(slot, true);
            compareInputs(slot);
        }
        boolean result = changed[slot];
        changed[slot] = false;
        return result;
    }

    private void compareInputs(int slot) {
        Actor actor = actors.actor(slot);
        Inputs now = new Inputs(
                actor.owningClient(),
                actor.remoteRole(),
                actor.traits().repPhysics(),
                actors.properties().conditionEdits());
        if (!now.equals(inputs[slot])) {
            inputs[slot] = now;
            changed[slot] = true;
        }
    }
}
