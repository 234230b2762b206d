package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Cures;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.SentProperty;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Changes that waited for their actor's turn, rather than for bandwidth. */
final class SlowUpdates implements ProblemCheck {
    static final double SLOW_SECONDS = 0.5;
    private static final long PROMPT_HZ = 10;

    /** The engine's own figure for the scoreboard, in Unreal 4 and 5. It is sampled, and nobody waits for it. */
    private static final Set<String> PINGS = Set.of("Ping", "CompressedPing");

    /** {@code lone} is false for a property that keeps changing, which a low frequency is meant to thin out. */
    private record Wait(Sighting sent, String property, double seconds, boolean lone, Cures.SlowTurn turn) {}

    private final Map<ActorType, Wait> worst = new LinkedHashMap<>();
    private final Map<ActorType, LongAdder> counts = new ConcurrentHashMap<>();
    private final Scene scene;

    SlowUpdates(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.SLOW_UPDATE, Fact.CHANGE_TIMES);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        ByClass<LongAdder> sends = new ByClass<>(type -> counts.computeIfAbsent(type, any -> new LongAdder()));
        return new ConnectionObserver() {
            @Override
            public void sent(Batch batch) {
                if (!scene.isCounting()) {
                    return;
                }
                for (int number = 0; number < batch.propertyCount(); number++) {
                    if (batch.property(number).waitedSeconds() >= SLOW_SECONDS) {
                        sentSlowly(batch.property(number));
                    }
                }
            }

            private void sentSlowly(SentProperty sent) {
                Channel channel = sent.bunch().channel();
                PropertyState property = sent.state();
                double waitedSeconds = sent.waitedSeconds();
                if (isScheduled(channel, waitedSeconds, scene.seconds(), scene.rules())) {
                    sends.of(channel.type()).increment();
                    if (isWorst(channel.type(), property, waitedSeconds, scene.seconds())) {
                        Sighting where = Sighting.of(channel, scene.seconds());
                        Cures.SlowTurn turn = scene.rules().cures().forSlowTurn(channel, waitedSeconds, PROMPT_HZ);
                        scene.afterTurns(connection, () -> offer(where, property, waitedSeconds, turn));
                    }
                }
            }
        };
    }

    /** Whether the schedule alone explains a wait that ends now. */
    private static boolean isScheduled(Channel channel, double waitedSeconds, double nowSeconds, Explanations rules) {
        return waitedSeconds <= rules.longestPeriodSeconds(channel)
                && Time.reaches(nowSeconds - waitedSeconds, channel.lastDeferredSeconds());
    }

    /** Whether a wait that ends now is the worst of its class so far. This only reads, so a turn may ask. */
    private boolean isWorst(ActorType type, PropertyState property, double seconds, double nowSeconds) {
        Wait old = worst.get(type);
        if (old == null) {
            return true;
        }
        boolean lone = isLone(property, seconds, nowSeconds);
        return lone == old.lone() ? Math.round(seconds * 1000) > Math.round(old.seconds() * 1000) : lone;
    }

    private void offer(Sighting sent, PropertyState property, double seconds, Cures.SlowTurn turn) {
        if (isWorst(sent.actor().type(), property, seconds, sent.seconds())) {
            boolean lone = isLone(property, seconds, sent.seconds());
            worst.put(sent.actor().type(), new Wait(sent, property.property().name(), seconds, lone, turn));
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        boolean timesAreArrivals =
                Fact.CHANGE_TIMES.isLackingIn(analysis.match().session());
        worst.forEach((type, wait) -> {
            if (timesAreArrivals && !Phrases.isForced(type, ActorField.NET_UPDATE_FREQUENCY)) {
                return;
            }
            Sighting changed = new Sighting(
                    wait.sent().actor(), wait.sent().client(), wait.sent().seconds() - wait.seconds());
            Sighting stillWaiting = new Sighting(
                    changed.actor(),
                    changed.client(),
                    Math.max(
                            changed.seconds(),
                            wait.sent().seconds() - 1 / analysis.settings().tickRateHz()));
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
                            + wait.turn().cause() + ".")
                    .evidence(
                            Units.count(Objects.requireNonNull(counts.get(type)).sum(), "send")
                                    + " of this class waited half a second or more.")
                    .advice(
                            wait.turn().endedByForcing()
                                    ? "Call ForceNetUpdate after a change that players wait for, or raise the frequency."
                                    : "ForceNetUpdate would not end this wait. Give the class its turn more often.")
                    .suggest(wait.turn().assignments())
                    .whyAt(stillWaiting, "--property", wait.property())
                    .assuming(analysis.match().assumesClassSettings(), "the frequency and forced updates of " + type));
        });
    }

    private static boolean isLone(PropertyState property, double waitedSeconds, double nowSeconds) {
        return !PINGS.contains(property.property().name())
                && Time.reaches(nowSeconds - waitedSeconds, property.lastChangeSeconds());
    }
}
