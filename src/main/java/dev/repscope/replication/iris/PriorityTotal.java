package dev.repscope.replication.iris;

import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.text.Units;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;

/**
 * The parts of one accumulated priority (I21), for {@code why}.
 *
 * @param added what this tick added to the total
 */
record PriorityTotal(Actor scoredAs, ObjectRoute route, float added, float total) implements Ranking.Terms {
    /** Observers count priorities in whole numbers, of which a total of 1 has this many. */
    private static final double SCALE = 1_000_000;

    static long scaled(float total) {
        return Math.round(SCALE * total);
    }

    static double unscaled(long priority) {
        return priority / SCALE;
    }

    /** NaN unless NetPriority is what it gains in each tick. */
    @Override
    public double netPriority() {
        Traits traits = scoredAs.traits();
        boolean counts = route.prioritizer() == IrisPrioritizer.FIXED && ObjectRoute.usesNetPriority(traits);
        return counts && added != Prioritization.VIEW_TARGET_PRIORITY ? traits.netPriority() : Double.NaN;
    }

    @Override
    public String formula() {
        return " = " + Units.precise(total - added) + " accumulated + " + Units.precise(added) + " in this tick "
                + source() + ". It is scheduled once the total reaches 1.";
    }

    private String source() {
        if (added == Prioritization.VIEW_TARGET_PRIORITY) {
            return "as this player's view target or controller";
        }
        return switch (route.prioritizer()) {
            case FIXED -> "as its fixed priority";
            case SPHERE -> "from the sphere, for its distance";
            case COUNT_LIMITER -> "from the count limiter, which serves " + CountLimiter.OBJECTS_PER_TICK + " a tick";
        };
    }
}
