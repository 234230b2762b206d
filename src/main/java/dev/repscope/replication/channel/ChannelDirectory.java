package dev.repscope.replication.channel;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** For each actor, the row of its channel on each connection, and on how many connections it is dormant. */
public final class ChannelDirectory {
    private static final int[] NO_ROWS = {};

    private int[][] rowsByActorSlot = {};
    private int[] dormantConnections = {};

    // By connection slot.
    private ChannelTable[] tables = {};
    private boolean[] hasChanges = {};

    /** The actor starts with no channel. */
    public void add(Actor actor) {
        rowsByActorSlot = ObjectArrays.grow(rowsByActorSlot, actor.slot() + 1);
        dormantConnections = IntArrays.grow(dormantConnections, actor.slot() + 1);
        rowsByActorSlot[actor.slot()] = NO_ROWS;
    }

    /** Must come before the actor is given a channel, and before the turns, which each write their own cell only. */
    public void makeRoom(int actorSlot, int connectionSlots) {
        int known = rowsByActorSlot[actorSlot].length;
        if (known < connectionSlots) {
            rowsByActorSlot[actorSlot] = Arrays.copyOf(rowsByActorSlot[actorSlot], connectionSlots);
            Arrays.fill(rowsByActorSlot[actorSlot], known, connectionSlots, ChannelRows.NONE);
        }
    }

    /** Visits the actor's pair on each open connection that has one. Never called during turns. */
    public void forEachChannelOf(Actor actor, BiConsumer<ChannelTable, ActorChannel> visitor) {
        int[] rows = rowsByActorSlot[actor.slot()];
        for (int slot = 0; slot < rows.length; slot++) {
            if (rows[slot] != ChannelRows.NONE) {
                visitor.accept(tables[slot], tables[slot].at(rows[slot]));
            }
        }
    }

    public boolean anyChannelOf(int actorSlot, Predicate<ActorChannel> test) {
        int[] rows = rowsByActorSlot[actorSlot];
        for (int slot = 0; slot < rows.length; slot++) {
            if (rows[slot] != ChannelRows.NONE && test.test(tables[slot].at(rows[slot]))) {
                return true;
            }
        }
        return false;
    }

    public int dormantConnections(Actor actor) {
        return actor.isDestroyed() ? 0 : dormantConnections[actor.slot()];
    }

    /** {@link ChannelTable#NO_ROW} if there is none. */
    public int row(int actorSlot, int connectionSlot) {
        int[] rows = rowsByActorSlot[actorSlot];
        return connectionSlot < rows.length ? rows[connectionSlot] : ChannelRows.NONE;
    }

    public void setRow(int actorSlot, int connectionSlot, int row) {
        rowsByActorSlot[actorSlot][connectionSlot] = row;
    }

    /** Tells what all connections share about the channels that have changed. Never called during turns. */
    public void publishChanges() {
        for (int slot = 0; slot < hasChanges.length; slot++) {
            if (hasChanges[slot]) {
                hasChanges[slot] = false;
                tables[slot].publishChanges();
            }
        }
    }

    void add(ChannelTable table) {
        int slot = table.connection().slot();
        tables = ObjectArrays.grow(tables, slot + 1);
        hasChanges = BooleanArrays.grow(hasChanges, slot + 1);
        tables[slot] = table;
    }

    void noteChanges(int connectionSlot) {
        hasChanges[connectionSlot] = true;
    }

    void countDormantConnections(int actorSlot, int change) {
        dormantConnections[actorSlot] += change;
    }
}
