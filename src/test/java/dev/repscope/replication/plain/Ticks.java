package dev.repscope.replication.plain;

import dev.repscope.replication.Entry.Kind;
import java.util.List;

/** Moves time on, and runs phases (c) and (d) of each tick as it ends (T3). */
final class Ticks {
    private final Run run;
    private final double recordedRateHz;
    private Double firstSeconds;
    private double lastShareTime = Double.NEGATIVE_INFINITY;
    private int share;

    Ticks(Run run, double recordedRateHz) {
        this.run = run;
        this.recordedRateHz = recordedRateHz;
        this.share = run.settings.maxDynamicBandwidth();
    }

    void beginNumber(long number) {
        tickSteadilyUntil((double) number / recordedRateHz);
    }

    void beginAt(double seconds) {
        if (firstSeconds == null) {
            firstSeconds = seconds;
        } else if (run.settings.tickRateHz() != recordedRateHz) {
            tickSteadilyUntil(seconds - firstSeconds);
        } else {
            finish();
            run.tick++;
            run.now = seconds - firstSeconds;
            run.openConnections().forEach(Connection::receive);
        }
    }

    private void tickSteadilyUntil(double seconds) {
        while (!run.atLeast(0, seconds)) {
            finish();
            run.tick++;
            run.now = (double) run.tick / run.settings.tickRateHz();
            run.openConnections().forEach(Connection::receive);
        }
    }

    void finish() {
        shareListenBandwidth();
        run.openConnections().forEach(Connection::refreshReadiness);
        if (run.iris != null) {
            run.iris.replicate();
        } else {
            run.driver.replicate();
        }
        for (Connection connection : run.openConnections()) {
            if (!connection.socket.skipsThisFrame()) {
                connection.completeDormancy();
                connection.socket.sendAndDrain();
            }
            connection.log(Kind.DEBT, null, "", connection.socket.queuedBits());
        }
        run.driver.tickEnded();
    }

    /** B7. */
    private void shareListenBandwidth() {
        List<Connection> open = run.openConnections();
        if (!run.settings.sharesListenBandwidth() || open.isEmpty() || !run.atLeast(1, lastShareTime)) {
            return;
        }
        lastShareTime = run.now;
        if (run.settings.listenShare(open.size()) != share) {
            share = run.settings.listenShare(open.size());
            open.forEach(connection -> connection.netSpeed = share);
        }
    }
}
