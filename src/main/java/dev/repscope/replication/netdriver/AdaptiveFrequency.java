package dev.repscope.replication.netdriver;

import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import org.jspecify.annotations.Nullable;

/** net.UseAdaptiveNetUpdateFrequency: an actor that has nothing to say is asked less often (C9 to C11). */
final class AdaptiveFrequency {
    private static final double SLOW_DOWN_AFTER_SECONDS = 2;
    private static final double SLOW_DOWN_OVER_SECONDS = 5;
    private static final double SHARE_OF_LAST_GAP = 0.7;
    private static final double DEFAULT_MIN_FREQUENCY_HZ = 2;

    private static final class State {
        double lastReplicateSeconds;
        double optimalDeltaSeconds;
        double scheduledDeltaSeconds;
        boolean hasSlowedDown;
    }

    private final Clock clock;
    private @Nullable State[] byActorSlot = {};

    AdaptiveFrequency(Clock clock) {
        this.clock = clock;
    }

    /** The most that {@link #consider} returns. With no minimum, only a send before the first slow-down exceeds 2 Hz's. */
    static double longestPeriodSeconds(Traits traits) {
        double minHz = traits.minUpdateFrequencyHz();
        double slowSeconds = minHz == 0 ? SHARE_OF_LAST_GAP * SLOW_DOWN_AFTER_SECONDS : 1 / minHz;
        return Math.max(slowSeconds, 1 / traits.updateFrequencyHz());
    }

    /** Returns OptimalNetUpdateDelta. */
    double consider(Actor actor) {
        State state = stateOf(actor);
        double idleSeconds = clock.since(state.lastReplicateSeconds);
        if (Time.exceeds(idleSeconds, SLOW_DOWN_AFTER_SECONDS)) {
            state.hasSlowedDown = true;
            double fast = fastSeconds(actor);
            double share = Math.min(1, (idleSeconds - SLOW_DOWN_AFTER_SECONDS) / SLOW_DOWN_OVER_SECONDS);
            state.optimalDeltaSeconds =
                    Double.isInfinite(fast) ? fast : fast + (slowSeconds(actor, state) - fast) * share;
        }
        // With no frequency an actor is due only when forced, whatever period it had before (Z5).
        state.scheduledDeltaSeconds =
                Double.isInfinite(fastSeconds(actor)) ? Double.POSITIVE_INFINITY : state.optimalDeltaSeconds;
        return state.scheduledDeltaSeconds;
    }

    double slowedToHz(Actor actor) {
        State state = byActorSlot[actor.slot()];
        return state != null && Time.exceeds(state.scheduledDeltaSeconds, fastSeconds(actor))
                ? 1 / state.scheduledDeltaSeconds
                : Double.NaN;
    }

    void sent(Actor actor) {
        State state = stateOf(actor);
        double wantedSeconds = SHARE_OF_LAST_GAP * clock.since(state.lastReplicateSeconds);
        state.optimalDeltaSeconds = Math.min(Math.max(wantedSeconds, fastSeconds(actor)), slowSeconds(actor, state));
        state.lastReplicateSeconds = clock.seconds();
    }

    void add(int slot) {
        byActorSlot = ObjectArrays.grow(byActorSlot, slot + 1);
        byActorSlot[slot] = null;
    }

    private State stateOf(Actor actor) {
        State state = byActorSlot[actor.slot()];
        if (state == null) {
            state = new State();
            state.lastReplicateSeconds = clock.seconds();
            state.optimalDeltaSeconds = fastSeconds(actor);
            byActorSlot[actor.slot()] = state;
        }
        return state;
    }

    private static double fastSeconds(Actor actor) {
        return 1 / actor.traits().updateFrequencyHz();
    }

    /** The engine replaces a minimum of 0 only when the actor first slows down. */
    private static double slowSeconds(Actor actor, State state) {
        double minHz = actor.traits().minUpdateFrequencyHz();
        return Math.max(1 / (minHz == 0 && state.hasSlowedDown ? DEFAULT_MIN_FREQUENCY_HZ : minHz), fastSeconds(actor));
    }
}
