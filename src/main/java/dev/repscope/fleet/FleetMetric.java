package dev.repscope.fleet;

import dev.repscope.text.Units;
import java.util.Arrays;
import java.util.List;

/** What a fleet measures of each match. None is a total, so none grows with the match's length. More is worse. */
public enum FleetMetric {
    BYTES("bytesPerConnectionSecond", "Bytes per connection"),
    P95_BYTES("p95BytesPerSecond", "Worst connection's p95"),
    PEAK_BYTES("peakBytesPerSecond", "Worst second"),
    SATURATED_SHARE("saturatedShare", "Saturated share"),
    EVALUATIONS("evaluationsPerConnectionSecond", "Evaluations per connection"),
    REOPENS("reopensPerConnectionSecond", "Reopens per connection"),
    MISSED_RPCS("noticeableRpcsMissedPerConnectionSecond", "Missed RPCs per connection"),
    REPLICATION_MS("replicationMsHigh", "Server work, at most"),
    STALENESS("stalenessP95Seconds", "Staleness p95");

    /** Staleness over all classes would move with their mix, so only a class has it. */
    public static final List<FleetMetric> OF_A_MATCH =
            Arrays.stream(values()).filter(metric -> metric != STALENESS).toList();

    private final String id;
    private final String label;

    FleetMetric(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** As JSON and CSV spell it. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public String format(double value) {
        if (Double.isNaN(value)) {
            return Units.UNKNOWN;
        }
        return switch (this) {
            case BYTES, P95_BYTES, PEAK_BYTES -> Units.number(value) + " B/s";
            case EVALUATIONS, REOPENS, MISSED_RPCS -> Units.number(value) + "/s";
            case SATURATED_SHARE -> Units.percent(value);
            case REPLICATION_MS -> Units.milliseconds(value);
            case STALENESS -> Units.seconds(value);
        };
    }

    /** A peak grows with a match's length, and a frame's time faster than its players, in ways that no line fits. */
    boolean isTested() {
        return this != PEAK_BYTES && this != REPLICATION_MS;
    }
}
