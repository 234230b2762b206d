package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import org.jspecify.annotations.Nullable;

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

    /** The bunch that ended it by being no update, if there is one. */
    default @Nullable Bunch endingBunch() {
        Bunch last = bunchCount() == 0 ? null : bunch(bunchCount() - 1);
        return last == null || last.kind() == Bunch.Kind.UPDATE ? null : last;
    }

    /** How many properties all the bunches hold. */
    int propertyCount();

    SentProperty property(int number);
}
