package dev.repscope.replication;

import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;

/** Turns a recording's ticks into the server's, which differ when NetServerMaxTickRate is not the recorded one. */
final class Timeline {
    private final Clock clock;
    private final double recordedRateHz;
    private final double rateHz;
    private final Runnable finishTick;
    private final Runnable receive;
    private double originSeconds = Double.NaN;

    Timeline(Clock clock, double recordedRateHz, double rateHz, Runnable finishTick, Runnable receive) {
        this.clock = clock;
        this.recordedRateHz = recordedRateHz;
        this.rateHz = rateHz;
        this.finishTick = finishTick;
        this.receive = receive;
    }

    boolean isRetimed() {
        return rateHz != recordedRateHz;
    }

    void beginTick(long recordedNumber) {
        runUpTo(isRetimed() ? Time.ticksToReach(recordedNumber / recordedRateHz, rateHz) : recordedNumber);
    }

    /** The first such call names tick 0 and ends nothing (Z1). */
    void beginTickAt(double recordedSeconds) {
        if (Double.isNaN(originSeconds)) {
            originSeconds = recordedSeconds;
        } else if (isRetimed()) {
            runUpTo(Time.ticksToReach(recordedSeconds - originSeconds, rateHz));
        } else {
            nextTick(Math.max(clock.seconds(), recordedSeconds - originSeconds));
        }
    }

    private void runUpTo(long tick) {
        while (clock.tick() < tick) {
            nextTick((clock.tick() + 1) / rateHz);
        }
    }

    private void nextTick(double seconds) {
        finishTick.run();
        clock.advanceTo(seconds);
        receive.run();
    }
}
