package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Changes that waited for their actor's turn, rather than for bandwidth. */
final class SlowUpdates {
    static final double SLOW_SECONDS = 0.5;

    /** {@code lone} is false for a property that keeps changing, which a low frequency is meant to thin out. */
    private record Wait(Sighting sent, String property, double seconds, boolean lone) {}

    /** One connection's slow sends of one class. */
    static final class Count {
        private final ActorType type;
        private long sends;

        Count(ActorType type) {
            this.type = type;
        }

        void addSend() {
            sends++;
        }
    }

    private final Map<ActorType, Wait> worst = new LinkedHashMap<>();
    private final Map<ActorType, Long> counts = new HashMap<>();

    /** Whether the schedule alone explains a wait that ends now. */
    static boolean isScheduled(Channel channel, double waitedSeconds, double nowSeconds, Explanations rules) {
        return waitedSeconds <= rules.longestPeriodSeconds(channel.traits())
                && Time.reaches(nowSeconds - waitedSeconds, channel.lastDeferredSeconds());
    }

    /** Whether a wait that ends now is the worst of its class so far. This only reads, so a turn may ask. */
    boolean isWorst(ActorType type, PropertyState property, double seconds, double nowSeconds) {
        Wait old = worst.get(type);
        if (old == null) {
            return true;
        }
        boolean lone = isLone(property, seconds, nowSeconds);
        return lone == old.lone() ? Math.round(seconds * 1000) > Math.round(old.seconds() * 1000) : lone;
    }

    void offer(Sighting sent, PropertyState property, double seconds) {
        if (isWorst(sent.actor().type(), property, seconds, sent.seconds())) {
            boolean lone = isLone(property, seconds, sent.seconds());
            worst.put(sent.actor().type(), new Wait(sent, property.property().name(), seconds, lone));
        }
    }

    void add(Count share) {
        counts.merge(share.type, share.sends, Long::sum);
    }

    void find(Analysis analysis, List<Draft> found) {
        worst.forEach((type, wait) -> {
            Sighting changed = new Sighting(
                    wait.sent().actor(), wait.sent().client(), wait.sent().seconds() - wait.seconds());
            Sighting stillWaiting = new Sighting(
                    changed.actor(),
                    changed.client(),
                    Math.max(
                            changed.seconds(),
                            wait.sent().seconds() - 1 / analysis.settings().tickRateHz()));
            double frequencyHz = changed.actor().traits().updateFrequencyHz();
            boolean adaptive = analysis.settings().adaptiveFrequency() && 1 / frequencyHz < SLOW_SECONDS;
            found.add(new Draft(
                            Problem.SLOW_UPDATE,
                            wait.lone() ? Severity.WARNING : Severity.NOTE,
                            type,
                            type + "." + wait.property() + " waited up to " + Units.seconds(wait.seconds())
                                    + " for its turn")
                    .harm(wait.seconds())
                    .evidence("It changed on " + changed.actor() + " at " + Units.moment(changed.seconds())
                            + " and left for "
                            + changed.client() + " at "
                            + Units.moment(wait.sent().seconds()) + ". Bandwidth played no part: "
                            + (adaptive
                                    ? "adaptive frequency had slowed the actor down."
                                    : "NetUpdateFrequency is " + Units.number(frequencyHz) + "."))
                    .evidence(Units.count(counts.getOrDefault(type, 0L), "send")
                            + " of this class waited half a second or more.")
                    .advice("Call ForceNetUpdate after a change that players wait for, or raise the frequency.")
                    .suggest(type + (adaptive ? ":MinNetUpdateFrequency=10" : ":NetUpdateFrequency=10"))
                    .whyAt(stillWaiting, "--property", wait.property())
                    .assuming(analysis.match().assumesClassSettings(), "the frequency and forced updates of " + type));
        });
    }

    private static boolean isLone(PropertyState property, double waitedSeconds, double nowSeconds) {
        return Time.reaches(nowSeconds - waitedSeconds, property.lastChangeSeconds());
    }
}
