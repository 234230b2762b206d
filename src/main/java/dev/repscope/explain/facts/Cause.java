package dev.repscope.explain.facts;

import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /**
     * {@code relevancy} is the primary viewer's at the call, and {@code bits} the payload that had to fit a bunch.
     *
     * @param loss null unless the call was sent
     */
    record Missed(
            Miss miss,
            RelevancyCheck relevancy,
            long bits,
            @Nullable Lost loss) implements Cause {}

    /** Something was sent, and packet loss kept it from the client. The later times are NaN unless it arrived. */
    record Lost(
            What what,
            LossEvent.Setback setback,
            Ending ending,
            double sentSeconds,
            double resentSeconds,
            double arrivedSeconds)
            implements Cause {
        /** What the packet carried. A destruction info counts as a {@code CLOSE}. */
        public enum What {
            VALUE,
            CALL,
            OPENING,
            CLOSE
        }

        /** What came of it, as far as the match was played. */
        public enum Ending {
            RESENT,
            /** A newer value arrived in its place. */
            REPLACED,
            NEVER,
            UNDER_WAY;

            public boolean arrives() {
                return this == RESENT || this == REPLACED;
            }
        }
    }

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
