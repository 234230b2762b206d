package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;

/** When one actor is next considered (C2, C5 to C12). */
final class Schedule {
    private final Run run;
    private final Actor actor;
    boolean pending;
    private double nextUpdateTime = Double.NEGATIVE_INFINITY;
    private boolean everConsidered;
    private boolean everSlowedDown;
    private double lastReplicateTime;
    private double optimalDelta;

    Schedule(Run run, Actor actor) {
        this.run = run;
        this.actor = actor;
    }

    boolean isDue() {
        return pending || run.moreThan(0, nextUpdateTime);
    }

    void force() {
        nextUpdateTime = run.now - 0.01;
    }

    void consider() {
        if (!everConsidered) {
            everConsidered = true;
            lastReplicateTime = run.now;
            optimalDelta = fast();
        }
        if (run.moreThan(2, lastReplicateTime)) {
            everSlowedDown = true;
            double share = Math.min(1, (run.now - lastReplicateTime - 2) / 5);
            optimalDelta = slow() == fast() ? fast() : fast() + (slow() - fast()) * share;
        }
        if (!pending) {
            nextUpdateTime = run.now + period() + randomDelay();
        }
        pending = false;
    }

    /** C11. */
    void sentOnOneConnection() {
        optimalDelta = Math.max(fast(), Math.min(slow(), 0.7 * (run.now - lastReplicateTime)));
        lastReplicateTime = run.now;
    }

    private double period() {
        return run.settings.adaptiveFrequency() && Double.isFinite(fast()) ? optimalDelta : fast();
    }

    private double randomDelay() {
        double draw = run.settings.randomUpdateDelay() ? run.dice.forSchedule(actor.id, run.tick) : 0;
        return draw / run.settings.tickRateHz();
    }

    private double fast() {
        return 1 / actor.number(ActorField.NET_UPDATE_FREQUENCY);
    }

    private double slow() {
        double least = actor.number(ActorField.MIN_NET_UPDATE_FREQUENCY);
        return Math.max(1 / (least == 0 && everSlowedDown ? 2 : least), fast());
    }
}
