package dev.repscope.replication;

import dev.repscope.world.ActorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds up a bunch's blocks: one for the actor and one for each component that has something to say (W7). */
final class Blocks {
    private long[] bodyBits = new long[1];
    private int lastObject;
    private int propertyLists;

    /** All properties come before any call. */
    void addProperty(ActorType.@Nullable Component component, int bits) {
        int object = objectOf(component);
        if (bodyBits[object] == 0) {
            bodyBits[object] = Wire.PROPERTY_LIST;
            propertyLists++;
        }
        bodyBits[object] += bits;
    }

    void addCall(ActorType.@Nullable Component component, int bits) {
        int object = objectOf(component);
        bodyBits[object] += bits;
    }

    /** What the blocks cost besides their properties and calls. Starts afresh. */
    long takeFramingBits() {
        long bits = (long) propertyLists * Wire.PROPERTY_LIST;
        for (int object = 0; object <= lastObject; object++) {
            if (bodyBits[object] > 0) {
                bits += Wire.blockHeader(object, bodyBits[object]);
                bodyBits[object] = 0;
            }
        }
        lastObject = 0;
        propertyLists = 0;
        return bits;
    }

    private int objectOf(ActorType.@Nullable Component component) {
        if (component == null) {
            return 0;
        }
        int object = component.object();
        if (object >= bodyBits.length) {
            bodyBits = Arrays.copyOf(bodyBits, object + 1);
        }
        lastObject = Math.max(lastObject, object);
        return object;
    }
}
