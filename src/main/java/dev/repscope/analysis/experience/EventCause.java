package dev.repscope.analysis.experience;

import dev.repscope.analysis.experience.PlayerEvent.Kind;
import dev.repscope.world.ActorType;

/** Why an event happened, and how much a player minds. The weights are a judgement, and only order a list. */
enum EventCause {
    POPPED_IN(Kind.APPEARED, 10),
    CAME_WITH_VIEWER(Kind.APPEARED, 4),
    SPAWNED(Kind.APPEARED, 0.3),
    ENTERED_REPLAY(Kind.APPEARED, 4),
    CULLED(Kind.VANISHED, 6),
    LEFT_BEHIND(Kind.VANISHED, 1),
    DESTROYED(Kind.VANISHED, 0.3),
    LEFT_REPLAY(Kind.VANISHED, 2),
    CALL_LOST(Kind.RPC_MISSED, 15),
    CALL_FOR_NOBODY(Kind.RPC_MISSED, 4),
    CALL_OUT_OF_RANGE(Kind.RPC_MISSED, 1),
    DEFERRED(Kind.STARVED, 8),
    WITHHELD(Kind.STARVED, 12),
    NOT_UPDATED(Kind.STALE, 6),
    LOST(Kind.STALE, 6),
    UPDATED_LATE(Kind.STALE, 1.5),
    KEPT_OUT_OF_RANGE(Kind.STALE, 0.5),
    SATURATED(Kind.SATURATED, 20),
    DISCONNECTED(Kind.VIEWER, 200),
    NOT_READY(Kind.VIEWER, 100),
    VIEW_CHANGED(Kind.VIEWER, 25),
    JOINED(Kind.VIEWER, 5),
    LEVEL_CHANGED(Kind.VIEWER, 2);

    private static final double HALF_AS_NOTICEABLE_CM = 5_000;
    private static final double PAWN_FACTOR = 3;

    /** A longer wait ranks no higher, so a replay can stop soon after the range that was asked about. */
    private static final double LONGEST_RANKED_SECONDS = 4;

    final Kind kind;
    final double weight;

    EventCause(Kind kind, double weight) {
        this.kind = kind;
        this.weight = weight;
    }

    /** Pawns count for more, and so does what is near. An actor with no position counts as half near. */
    double weightOf(ActorType type, double distanceCm) {
        double nearness = Double.isNaN(distanceCm) ? 0.5 : 1 / (1 + distanceCm / HALF_AS_NOTICEABLE_CM);
        return weight * nearness * (type.engineClass().isPawn() ? PAWN_FACTOR : 1);
    }

    /** What a length of time multiplies a weight by: 1 for a second. */
    static double lasting(double seconds) {
        return Math.sqrt(Math.min(seconds, LONGEST_RANKED_SECONDS));
    }
}
