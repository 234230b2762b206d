package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Time;
import dev.repscope.traffic.Verdict;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Follows the actors that one connection has lost to relevancy, to find the pairs that come and go. */
final class ChurnTracker {
    private static final class Pair {
        double closeDistanceCm;

        /** At its latest close. */
        @Nullable
        Actor culled;

        @Nullable
        Actor culledEveryTime;

        @Nullable
        Sighting firstReopen;

        int reopens;
        int quickReopens;
        long respawnBits;
        double longestQuickAbsenceSeconds;
        double farthestCloseCm;
    }

    private final double quickSeconds;
    private final Int2ObjectMap<Pair> byActorIndex = new Int2ObjectOpenHashMap<>();

    ChurnTracker(double quickSeconds) {
        this.quickSeconds = quickSeconds;
    }

    void closed(Channel channel, Explanations rules) {
        Verdict verdict = Verdict.of(rules, channel.actor(), channel.connection());
        Pair pair = pairOf(channel);
        pair.closeDistanceCm = Double.isNaN(verdict.distanceCm()) ? 0 : verdict.distanceCm();
        pair.culled = verdict.rule().isByDistance() ? verdict.decider() : null;
    }

    /** Returns whether the reopen is a quick one. */
    boolean reopened(Channel channel, double absenceSeconds, double nowSeconds) {
        Pair pair = pairOf(channel);
        if (pair.reopens++ == 0) {
            pair.firstReopen = Sighting.of(channel, nowSeconds);
        }
        boolean quick = !Time.reaches(absenceSeconds, quickSeconds);
        if (quick) {
            boolean alike = pair.quickReopens++ == 0 || pair.culled == pair.culledEveryTime;
            pair.culledEveryTime = alike ? pair.culled : null;
            pair.longestQuickAbsenceSeconds = Math.max(pair.longestQuickAbsenceSeconds, absenceSeconds);
            pair.farthestCloseCm = Math.max(pair.farthestCloseCm, pair.closeDistanceCm);
        }
        return quick;
    }

    void respawned(Channel channel, long bits) {
        pairOf(channel).respawnBits += bits;
    }

    /** Forgets the pair, and returns its story if it ever reopened. */
    @Nullable
    ChurnedPair release(Channel channel) {
        Pair pair = byActorIndex.remove(channel.actor().index());
        if (pair == null || pair.firstReopen == null) {
            return null;
        }
        return new ChurnedPair(
                pair.firstReopen,
                pair.reopens,
                pair.quickReopens,
                pair.respawnBits,
                pair.longestQuickAbsenceSeconds,
                pair.culledEveryTime,
                pair.farthestCloseCm);
    }

    private Pair pairOf(Channel channel) {
        return byActorIndex.computeIfAbsent(channel.actor().index(), index -> new Pair());
    }
}
