package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.PropertyStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Actors that are woken again as soon as they fall dormant, and pay for a new channel each time (D9). */
final class DormancyThrash implements ProblemCheck {
    private static final double SHORT_SLEEP_SECONDS = 2;
    private static final int THRASHING_WAKES = 8;

    /** Wakes of one pair with only short sleeps between them. */
    private record Streak(Sighting first, int wakes, double lastSeconds) {}

    private final Cases<ActorType, Streak> longest = new Cases<>(Comparator.comparingInt(Streak::wakes));
    private final Scene scene;

    DormancyThrash(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.DORMANCY_THRASH, Fact.FLUSHES);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        Int2ObjectMap<Streak> byActorIndex = new Int2ObjectOpenHashMap<>();
        return new ConnectionObserver() {
            @Override
            public void opened(Channel channel, boolean forced) {
                if (channel.lastClose() != CloseReason.DORMANCY || !scene.isCounting()) {
                    return;
                }
                double now = scene.seconds();
                if (now - channel.lastCloseSeconds() >= SHORT_SLEEP_SECONDS) {
                    byActorIndex.remove(channel.actor().index());
                    return;
                }
                Streak streak = byActorIndex.merge(
                        channel.actor().index(),
                        new Streak(Sighting.of(channel, now), 1, now),
                        (before, next) -> new Streak(before.first(), before.wakes() + 1, now));
                if (streak.wakes() >= THRASHING_WAKES) {
                    scene.afterTurns(
                            connection, () -> longest.add(streak.first().actor().type(), streak));
                }
            }

            @Override
            public void released(Channel channel) {
                byActorIndex.remove(channel.actor().index());
            }
        };
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        longest.forEach((type, count, streak) -> found.add(draft(analysis, Stats.of(analysis, type), streak)));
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
                        "One actor of " + stats.name() + " woke from dormancy " + Units.number(perMinute)
                                + " times a minute")
                .harm(bits)
                .evidence(first.actor() + " woke " + Units.times(streak.wakes()) + " on " + first.client() + " between "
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
