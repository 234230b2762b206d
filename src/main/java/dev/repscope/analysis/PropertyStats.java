package dev.repscope.analysis;

import dev.repscope.world.ActorType;

/** What one property of one class cost. */
public final class PropertyStats {
    private final ActorType.Property property;
    private final Peak longestWaitSeconds = new Peak();
    private long sends;
    private long bits;

    PropertyStats(ActorType.Property property) {
        this.property = property;
    }

    public ActorType.Property property() {
        return property;
    }

    public long sends() {
        return sends;
    }

    /** Handles and values. */
    public long bits() {
        return bits;
    }

    /** From a change to its sending. */
    public Peak longestWaitSeconds() {
        return longestWaitSeconds;
    }

    void add(long moreSends, long moreBits, Peak longestWait) {
        sends += moreSends;
        bits += moreBits;
        longestWaitSeconds.addAll(longestWait);
    }
}
