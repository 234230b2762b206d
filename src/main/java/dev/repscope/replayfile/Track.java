package dev.repscope.replayfile;

import dev.repscope.replayfile.format.RepMovement;

/** Two successive movement samples of one actor, and whether it can be taken to have gone straight from one to the other. */
record Track(double gapSeconds, RepMovement from, RepMovement to) {
    /** Samples further apart are never joined. */
    static final double LONGEST_GAP_SECONDS = 1;

    /** A gap of more sampling intervals than this is a pause, if the actor was at rest when it began. */
    private static final double PAUSE_INTERVALS = 2.5;

    /** What the game moves without physics or a movement component reports no velocity, so some is always allowed. */
    private static final double LEAST_SPEED_CM_PER_SECOND = 1_000;

    private static final double TELEPORT_SPEED_FACTOR = 2;
    private static final double TELEPORT_SLACK_CM = 100;

    boolean isContinuous(double sampleSeconds) {

        boolean paused =
                gapSeconds > PAUSE_INTERVALS * sampleSeconds && from.velocity().length() == 0;
        boolean changed = !from.location().equals(to.location()) || from.yawDegrees() != to.yawDegrees();
        return gapSeconds <= LONGEST_GAP_SECONDS && changed && !paused && !teleported();
    }

    private boolean teleported() {
        double speed = Math.max(
                LEAST_SPEED_CM_PER_SECOND,
                Math.max(from.velocity().length(), to.velocity().length()));
        return from.location().distanceTo(to.location())
                > TELEPORT_SPEED_FACTOR * speed * gapSeconds + TELEPORT_SLACK_CM;
    }
}
