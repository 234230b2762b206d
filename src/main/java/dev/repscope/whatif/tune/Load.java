package dev.repscope.whatif.tune;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.whatif.Capacity;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Outcome;
import java.util.List;

/**
 * How busy the links and the server are before any change, which decides what a saving is worth.
 *
 * @param linkUse the share of its rate, or of the system's own ceiling, that the fullest connection sends on average
 * @param bytesPerSecond the mean of the connection that sends most
 * @param frameShare the part of a frame that replication takes, at the middle of its range
 */
public record Load(double linkUse, double bytesPerSecond, double saturatedShare, double frameShare) {
    private static final double NEGLIGIBLE_USE = 0.03;

    /** A slow link is also idle when it has ample room and what it sends is too little to cost anything. */
    private static final double LIGHT_USE = 0.25;

    private static final double NEGLIGIBLE_BYTES_PER_SECOND = 5_000;

    /** A link this full on average saturates in a busier match. */
    private static final double HEAVY_USE = 0.5;

    /** A tenth of a core. */
    private static final double HEAVY_FRAME_SHARE = 0.1;

    static Load of(Outcome outcome) {
        Analysis analysis = outcome.analysis();
        List<ConnectionStats> open = analysis.worstConnectionsFirst();
        return new Load(
                open.stream()
                        .mapToDouble(each -> meanOf(each)
                                / Math.min(limitOf(each), analysis.system().mostBytesPerSecond()))
                        .max()
                        .orElse(0),
                open.stream().mapToDouble(Load::meanOf).max().orElse(0),
                analysis.saturatedShare(),
                outcome.figures().get(Measure.FRAME_SHARE));
    }

    /** Whether neither fewer bytes nor less work would help anyone. */
    boolean isLight() {
        boolean idleLink =
                linkUse < NEGLIGIBLE_USE || (linkUse < LIGHT_USE && bytesPerSecond < NEGLIGIBLE_BYTES_PER_SECOND);
        return idleLink && saturatedShare < Capacity.NOTABLE_SATURATED_SHARE && !isServerBusy();
    }

    boolean isLinkBusy() {
        return linkUse >= HEAVY_USE;
    }

    boolean isServerBusy() {
        return frameShare >= HEAVY_FRAME_SHARE;
    }

    private static double meanOf(ConnectionStats connection) {
        return connection.counts().get(Counter.BYTES) / Math.max(1, connection.seconds());
    }

    private static double limitOf(ConnectionStats connection) {
        return (double) Math.max(1, connection.limitBytes().values().max().orElse(1));
    }
}
