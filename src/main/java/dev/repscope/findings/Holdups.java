package dev.repscope.findings;

import dev.repscope.analysis.Sighting;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the turns in a row in which one decision withheld an actor from one connection. */
final class Holdups implements ConnectionObserver {
    /** What saturation may add to the time between two turns. */
    private static final double SLACK_SECONDS = 1;

    /**
     * One run of such turns.
     *
     * @param lastSeconds the time of the last of them
     * @param hadCopy whether the client had been sent the actor before
     * @param largestBits of the bunches that were too large
     * @param cause the value that the check blames, if any
     */
    record Holdup(
            Sighting start,
            double lastSeconds,
            boolean hadCopy,
            long largestBits,
            @Nullable Cause cause) {
        double seconds() {
            return lastSeconds - start.seconds();
        }
    }

    /** A property, and when it changed. */
    record Cause(String property, double changedSeconds) {}

    private final Scene scene;
    private final Decision decision;
    private final Function<Channel, @Nullable Cause> blame;
    private final Consumer<Holdup> ended;
    private final Int2ObjectMap<Holdup> byActorIndex = new Int2ObjectOpenHashMap<>(0);
    private boolean hasHadAny;

    /** {@code blame} is asked in each turn until it answers. {@code ended} is told between turns. */
    Holdups(Scene scene, Decision decision, Function<Channel, @Nullable Cause> blame, Consumer<Holdup> ended) {
        this.scene = scene;
        this.decision = decision;
        this.blame = blame;
        this.ended = ended;
    }

    @Override
    public void withheld(Channel channel, Decision why, long payloadBits) {
        if (why != decision || !scene.isCounting()) {
            return;
        }
        if (!hasHadAny) {
            hasHadAny = true;
            scene.afterTurns(channel.connection(), () -> scene.afterWindow(this::endAll));
        }
        double now = scene.seconds();
        Holdup before = byActorIndex.get(channel.actor().index());
        if (before == null || !continues(before, channel)) {
            released(channel);
            before = new Holdup(Sighting.of(channel, now), now, channel.clientHasCopy(), 0, null);
        }
        Cause cause = before.cause() != null ? before.cause() : blame.apply(channel);
        byActorIndex.put(
                channel.actor().index(),
                new Holdup(before.start(), now, before.hadCopy(), Math.max(before.largestBits(), payloadBits), cause));
    }

    @Override
    public void released(Channel channel) {
        Holdup over = byActorIndex.isEmpty()
                ? null
                : byActorIndex.remove(channel.actor().index());
        if (over != null) {
            scene.afterTurns(channel.connection(), () -> ended.accept(over));
        }
    }

    /** With the window, so that what follows it cannot decide which of two equal ones is the example. */
    private void endAll() {
        byActorIndex.values().forEach(ended);
        byActorIndex.clear();
    }

    private boolean continues(Holdup holdup, Channel channel) {
        return channel.lastUpdateSeconds() <= holdup.lastSeconds()
                && scene.seconds() - holdup.lastSeconds()
                        <= scene.rules().longestPeriodSeconds(channel) + SLACK_SECONDS;
    }
}
