package dev.repscope.analysis;

import dev.repscope.world.Actor;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * An actor that one client destroyed and respawned. An absence is measured from RelevantTime, as the engine does.
 *
 * @param first its first reopen
 * @param quickReopens as {@link Counter#QUICK_REOPENS}
 * @param longestQuickAbsenceSeconds the grace period that would have bridged all the quick ones
 * @param culled the actor, or the owner or parent, whose distance caused all those closes; null if something else did
 * @param farthestCloseCm how far away that was, at most, at a close before a quick reopen; 0 if not known
 */
public record ChurnedPair(
        Sighting first,
        int reopens,
        int quickReopens,
        long respawnBits,
        double longestQuickAbsenceSeconds,
        @Nullable Actor culled,
        double farthestCloseCm) {
    /** No two pairs tie, since the order in which they are released depends on what happens after the window. */
    public static final Comparator<ChurnedPair> WORST_FIRST = Comparator.comparingInt(ChurnedPair::quickReopens)
            .thenComparingInt(ChurnedPair::reopens)
            .thenComparingLong(ChurnedPair::respawnBits)
            .reversed()
            .thenComparing(ChurnedPair::first, Sighting.EARLIEST_FIRST);
}
