package dev.repscope.replication.netdriver;

import dev.repscope.replication.index.PriorityList;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Traits;
import dev.repscope.world.Viewer;
import java.util.Arrays;
import java.util.stream.Stream;

/** GetNetPriority (P1 to P5). A weight is NetPriority times a factor for where the actor stands. */
final class Priority {
    /** The engine sorts by weight and age multiplied by this (P1). */
    static final double SCALE = 65_536;

    private static final double CLOSE_CM_SQUARED = 500.0 * 500;
    private static final double NEAR_CM_SQUARED = 2_000.0 * 2_000;
    private static final double MEDIUM_CM_SQUARED = 3_162.0 * 3_162;
    private static final double FAR_CM_SQUARED = 8_000.0 * 8_000;

    private static final double OWN = 4;
    private static final double NEUTRAL = 1;

    /** Where an actor stands, seen from a camera. In sight is within 45 degrees, and nearer than FAR. */
    private enum Bearing {
        BEHIND,
        AHEAD,
        IN_SIGHT
    }

    /** The far ends of the distances within which {@link #factor} is constant. */
    private static final double[] BANDS = {CLOSE_CM_SQUARED, NEAR_CM_SQUARED, MEDIUM_CM_SQUARED, Double.MAX_VALUE};
    /** {@link #factor} by bearing and band, because branches on where thousands of actors stand cannot be predicted. */
    private static final double[] FACTORS = Stream.of(Bearing.values())
            .flatMapToDouble(bearing -> Arrays.stream(BANDS).map(end -> factor(bearing, end)))
            .toArray();

    private Priority() {}

    /** The priority of an actor that was last evaluated {@code ageSeconds} ago. */
    static long of(double weight, double ageSeconds) {
        return clamped(SCALE * weight * ageSeconds + 0.5);
    }

    /** A destruction info gets no bonus for being in sight, and does not age (P5). */
    static long ofDestruction(Actor destroyed, Viewer[] viewers, double spawnPrioritySeconds) {
        Point at = destroyed.positionOrOrigin();
        double best = 0;
        for (Viewer viewer : viewers) {
            best = Math.max(
                    best, destroyed.isPositionUnknown() ? NEUTRAL : factorAt(at.x(), at.y(), at.z(), viewer, false));
        }
        return clamped(SCALE * spawnPrioritySeconds * best);
    }

    /** R5, P2 and P4: what ties the actor to the viewer counts before its place does. */
    static double weight(Actor actor, Viewer viewer) {
        Actor scored = scoredAs(actor, viewer);
        Traits traits = scored.traits();
        Double overridden = scored.answersFor(viewer.client()).priority();
        if (overridden != null) {
            return overridden;
        }
        if (isViewersOwn(scored, viewer)) {
            return traits.netPriority() * OWN;
        }
        Point at = scored.position();
        return at == null ? traits.netPriority() : weightAt(traits, at.x(), at.y(), at.z(), viewer);
    }

    /** The actor itself, or the owner whose priority it uses (P2). */
    static Actor scoredAs(Actor actor, Viewer viewer) {
        Actor scored = actor;
        while (scored.traits().usesOwnerRelevancy()
                && !scored.traits().playerController()
                && scored.answersFor(viewer.client()).priority() == null) {
            Actor owner = scored.owner();
            if (owner == null) {
                break;
            }
            scored = owner;
        }
        return scored;
    }

    private static boolean isViewersOwn(Actor actor, Viewer viewer) {
        Actor target = viewer.viewTarget();
        return actor.traits().playerController()
                ? actor == viewer.controller()
                : target != null && (actor == target || actor.instigator() == target);
    }

    /** The weight of an actor that nothing ties to the viewer. */
    static double weightAt(Traits traits, double x, double y, double z, Viewer viewer) {
        boolean unseen = traits.hidden() || traits.playerController();
        return traits.netPriority() * (unseen ? NEUTRAL : factorAt(x, y, z, viewer, true));
    }

    /** P3. */
    private static double factor(Bearing bearing, double distanceSquared) {
        return switch (bearing) {
            case BEHIND -> distanceSquared > NEAR_CM_SQUARED ? 0.2 : distanceSquared > CLOSE_CM_SQUARED ? 0.4 : NEUTRAL;
            case AHEAD -> distanceSquared > MEDIUM_CM_SQUARED ? 0.4 : NEUTRAL;
            case IN_SIGHT -> 2;
        };
    }

    private static double factorAt(double x, double y, double z, Viewer viewer, boolean sightCounts) {
        double distanceSquared = viewer.distanceSquaredTo(x, y, z);
        double depth = viewer.depthOf(x, y, z);
        int ahead = 1 - oneIfNegative(depth);
        int inSight = oneIfBelow(distanceSquared, FAR_CM_SQUARED) & oneIfBelow(0.5 * distanceSquared, depth * depth);
        int bearing = sightCounts ? ahead + (ahead & inSight) : ahead;
        return FACTORS[BANDS.length * bearing + bandOf(distanceSquared)];
    }

    private static int bandOf(double distanceSquared) {
        return oneIfBelow(CLOSE_CM_SQUARED, distanceSquared)
                + oneIfBelow(NEAR_CM_SQUARED, distanceSquared)
                + oneIfBelow(MEDIUM_CM_SQUARED, distanceSquared);
    }

    private static long clamped(double priority) {
        return Math.max(0, Math.min(PriorityList.MAX_PRIORITY, (long) priority));
    }

    /** Squares are never negative, so their bits are in the same order as they are. */
    private static int oneIfBelow(double square, double otherSquare) {
        return (int) ((Double.doubleToRawLongBits(square) - Double.doubleToRawLongBits(otherSquare)) >>> 63);
    }

    private static int oneIfNegative(double value) {
        // Adding 0 turns -0, which is not negative, into +0.
        return (int) (Double.doubleToRawLongBits(value + 0.0) >>> 63);
    }
}
