package dev.repscope.replication.iris;

import dev.repscope.event.EngineClass;
import dev.repscope.settings.ClassSettings;
import dev.repscope.settings.IrisFilter;
import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.Time;
import dev.repscope.world.Traits;
import java.util.OptionalDouble;

/**
 * How Iris treats one object.
 *
 * @param fixedPriority counts only with {@link IrisPrioritizer#FIXED}
 */
record ObjectRoute(
        Filter filter,
        double cullDistanceSquared,
        IrisPrioritizer prioritizer,
        float fixedPriority,
        int pollPeriodTicks,
        boolean deltaCompressed) {
    private static final int MAX_POLL_PERIOD_TICKS = 256;

    /** The filters of {@link IrisFilter}, and the one that no class setting can name. */
    enum Filter {
        NONE,
        OWNER,
        SPATIAL,
        NOT_ROUTED
    }

    static ObjectRoute of(Traits traits, ClassSettings given, IrisSettings iris, double tickRateHz) {
        EngineClass base = given.engineClass();
        boolean hasOwnPriority = usesNetPriority(traits);
        boolean spatial = !hasOwnPriority && !traits.usesOwnerRelevancy() && !base.isA(EngineClass.INFO);
        double defaultCullCm = iris.defaultCullDistanceCm();
        return new ObjectRoute(
                filterOf(
                        traits,
                        given.irisFilter()
                                .orElse(spatial && iris.spatialFilter() ? IrisFilter.SPATIAL : IrisFilter.NONE)),
                traits.cullDistanceSquared() > 0 ? traits.cullDistanceSquared() : defaultCullCm * defaultCullCm,
                given.irisPrioritizer().orElse(stockPrioritizer(base, spatial)),
                hasOwnPriority ? (float) traits.netPriority() : 1,
                given.replicationPeriodFrame().orElse(pollPeriodOf(traits, given, iris, tickRateHz)),
                iris.deltaCompression()
                        && given.irisDeltaCompression().orElse(base.isPawn() || base == EngineClass.PLAYER_STATE));
    }

    /** I12: NetPriority counts for no other actor. */
    static boolean usesNetPriority(Traits traits) {
        return traits.alwaysRelevant() || traits.onlyRelevantToOwner();
    }

    double cullDistanceCm() {
        return Math.sqrt(cullDistanceSquared);
    }

    /** I12: the owner filter takes over where the class has no other. */
    private static Filter filterOf(Traits traits, IrisFilter ofClass) {
        return switch (ofClass) {
            case NONE -> traits.onlyRelevantToOwner() && !traits.alwaysRelevant() ? Filter.OWNER : Filter.NONE;
            case SPATIAL -> Filter.SPATIAL;
            case NOT_ROUTED -> Filter.NOT_ROUTED;
        };
    }

    /** I12, I13. */
    private static IrisPrioritizer stockPrioritizer(EngineClass base, boolean spatial) {
        if (base == EngineClass.PLAYER_STATE) {
            return IrisPrioritizer.COUNT_LIMITER;
        }
        return spatial ? IrisPrioritizer.SPHERE : IrisPrioritizer.FIXED;
    }

    /** I4. A class's own poll frequency of 0 means every tick. */
    private static int pollPeriodOf(Traits traits, ClassSettings given, IrisSettings iris, double tickRateHz) {
        if (!iris.frequencyBasedPolling() || given.irisPollFrequencyHz().equals(OptionalDouble.of(0))) {
            return 1;
        }
        double periodSeconds = 1 / given.irisPollFrequencyHz().orElse(traits.updateFrequencyHz());
        int ticks = (int) ((periodSeconds + Time.TOLERANCE_SECONDS) * tickRateHz);
        return Math.max(1, Math.min(MAX_POLL_PERIOD_TICKS, ticks));
    }
}
