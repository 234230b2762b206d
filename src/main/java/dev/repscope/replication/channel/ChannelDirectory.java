package dev.repscope.replication.channel;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each actor, the row of its channel on each connection, and on how many connections it is dormant. */
public final class ChannelDirectory {
    private static final int[] NO_ROWS = {};

    private int[][] rowsByActorSlot = {};
    private int[] dormantConnections = {};

    /** By connection slot, the tables with changes that the others have yet to hear of. */
    private @Nullable ChannelTable[] changedTables = {};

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

    public boolean mayHaveChannels(Actor actor) {
        return rowsByActorSlot[actor.slot()].length > 0;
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
        for (int slot = 0; slot < changedTables.length; slot++) {
            ChannelTable table = changedTables[slot];
            if (table != null) {
                changedTables[slot] = null;
                table.publishChanges();
            }
        }
    }

    void addConnection(int connectionSlot) {
        changedTables = ObjectArrays.grow(changedTables, connectionSlot + 1);
    }

    void noteChanges(ChannelTable table) {
        changedTables[table.connection().slot()] = table;
    }

    void countDormantConnections(int actorSlot, int change) {
        dormantConnections[actorSlot] += change;
    }
}
