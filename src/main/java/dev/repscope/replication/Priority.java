package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;

/** GetNetPriority (P1 to P5). */
public final class Priority {
    /** Far beyond any real priority, and small enough to share a sort key with a slot of {@link PriorityOrder}. */
    static final long MAX = (1L << 39) - 1;

    /** The engine sorts by NetPriority, age and factor multiplied by this (P1). */
    public static final double SCALE = 65_536;

    private static final double CLOSE_CM_SQUARED = 500.0 * 500;
    private static final double NEAR_CM_SQUARED = 2_000.0 * 2_000;
    private static final double MEDIUM_CM_SQUARED = 3_162.0 * 3_162;
    private static final double FAR_CM_SQUARED = 8_000.0 * 8_000;

    private static final double OWN = 4;
    private static final double PLAIN = 1;

    /** P3 by distance: up to CLOSE, up to NEAR, up to MEDIUM, and beyond. */
    private static final double[] FACTORS = {
        1, 0.4, 0.2, 0.2, // behind the camera
        1, 1, 1, 0.4, // ahead of it
        2, 2, 2, 2 // in sight: within 45 degrees, and nearer than FAR
    };

    private static final int BANDS = 4;

    private Priority() {}

    /** The priority of an actor that was last evaluated {@code ageSeconds} ago. */
    static long of(double weight, double ageSeconds) {
        return Math.max(0, Math.min(MAX, (long) (SCALE * weight * ageSeconds + 0.5)));
    }

    /** The highest {@link #weight} over a connection's viewers. */
    static double bestWeight(Actor actor, Connection connection) {
        double best = 0;
        for (Viewer viewer : connection.viewerArray()) {
            double weight = weight(actor, viewer);
            best = weight > best ? weight : best;
        }
        return best;
    }

    /** A destruction info gets no bonus for being in sight, and does not age (P5). */
    static long ofDestruction(Actor destroyed, Connection connection, double spawnPrioritySeconds) {
        double factor = 0;
        for (Viewer viewer : connection.viewerArray()) {
            double placed =
                    destroyed.isPositionUnknown() ? PLAIN : factorAt(destroyed.positionOrOrigin(), viewer, false);
            factor = Math.max(factor, placed);
        }
        return Math.max(0, Math.min(MAX, (long) (SCALE * spawnPrioritySeconds * factor)));
    }

    /** NetPriority times the factor for this viewer, or the game's own answer. */
    public static double weight(Actor actor, Viewer viewer) {
        Actor scored = scoredAs(actor, viewer);
        Double overridden = scored.answersFor(viewer.client()).priority();
        return overridden != null ? overridden : scored.traits().netPriority() * factor(scored, viewer);
    }

    /** The actor itself, or the owner whose priority it uses (P2). */
    public static Actor scoredAs(Actor actor, Viewer viewer) {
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

    /** P3, or P4 for a player controller. */
    public static double factor(Actor actor, Viewer viewer) {
        if (actor.traits().playerController()) {
            return actor == viewer.controller() ? OWN : PLAIN;
        }
        Actor target = viewer.viewTarget();
        if (target != null && (actor == target || actor.instigator() == target)) {
            return OWN;
        }
        Point position = actor.position();
        return position == null || actor.traits().hidden() ? PLAIN : factorAt(position, viewer, true);
    }

    private static double factorAt(Point position, Viewer viewer, boolean sightCounts) {
        return factorAt(position.x(), position.y(), position.z(), viewer, sightCounts);
    }

    /** Looks the factor up, because branches on where thousands of actors stand cannot be predicted. */
    static double factorAt(double x, double y, double z, Viewer viewer, boolean sightCounts) {
        double distanceSquared = viewer.distanceSquaredTo(x, y, z);
        double depth = viewer.depthOf(x, y, z);
        int ahead = 1 - oneIfNegative(depth);
        int inSight = oneIfBelow(distanceSquared, FAR_CM_SQUARED) & oneIfBelow(0.5 * distanceSquared, depth * depth);
        return FACTORS[BANDS * (sightCounts ? ahead + (ahead & inSight) : ahead) + bandOf(distanceSquared)];
    }

    private static int bandOf(double distanceSquared) {
        return oneIfBelow(CLOSE_CM_SQUARED, distanceSquared)
                + oneIfBelow(NEAR_CM_SQUARED, distanceSquared)
                + oneIfBelow(MEDIUM_CM_SQUARED, distanceSquared);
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
