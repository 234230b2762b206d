package dev.repscope.report;

import dev.repscope.analysis.cost.MsRange;
import dev.repscope.analysis.cost.ServerCost;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * {@code server} in the summary.
 *
 * @param work a mean for a tick, of each step that the system in force takes
 * @param scaled whether the times are scaled to the capture's own
 */
record ServerJson(
        double bytesPerSecond,
        double megabitsPerSecond,
        double gigabytesPerPlayerHour,
        Map<String, Double> work,
        RangeJson replicationMs,
        RangeJson busyReplicationMs,
        double frameMs,
        boolean scaled) {

    record RangeJson(double low, double high) {
        static RangeJson of(MsRange range) {
            return new RangeJson(range.low(), range.high());
        }
    }

    static ServerJson of(ServerCost cost) {
        Map<String, Double> work = new LinkedHashMap<>();
        cost.steps().forEach(step -> work.put(step.id(), cost.work().get(step)));
        return new ServerJson(
                cost.bytesPerSecond(),
                cost.bytesPerSecond() * Byte.SIZE / 1e6,
                cost.gigabytesPerPlayerHour(),
                work,
                RangeJson.of(cost.replicationMs()),
                RangeJson.of(cost.busyReplicationMs()),
                cost.frameMs(),
                cost.isScaled());
    }
}
