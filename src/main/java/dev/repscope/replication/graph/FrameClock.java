package dev.repscope.replication.graph;

import dev.repscope.traffic.Clock;

/** The graph's time: a frame number that a tick's gameplay and its pass share (Y2). */
record FrameClock(Clock clock, double frameSeconds) {
    /** Late enough for an actor that was never sent to count as starved in full (Y26). */
    private static final int FIRST_FRAME = 120;

    int frame() {
        return Math.toIntExact(FIRST_FRAME + clock.tick());
    }

    /** When another frame is expected, at the nominal rate. */
    double secondsOf(int frame) {
        return clock.seconds() + (frame - frame()) * frameSeconds;
    }
}
