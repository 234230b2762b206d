package dev.repscope.whatif.tune;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Outcome;
import java.util.List;

/**
 * How busy the links and the server are before any change, which decides what a saving is worth.
 *
 * @param linkUse the share of its rate that the fullest connection sends on average
 * @param bytesPerSecond the mean of the connection that sends most
 * @param workPerSecond evaluations and PreReplication calls
 */
public record Load(double linkUse, double bytesPerSecond, double saturatedShare, double workPerSecond) {
    /** Less saturation than this is a joining client, or a rare burst. */
    static final double NOTABLE_SATURATED_SHARE = 0.01;

    private static final double NEGLIGIBLE_USE = 0.03;

    /** A slow link is also idle when it has ample room and what it sends is too little to cost anything. */
    private static final double LIGHT_USE = 0.25;

    private static final double NEGLIGIBLE_BYTES_PER_SECOND = 5_000;

    /** A link this full on average saturates in a busier match. */
    private static final double HEAVY_USE = 0.5;

    /** About a tenth of a core, at the 2 µs that the engine takes to evaluate an actor. */
    private static final double HEAVY_WORK_PER_SECOND = 50_000;

    static Load of(Outcome outcome) {
        Analysis analysis = outcome.analysis();
        List<ConnectionStats> open = analysis.worstConnectionsFirst();
        return new Load(
                open.stream()
                        .mapToDouble(each -> meanOf(each) / limitOf(each))
                        .max()
                        .orElse(0),
                open.stream().mapToDouble(Load::meanOf).max().orElse(0),
                analysis.saturatedShare(),
                outcome.figures().get(Measure.WORK) / Math.max(1, analysis.toSeconds() - analysis.fromSeconds()));
    }

    /** Whether neither fewer bytes nor less work would help anyone. */
    boolean isLight() {
        boolean idleLink =
                linkUse < NEGLIGIBLE_USE || (linkUse < LIGHT_USE && bytesPerSecond < NEGLIGIBLE_BYTES_PER_SECOND);
        return idleLink && saturatedShare < NOTABLE_SATURATED_SHARE && !isServerBusy();
    }

    boolean isLinkBusy() {
        return linkUse >= HEAVY_USE;
    }

    boolean isServerBusy() {
        return workPerSecond >= HEAVY_WORK_PER_SECOND;
    }

    private static double meanOf(ConnectionStats connection) {
        return connection.counts().get(Counter.BYTES) / Math.max(1, connection.seconds());
    }

    private static double limitOf(ConnectionStats connection) {
        return (double) Math.max(1, connection.limitBytes().values().max().orElse(1));
    }
}
