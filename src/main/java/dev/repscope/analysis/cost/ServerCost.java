package dev.repscope.analysis.cost;

import dev.repscope.text.Units;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What the counted part of a match costs the server. All work is a mean for a tick.
 *
 * @param steps those of the system in force
 * @param workByClass all of the work but the connections' own
 * @param seconds those that had a counted tick, in order
 * @param frameMs the length of a frame at NetServerMaxTickRate
 */
public record ServerCost(
        List<Step> steps,
        Work work,
        Map<ActorType, Work> workByClass,
        List<Second> seconds,
        Timing timing,
        double frameMs,
        double bytesPerSecond,
        double gigabytesPerPlayerHour) {
    private static final double BUSY_PERCENTILE = 0.95;

    /** One second of the match. */
    public record Second(int second, Work work) {}

    /** The mean for a frame. */
    public MsRange replicationMs() {
        return timing.of(work);
    }

    public MsRange replicationMs(ActorType type) {
        return timing.of(workByClass.getOrDefault(type, Work.NONE));
    }

    /** The mean for a frame in the second at the 95th percentile, which leaves out a brief rush of joins. */
    public MsRange busyReplicationMs() {
        return seconds.stream()
                .map(second -> timing.of(second.work()))
                .sorted(Comparator.comparingDouble(MsRange::middle))
                .skip(Math.max(0, (long) Math.ceil(BUSY_PERCENTILE * seconds.size()) - 1))
                .findFirst()
                .orElse(MsRange.UNKNOWN);
    }

    /** Whether the times are scaled to those that the capture measured. */
    public boolean isScaled() {
        return timing.isMeasured();
    }

    /** "2.1 to 5.3 ms of a 33.3 ms frame". */
    public String spellReplication() {
        return replicationMs().spell() + " of a " + Units.milliseconds(frameMs) + " frame";
    }
}
