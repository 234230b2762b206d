package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;

/**
 * Evaluations, bunches and properties of one connection, each in the order in which they happened, though an evaluation
 * that sent nothing may come late. A large match has a billion, so they are reported many at a time, in objects that
 * are used again. A bunch that is not an update ends its batch, so its channel is still as the bunch found it.
 */
public interface Batch {
    /** X6 evaluations, those that had nothing to send included. */
    int evaluationCount();

    Actor evaluatedActor(int number);

    ActorType evaluatedType(int number);

    int bunchCount();

    Bunch bunch(int number);

    /** How many properties all the bunches hold. */
    int propertyCount();

    SentProperty property(int number);

    /**
     * A property's <em>arrival delay</em>, from its change until the client has that value or a newer one, is its {@link
     * SentProperty#waitedSeconds} plus {@link Connection#transitSeconds}, unless this is true. Then it does not arrive, or
     * it makes good a lost one, and {@link LossEvent.ValueArrivedLate} gives the delay.
     */
    default boolean isDelayedByLoss(int propertyNumber) {
        return false;
    }
}
