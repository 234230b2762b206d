package dev.repscope.replication;

import dev.repscope.event.Condition;
import dev.repscope.world.ActorType;

/** One property of one actor: a view of its row in {@link PropertyTable}. It is valid until the actor is destroyed. */
public final class PropertyState {
    private final PropertyTable table;
    private final ActorType.Property property;
    private final int slot;
    private int row;

    PropertyState(PropertyTable table, int row, ActorType.Property property, int slot) {
        this.table = table;
        this.row = row;
        this.property = property;
        this.slot = slot;
    }

    /** This alone outlives the actor. */
    public ActorType.Property property() {
        return property;
    }

    /** The declared condition, or the one that a COND_Dynamic property was given at run time. */
    public Condition condition() {
        return table.condition(row);
    }

    /** The custom active switch (L1). */
    public boolean isActive() {
        return table.isActive(row);
    }

    /** NaN while it is at its default. */
    public double firstChangeSeconds() {
        return table.firstChangeSeconds(row);
    }

    /** NaN while it is at its default. */
    public double lastChangeSeconds() {
        return table.lastChangeSeconds(row);
    }

    /** The version that a comparison would find now; 0 is the class default. */
    public int version() {
        return table.version(row);
    }

    double outdatedSince(int heldVersion, double otherwise) {
        return table.outdatedSince(row, heldVersion, otherwise);
    }

    /** Its place among the actor's properties that have a state. */
    int slot() {
        return slot;
    }

    int row() {
        return row;
    }

    /** Gives up the row, so that a late reader fails and does not get another actor's figures. */
    void discard() {
        table.free(row);
        row = PropertyTable.NONE;
    }
}
