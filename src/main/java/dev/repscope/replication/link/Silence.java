package dev.repscope.replication.link;

import dev.repscope.traffic.Clock;

/** How long one end of a link has heard nothing from the other (K18, Z65). */
final class Silence {
    /**
     * A real client sends many packets during one long frame of the server's, and the model's sends one. Without this,
     * the loss of that one would pass for an outage.
     */
    private static final int LEAST_TICKS = 8;

    private final Clock clock;
    private long heardTick;
    private double heardSeconds;

    Silence(Clock clock) {
        this.clock = clock;
        end();
    }

    void end() {
        heardTick = clock.tick();
        heardSeconds = clock.seconds();
    }

    double seconds() {
        return clock.tick() - heardTick < LEAST_TICKS ? 0 : clock.since(heardSeconds);
    }
}
