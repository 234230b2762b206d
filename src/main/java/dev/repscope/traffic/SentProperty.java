package dev.repscope.traffic;

import dev.repscope.world.ActorType;

/** One property in a bunch of a {@link Batch}. */
public interface SentProperty {
    Bunch bunch();

    ActorType.Property property();

    PropertyState state();

    /** Its handle and its value. */
    int bits();

    /**
     * From the oldest change that this carries, or from the channel's previous evaluation if that is later. NaN in an
     * initial bunch, a resend (W13) or the first update after an absence.
     */
    double waitedSeconds();
}
