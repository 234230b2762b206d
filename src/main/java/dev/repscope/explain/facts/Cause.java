package dev.repscope.explain.facts;

import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.List;

/** What brought a {@link PairEvent} about, or for a stale value what ended the wait. */
public sealed interface Cause {
    /** A cause with no figures. */
    enum Trigger implements Cause {
        SPAWNED,
        RESPAWNED,
        OPENED_BY_CALL,
        MAP_LOADED,
        LEVEL_LOADED,
        LEVEL_UNLOADED,
        CLOSED_FOR_RELEVANCY,
        DESTROYED,
        DESTRUCTION_INFO,
        DORMANT_OUT_OF_SIGHT,
        WOKE,
        CHANNEL_OPENED,
        UPDATES_RESUMED,
        VALUE_ARRIVED,
        UNDONE,
        END_PLAY,
        CLIENT_LEFT,
        RECORDING_ENDED,
        CALLED
    }

    /** {@code relevancy} is the primary viewer's at the call, and {@code bits} the payload that had to fit a bunch. */
    record Missed(Miss miss, RelevancyCheck relevancy, long bits) implements Cause {}

    /** The client lacked an actor that it was told of. {@code relevancy} is that actor's when the wait began. */
    record Unmapped(Reference reference, Actor target, RelevancyCheck relevancy, long updates, boolean arrived)
            implements Cause {}

    /** What names the other actor. */
    enum Reference {
        BASE,
        PROPERTY,
        CALL
    }

    /** A call left before the changes that were made just ahead of it. */
    record Overtook(List<String> properties) implements Cause {}

    /** The camera leapt into range, as it does in a respawn. */
    record ViewerJump(double distanceCm) implements Cause {}
}
