package dev.repscope.settings;

import java.util.OptionalDouble;

/**
 * What the settings do to every connection's packets (K20 to K23).
 *
 * @param outgoing from the server to the client
 * @param fixedLoss stands in for each connection's recorded loss, as {@code fixedJitterMs} does for its jitter
 * @param lossBurstMs the mean length of a burst, or 0 for independent losses
 */
public record LinkSettings(
        Emulation outgoing,
        Emulation incoming,
        OptionalDouble fixedLoss,
        OptionalDouble fixedJitterMs,
        double lossBurstMs,
        double outageAtSeconds,
        double outageSeconds,
        double connectionTimeoutSeconds) {

    /**
     * The engine's packet simulation in one direction. Lag is uniform between its bounds, and below 0 counts as 0.
     *
     * @param loss a share from 0 to 1
     * @param oddLagMs PktJitter: added to every other packet, which may then be overtaken
     */
    public record Emulation(double loss, double minLagMs, double maxLagMs, double oddLagMs) {
        public boolean isOn() {
            return loss > 0 || maxLagMs > 0 || oddLagMs > 0;
        }
    }

    static LinkSettings of(ServerValues values) {
        return new LinkSettings(
                outgoing(values),
                between(values, Key.PKT_INCOMING_LOSS, Key.PKT_INCOMING_LAG_MIN, Key.PKT_INCOMING_LAG_MAX),
                fixed(values, Key.LOSS),
                fixed(values, Key.JITTER_MS),
                values.number(Key.LOSS_BURST_MS),
                values.number(Key.OUTAGE_AT_SECONDS),
                values.number(Key.OUTAGE_MS) / 1000,
                values.number(Key.CONNECTION_TIMEOUT));
    }

    /** Whether the settings alone make every link less than perfect. */
    public boolean impairEveryLink() {
        return outgoing.isOn() || incoming.isOn();
    }

    /** K20: of PktJitter, PktLag and the pair of bounds, the first that is set wins. */
    private static Emulation outgoing(ServerValues values) {
        double jitterMs = values.number(Key.PKT_JITTER);
        double lagMs = values.number(jitterMs > 0 ? Key.PKT_LAG_MIN : Key.PKT_LAG);
        if (jitterMs == 0 && lagMs == 0) {
            return between(values, Key.PKT_LOSS, Key.PKT_LAG_MIN, Key.PKT_LAG_MAX);
        }
        double varianceMs = values.number(Key.PKT_LAG_VARIANCE);
        return new Emulation(values.number(Key.PKT_LOSS) / 100, lagMs - varianceMs, lagMs + varianceMs, jitterMs);
    }

    private static Emulation between(ServerValues values, Key lossPercent, Key minLag, Key maxLag) {
        double minMs = values.number(minLag);
        return new Emulation(values.number(lossPercent) / 100, minMs, Math.max(minMs, values.number(maxLag)), 0);
    }

    private static OptionalDouble fixed(ServerValues values, Key key) {
        return values.isNumber(key) ? OptionalDouble.of(values.number(key)) : OptionalDouble.empty();
    }
}
