package dev.repscope.replication;

import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** When each actor is next due: NetUpdateFrequency, adaptive frequency, retries and ForceNetUpdate (C2, C5 to C12). */
final class UpdateSchedule {
    private static final double FORCED_LEAD_SECONDS = 0.01;

    private final Clock clock;
    private final Draws draws;
    private final double maxDelaySeconds;
    private final @Nullable AdaptiveFrequency adaptive;

    // By actor index, so that finding the due actors touches no others.
    private double[] nextUpdateSeconds = new double[1024];
    private boolean[] pending = new boolean[1024];

    UpdateSchedule(Model model) {
        Settings settings = model.settings();
        this.clock = model.clock();
        this.draws = model.draws();
        this.maxDelaySeconds = settings.randomUpdateDelay() ? 1 / settings.tickRateHz() : 0;
        this.adaptive = settings.adaptiveFrequency() ? new AdaptiveFrequency(clock) : null;
    }

    /** A new actor is due at once. */
    void add(Actor actor) {
        if (actor.index() == nextUpdateSeconds.length) {
            nextUpdateSeconds = Arrays.copyOf(nextUpdateSeconds, actor.index() * 2);
            pending = Arrays.copyOf(pending, actor.index() * 2);
        }
        nextUpdateSeconds[actor.index()] = Double.NEGATIVE_INFINITY;
    }

    double nextUpdateSeconds(int actorIndex) {
        return nextUpdateSeconds[actorIndex];
    }

    boolean isDue(int actorIndex) {
        return pending[actorIndex] || Time.exceeds(clock.seconds(), nextUpdateSeconds[actorIndex]);
    }

    /** A pending retry leaves the schedule alone. */
    void consider(Actor actor) {
        double periodSeconds =
                adaptive != null ? adaptive.consider(actor) : 1 / actor.traits().updateFrequencyHz();
        if (!pending[actor.index()]) {
            double delaySeconds = draws.forSchedule(actor.id(), clock.tick()) * maxDelaySeconds;
            nextUpdateSeconds[actor.index()] = clock.seconds() + periodSeconds + delaySeconds;
        }
        pending[actor.index()] = false;
    }

    void retryNextTick(Actor actor) {
        pending[actor.index()] = true;
    }

    void force(Actor actor) {
        nextUpdateSeconds[actor.index()] = clock.seconds() - FORCED_LEAD_SECONDS;
    }

    /** An evaluation of the actor sent a bunch. */
    void sent(Actor actor) {
        if (adaptive != null) {
            adaptive.sent(actor);
        }
    }
}
