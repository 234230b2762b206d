package dev.repscope.replication.plain;

import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;

/** One replicated property of one actor, with its part of the shared snapshot (L4). */
final class Property {
    private static final Object DEFAULT_VALUE = new Object();

    final String name;

    /** Null for the actor's own. */
    final String component;

    final int handle;
    private final Condition declared;
    Condition assigned = Condition.NONE;
    boolean active = true;
    int bits;
    Integer totalBits;
    boolean everSeenToChange;
    private Object value = DEFAULT_VALUE;
    private Object snapshot = DEFAULT_VALUE;

    Property(String name, String component, int handle, Condition declared, int bits) {
        this.name = name;
        this.component = component;
        this.handle = handle;
        this.declared = declared;
        this.bits = bits;
    }

    Condition condition() {
        return declared == Condition.DYNAMIC ? assigned : declared;
    }

    void change(int newBits, long newValue) {
        bits = newBits == EventSink.NO_BITS ? bits : newBits;
        value = newValue == EventSink.NO_VALUE ? new Object() : Long.valueOf(newValue);
    }

    boolean differsFromSnapshot() {
        return !value.equals(snapshot);
    }

    void refreshSnapshot() {
        snapshot = value;
        everSeenToChange = true;
    }
}
