package dev.repscope.world;

import dev.repscope.event.EventSink;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;

/** What only some changes say of a property's value: its whole size, and the actors that it refers to. */
final class ValueDetails {
    private final LongList refs = new LongArrayList();
    private int totalBits = EventSink.NO_BITS;

    int totalBits() {
        return totalBits;
    }

    LongList refs() {
        return refs;
    }

    /** The size holds until another is given. The references are those of the new value alone. */
    void change(int newTotalBits, LongList newRefs) {
        totalBits = newTotalBits == EventSink.NO_BITS ? totalBits : newTotalBits;
        refs.clear();
        refs.addAll(newRefs);
    }
}
