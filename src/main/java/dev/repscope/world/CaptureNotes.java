package dev.repscope.world;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a source has said about its own work as the match went on: the time that it took, and what it could not size. */
public final class CaptureNotes {
    private final DoubleSummaryStatistics timesMs = new DoubleSummaryStatistics();
    private final Set<String> unmeasured = new LinkedHashSet<>();

    public void addTime(double milliseconds) {
        timesMs.accept(milliseconds);
    }

    public void addUnmeasured(String className, String member) {
        unmeasured.add(qualified(className, member));
    }

    public Summary summary() {
        return new Summary(timesMs.getCount(), timesMs.getAverage(), timesMs.getMax(), List.copyOf(unmeasured));
    }

    /**
     * The notes so far.
     *
     * @param timedTicks the times mean nothing if this is 0
     * @param unmeasured each as {@code Class.Member}
     */
    public record Summary(long timedTicks, double meanMs, double worstMs, List<String> unmeasured) {
        /** A subclass inherits the mark with the member. */
        public boolean isUnmeasured(ActorType type, String member) {
            return type.declared().lineage().stream().anyMatch(name -> unmeasured.contains(qualified(name, member)));
        }
    }

    private static String qualified(String className, String member) {
        return className + "." + member;
    }
}
