package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import org.jspecify.annotations.Nullable;

/**
 * One actor on one connection. It outlives the closing of the engine's channel, to remember dormancy, the latest close
 * and what the client still holds. One that an observer is given is valid until the observer returns.
 */
public interface Channel {
    /** How far the pair is along the way to dormancy and back (D3 to D8). */
    enum DormancyStage {
        AWAKE,
        /** bPendingDormancy: it waits for an update that finds nothing new, with all acknowledged. */
        PENDING,
        /** ReadyForDormancy, and paused until net.DormancyHysteresis has passed. */
        READY,
        DORMANT,
        RECENTLY_DORMANT
    }

    Actor actor();

    /** Like {@link #traits} and {@link #actorSlot}, much cheaper than asking the actor. */
    ActorType type();

    Traits traits();

    int actorSlot();

    Connection connection();

    boolean isOpen();

    /** When it was last found relevant: RelevantTime. */
    double relevantSeconds();

    /** When it was last evaluated: LastUpdateTime. */
    double lastUpdateSeconds();

    DormancyStage dormancyStage();

    /** Whether dormancy keeps changes from it. That begins before the close (D6), and Iris closes nothing (I10). */
    default boolean isAsleep() {
        return dormancyStage() == DormancyStage.READY || dormancyStage() == DormancyStage.DORMANT;
    }

    /** Whether its latest relevancy or ownership test failed. */
    boolean isAbsent();

    /** Whether an initial bunch has reached the client, and no close has destroyed that copy since. */
    boolean clientHasCopy();

    /** Whether a close has taken it from a client that has not loaded it anew since, which G3 does even to a placed one. */
    default boolean isDestroyedOnClient() {
        return false;
    }

    /** Null until it has closed once. */
    @Nullable
    CloseReason lastClose();

    double lastCloseSeconds();

    /** All the bunches of this pair that batches have held so far, with their headers. */
    long bunchBits();

    /** When saturation began to defer it, or NaN. That wait lasted until {@link #lastDeferredSeconds} at least. */
    double deferredSinceSeconds();

    double lastDeferredSeconds();

    /** Its priority when it was last deferred. */
    long deferredPriority();

    int queuedMulticasts();

    /** Since when the value last sent has been out of date, or NaN if it is current. {@link LossEvent} tells if it was lost. */
    double staleSinceSeconds(PropertyState property);
}
