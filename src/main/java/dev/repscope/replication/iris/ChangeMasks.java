package dev.repscope.replication.iris;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.Conditions;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Which polled changes one connection is owed (I3, I7). A pair keeps no mask as such: a property is in it while the
 * polled version is not the one that the client holds, and the conditions allow it.
 */
final class ChangeMasks {
    private final Client client;
    private final ReplicationInfos pairs;
    private final ActorTable actors;
    private final PropertyTable properties;
    private final PolledState polled;
    private final HeldBackChanges heldBack;
    private final ChangedObjects changed;
    private final IntArrayList resumedSlots = new IntArrayList();

    ChangeMasks(ReplicationInfos pairs, NetObjects objects) {
        this.client = pairs.connection().client();
        this.pairs = pairs;
        this.actors = objects.actors();
        this.properties = actors.properties();
        this.polled = objects.polled();
        this.heldBack = objects.heldBack();
        this.changed = objects.polling().changed();
    }

    /** The object is back in scope, and the next {@link #update} is to look for what it missed. */
    void resumed(int slot) {
        resumedSlots.add(slot);
    }

    /** Marks as dirty the clean pairs in scope that this tick's polls gave something to send. */
    void update() {
        IntArrayList words = changed.wordsInUse();
        for (int i = 0; i < words.size(); i++) {
            int word = words.getInt(i);
            long inScope = changed.word(word) & pairs.inScope().word(word);
            for (long left = inScope == 0 ? 0 : inScope & ~pairs.dirty().word(word); left != 0; left &= left - 1) {
                int slot = SlotSet.firstOf(word, left);
                if (changed.isSurelyOwedTo(slot, client) || isOwedAnything(slot)) {
                    pairs.dirty().append(slot);
                }
            }
        }
        pairs.dirty().link();
        while (!resumedSlots.isEmpty()) {
            int slot = resumedSlots.popInt();
            if (pairs.inScope().contains(slot) && !pairs.dirty().contains(slot) && isOwedAnything(slot)) {
                pairs.dirty().add(slot);
            }
        }
    }

    /** The row of the first property that the pair is owed, or {@link PropertyTable#NONE}. */
    int firstOwed(ReplicationInfo pair) {
        return owedFrom(pair, actors.firstPropertyRow(pair.actorSlot()));
    }

    int nextOwed(ReplicationInfo pair, int row) {
        return owedFrom(pair, properties.next(row));
    }

    private boolean isOwedAnything(int slot) {
        return firstOwed(pairs.at(pairs.rowOf(slot))) != PropertyTable.NONE;
    }

    /** A creation is owed every value that differs from its default. */
    private int owedFrom(ReplicationInfo pair, int firstRow) {
        boolean initial = pair.needsCreation();
        for (int row = firstRow; row != PropertyTable.NONE; row = properties.next(row)) {
            int ordinal = properties.ordinal(row);
            if (initial ? polled.version(row) != 0 : !pair.holds(ordinal, polled.version(row))) {
                if (isPermitted(pair.actorSlot(), row, initial)) {
                    return row;
                }
                pair.markHeldBack(ordinal);
                heldBack.note(pair.actorSlot());
            }
        }
        return PropertyTable.NONE;
    }

    /** L3, L8. */
    private boolean isPermitted(int slot, int row, boolean initial) {
        return properties.isActive(row)
                && Conditions.permits(properties.component(row), actors, slot, client, initial)
                && Conditions.permits(properties.condition(row), actors, slot, client, initial);
    }
}
