package dev.repscope.replication.channel;

import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.longs.LongArrays;
import org.jspecify.annotations.Nullable;

/** Adds up a bunch's blocks: one for the actor and one for each component that has something to say (W7). */
final class Blocks {
    private long actorBodyBits;
    private long[] componentBodyBits = {};
    private int lastComponent;
    private int propertyLists;

    /** All properties come before any call. */
    void addProperty(ActorType.@Nullable Component component, int bits) {
        boolean first = add(component, bits) == bits;
        if (first) {
            add(component, BunchBits.PROPERTY_LIST);
            propertyLists++;
        }
    }

    void addCall(ActorType.@Nullable Component component, int bits) {
        add(component, bits);
    }

    /** What the blocks cost besides their properties and calls. Starts afresh. */
    long takeFramingBits() {
        long bits = (long) propertyLists * BunchBits.PROPERTY_LIST + BunchBits.blockHeader(false, actorBodyBits);
        for (; lastComponent > 0; lastComponent--) {
            bits += BunchBits.blockHeader(true, componentBodyBits[lastComponent]);
            componentBodyBits[lastComponent] = 0;
        }
        actorBodyBits = 0;
        propertyLists = 0;
        return bits;
    }

    /** Returns the size of the block's body so far. */
    private long add(ActorType.@Nullable Component component, int bits) {
        if (component == null) {
            actorBodyBits += bits;
            return actorBodyBits;
        }
        componentBodyBits = LongArrays.grow(componentBodyBits, component.object() + 1);
        lastComponent = Math.max(lastComponent, component.object());
        componentBodyBits[component.object()] += bits;
        return componentBodyBits[component.object()];
    }
}
