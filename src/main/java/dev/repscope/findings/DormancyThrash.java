package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.PropertyStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Actors that are woken again as soon as they fall dormant, and pay for a new channel each time (D9). */
final class DormancyThrash {
    private static final double SHORT_SLEEP_SECONDS = 2;
    private static final int THRASHING_WAKES = 8;

    /** Wakes of one pair with only short sleeps between them. */
    private record Streak(Sighting first, int wakes, double lastSeconds) {}

    private record Pair(Actor actor, Client client) {}

    private final Map<Pair, Streak> current = new HashMap<>();
    private final Map<ActorType, Streak> longest = new LinkedHashMap<>();

    void woke(Actor actor, Client client, double sleptSeconds, double nowSeconds) {
        Pair pair = new Pair(actor, client);
        if (sleptSeconds >= SHORT_SLEEP_SECONDS) {
            current.remove(pair);
            return;
        }
        Streak before = current.get(pair);
        Streak streak = before == null
                ? new Streak(new Sighting(actor, client, nowSeconds), 1, nowSeconds)
                : new Streak(before.first(), before.wakes() + 1, nowSeconds);
        current.put(pair, streak);
        if (streak.wakes() >= THRASHING_WAKES) {
            longest.merge(actor.type(), streak, (old, next) -> next.wakes() > old.wakes() ? next : old);
        }
    }

    void released(Channel channel) {
        if (channel.lastClose() != null) {
            current.remove(new Pair(channel.actor(), channel.connection().client()));
        }
    }

    void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            Streak streak = longest.get(stats.type());
            if (streak != null) {
                found.add(draft(analysis, stats, streak));
            }
        }
    }

    private static Draft draft(Analysis analysis, ClassStats stats, Streak streak) {
        Sighting first = streak.first();
        long wakes = stats.counts().get(Counter.WAKES);
        double bits = (double) stats.counts().get(Counter.WAKE_BITS);
        SystemProfile.WireCosts costs = analysis.system().costs();
        long sends = stats.properties().stream().mapToLong(PropertyStats::sends).sum();
        double propertyBits = sends == 0 ? 0 : (double) stats.counts().get(Counter.PROPERTY_BITS) / sends;
        double awakeBits =
                sends == 0 ? 0 : wakes * (costs.updateHeaderBits() + costs.updateFramingBits() + propertyBits);
        double perMinute = 60 * (streak.wakes() - 1) / (streak.lastSeconds() - first.seconds());
        return new Draft(
                        Problem.DORMANCY_THRASH,
                        Severity.WARNING,
                        stats.type(),
                        stats.name() + " woke from dormancy " + Units.number(perMinute) + " times a minute")
                .harm(bits)
                .evidence(
                        first.actor() + " woke " + Phrases.times(streak.wakes()) + " on " + first.client() + " between "
                                + Units.moment(first.seconds()) + " and " + Units.moment(streak.lastSeconds()) + ".")
                .evidence("The class's " + Units.count(wakes, "wake") + " cost " + Units.bits(bits) + ", against about "
                        + Units.bits(awakeBits)
                        + " for as many updates of one property while awake (a one-pass estimate).")
                .advice(
                        "Each wake resends every property that ever changed. Keep the actor DORM_Awake while it is busy,"
                                + " or set net.DormancyHysteresis so that its channel stays open between flushes.")
                .suggest(stats.name() + ":NetDormancy=DORM_Awake")
                .why(first.actor(), first.client())
                .assuming(analysis.match().assumesClassSettings(), "the game's flushes");
    }
}
