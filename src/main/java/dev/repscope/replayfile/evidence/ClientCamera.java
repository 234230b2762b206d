package dev.repscope.replayfile.evidence;

import dev.repscope.event.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Where the model puts the recording client's camera, and whether the real one is known to be there. It is only while
 * the player has a pawn: a spectator's camera is not in the file.
 */
final class ClientCamera {
    /**
     * For this long after a jump, an open may still be one that the server sent for the camera's earlier place. It also
     * covers the start of the file, which opens all that the client already had.
     */
    private static final double SETTLING_SECONDS = 2;

    private static final double JUMP_CM = 5_000;

    private @Nullable HeldActor pawn;
    private @Nullable Vector position;
    private double knownFromSeconds = Double.POSITIVE_INFINITY;

    /** {@code target} is the player's pawn, or null until there is one. */
    void follow(@Nullable HeldActor target, double seconds) {
        pawn = target;
        knownFromSeconds = seconds + SETTLING_SECONDS;
    }

    /** The player's pawn, if the real camera is known to be with it. */
    @Nullable
    HeldActor locate(double seconds) {
        Vector now = pawn == null ? null : pawn.position();
        if (pawn == null || now == null) {
            return null;
        }
        if (distanceCmTo(now) > JUMP_CM) {
            knownFromSeconds = seconds + SETTLING_SECONDS;
        }
        position = now;
        // A pawn loses its owner when it is unpossessed or destroyed.
        return pawn.hasOwner() && seconds >= knownFromSeconds ? pawn : null;
    }

    /** As of the latest {@link #locate}; infinite before the first pawn. */
    double distanceCmTo(Vector point) {
        return position == null ? Double.POSITIVE_INFINITY : position.distanceTo(point);
    }
}
