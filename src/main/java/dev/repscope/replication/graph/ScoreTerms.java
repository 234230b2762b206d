package dev.repscope.replication.graph;

import dev.repscope.text.Units;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;

/**
 * The score of one actor for one connection, of which the lowest goes first (Y26). Observers are told a priority, of
 * which the highest does.
 *
 * @param framesWaited since its last evaluation
 * @param goingDormant whether it is in a dormant state, and has been evaluated before
 */
record ScoreTerms(
        Actor scoredAs, Role role, double distanceSquared, int framesWaited, boolean goingDormant, boolean forced)
        implements Ranking.Terms {

    /** What an actor is to the connection's viewers. */
    enum Role {
        CONTROLLER,
        VIEW_TARGET,
        OTHER
    }

    private static final double FAR_CM = 60_000;
    private static final double STARVED_FRAMES = 20;
    private static final double GOING_DORMANT = -1.5;
    private static final double FORCED = -1;

    // Any two scores below every sum would do.
    private static final double CONTROLLER_SCORE = -11;
    private static final double VIEW_TARGET_SCORE = -10;

    private static final double WORST_SCORE = 2;
    /** About as fine as the engine's floats, and coarse enough for {@link ScoredList#PRIORITY_BITS}. */
    private static final double STEPS = 1_000_000;

    static int priorityOf(Role role, double distanceSquared, int framesWaited, boolean goingDormant, boolean forced) {
        double score = role == Role.OTHER
                ? distanceTerm(distanceSquared)
                        + starvationTerm(framesWaited)
                        + (goingDormant ? GOING_DORMANT : 0)
                        + (forced ? FORCED : 0)
                : role == Role.CONTROLLER ? CONTROLLER_SCORE : VIEW_TARGET_SCORE;
        return (int) ((WORST_SCORE - score) * STEPS + 0.5);
    }

    static double scoreOf(long priority) {
        return (WORST_SCORE * STEPS - (double) priority) / STEPS;
    }

    @Override
    public double netPriority() {
        return Double.NaN;
    }

    @Override
    public String formula() {
        if (role != Role.OTHER) {
            return ", since a player's " + (role == Role.CONTROLLER ? "controller" : "view target")
                    + " goes ahead of everything else.";
        }
        return " = " + Units.precise(distanceTerm(distanceSquared)) + " for its distance of "
                + Units.metres(Math.sqrt(distanceSquared)) + " + " + Units.precise(starvationTerm(framesWaited))
                + (framesWaited < STARVED_FRAMES
                        ? " for a wait of " + Units.count(framesWaited, "frame")
                        : " for a wait of " + Units.precise(STARVED_FRAMES) + " frames or more")
                + (goingDormant ? " - " + Units.precise(-GOING_DORMANT) + " for going dormant" : "")
                + (forced ? " - " + Units.precise(-FORCED) + " for ForceNetUpdate" : "")
                + ". The lowest goes first.";
    }

    private static double distanceTerm(double distanceSquared) {
        return distanceSquared < FAR_CM * FAR_CM ? distanceSquared / (FAR_CM * FAR_CM) : 1;
    }

    private static double starvationTerm(int framesWaited) {
        return framesWaited < STARVED_FRAMES ? 1 - framesWaited / STARVED_FRAMES : 0;
    }
}
