package dev.repscope.fleet;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A metric of the whole match, of a class or of a member.
 *
 * @param kind {@code property} or {@code rpc}, for a member
 */
public record Indicator(
        @Nullable String className,
        @Nullable String member,
        @Nullable String kind,
        FleetMetric metric) {
    private static final Comparator<String> BY_NAME = Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER);

    /** Maps are keyed through this, since the engine ignores the case of names. */
    static final Comparator<Indicator> ORDER = Comparator.comparing(Indicator::metric)
            .thenComparing(Indicator::className, BY_NAME)
            .thenComparing(Indicator::member, BY_NAME)
            .thenComparing(Indicator::kind, BY_NAME);

    static final Indicator ANY_MEMBER = new Indicator("", "", "", FleetMetric.BYTES);

    public static Indicator ofMatch(FleetMetric metric) {
        return new Indicator(null, null, null, metric);
    }

    public static Indicator ofClass(String className, FleetMetric metric) {
        return new Indicator(className, null, null, metric);
    }

    /** "whole match", "BP_Npc", "BP_Npc.Health" or "BP_Npc.Explode()". */
    public String subject() {
        if (className == null) {
            return "whole match";
        }
        return member == null ? className : className + "." + member + ("rpc".equals(kind) ? "()" : "");
    }

    /**
     * Stands for all that are measured in the same matches as this one. A class or a member that a match does not list
     * cost nothing there, but it has no staleness.
     */
    Indicator population() {
        if (className == null || metric == FleetMetric.STALENESS) {
            return this;
        }
        return member == null ? ofClass("", metric) : ANY_MEMBER;
    }
}
