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

    /**
     * Its <em>arrival delay</em>, from its change until the client has that value or a newer one, is {@link
     * #waitedSeconds} plus {@link Connection#transitSeconds}, unless this is true. Then it does not arrive, or it makes
     * good a lost one, and {@link LossEvent.ValueArrivedLate} gives the delay.
     */
    boolean isDelayedByLoss();
}
