package dev.repscope.replication.netdriver;

import dev.repscope.replication.index.ConsiderList;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import org.jspecify.annotations.Nullable;

/** When each actor is next due: NetUpdateFrequency, adaptive frequency, retries and ForceNetUpdate (C2, C5 to C12). */
final class UpdateSchedule {
    private static final double FORCED_LEAD_SECONDS = 0.01;

    private final ActorTable actors;
    private final Clock clock;
    private final Draws draws;
    private final double tickSeconds;
    private final double maxDelaySeconds;
    private final @Nullable AdaptiveFrequency adaptive;

    // By actor slot: NextUpdateTime, and bPendingNetUpdate as 1 or 0.
    private double[] nextUpdateSeconds = {};
    private byte[] pending = {};

    UpdateSchedule(ActorTable actors, Draws draws, Clock clock, Settings settings) {
        this.actors = actors;
        this.clock = clock;
        this.draws = draws;
        this.tickSeconds = 1 / settings.tickRateHz();
        this.maxDelaySeconds = settings.randomUpdateDelay() ? tickSeconds : 0;
        this.adaptive = settings.adaptiveFrequency() ? new AdaptiveFrequency(clock) : null;
    }

    /** A new actor is due at once. */
    void add(int slot) {
        nextUpdateSeconds = DoubleArrays.grow(nextUpdateSeconds, slot + 1);
        pending = ByteArrays.grow(pending, slot + 1);
        nextUpdateSeconds[slot] = Double.NEGATIVE_INFINITY;
        pending[slot] = 0;
        if (adaptive != null) {
            adaptive.add(slot);
        }
    }

    int oneIfDue(int slot) {
        return pending[slot] | Time.oneIfExceeds(clock.seconds(), nextUpdateSeconds[slot]);
    }

    /** Schedules the next updates of some actors that are due. A pending retry leaves the schedule alone. */
    void consider(ConsiderList due, int fromPlace, int toPlace) {
        long stream = draws.forSchedule(clock.tick());
        for (int place = fromPlace; place < toPlace; place++) {
            int slot = due.slotAt(place);
            double periodSeconds = adaptive != null
                    ? adaptive.consider(actors.actor(slot))
                    : 1 / actors.traits(slot).updateFrequencyHz();
            if (pending[slot] == 0) {
                double delaySeconds = draws.draw(stream, actors.id(slot)) * maxDelaySeconds;
                nextUpdateSeconds[slot] = clock.seconds() + periodSeconds + delaySeconds;
            } else {
                pending[slot] = 0;
            }
        }
    }

    /** Safe in parallel turns, which all write the same thing and never read it for a decision (Z53). */
    void retryNextTick(int slot) {
        // Reading first keeps a hundred connections from fighting over the cache line.
        if (pending[slot] == 0) {
            pending[slot] = 1;
        }
    }

    void force(int slot) {
        nextUpdateSeconds[slot] = clock.seconds() - FORCED_LEAD_SECONDS;
    }

    /** Whether every period has a random delay and depends on nothing that is sent. */
    boolean isRandom() {
        return adaptive == null && maxDelaySeconds > 0 && !draws.areFixed();
    }

    /** For an actor that has been left out of {@link #consider}: it is now at a random place in its period. */
    void resume(int slot, double meanPeriodSeconds, double frameSeconds) {
        double place = draws.draw(draws.forResuming(clock.tick()), actors.id(slot));
        nextUpdateSeconds[slot] = clock.seconds() - frameSeconds + place * meanPeriodSeconds;
    }

    /** An evaluation of the actor sent a bunch. */
    void sent(int slot) {
        if (adaptive != null) {
            adaptive.sent(actors.actor(slot));
        }
    }

    double nextUpdateSeconds(int slot) {
        return nextUpdateSeconds[slot];
    }

    /** With the random delay it is one tick longer than the nominal one (C8); without, it ends at the first tick past that. */
    double meanPeriodSeconds(Traits traits) {
        double periodSeconds = 1 / traits.updateFrequencyHz();
        if (maxDelaySeconds > 0) {
            return periodSeconds + tickSeconds;
        }
        return (Math.floor((periodSeconds + Time.TOLERANCE_SECONDS) / tickSeconds) + 1) * tickSeconds;
    }

    /** The same, while the server's frames are of another length than its tick rate gives. */
    double meanPeriodSeconds(Traits traits, double frameSeconds) {
        return meanPeriodSeconds(traits) + (frameSeconds - tickSeconds) / 2;
    }

    double longestPeriodSeconds(Traits traits) {
        return longestPeriodSeconds(
                adaptive != null ? AdaptiveFrequency.longestPeriodSeconds(traits) : 1 / traits.updateFrequencyHz());
    }

    /** The random delay and the rounding to ticks add at most a tick each. */
    double longestPeriodSeconds(double nominalSeconds) {
        return nominalSeconds + 2 * tickSeconds;
    }

    /** NaN unless adaptive frequency has given it a longer period than its own. */
    double slowedToHz(Actor actor) {
        return adaptive == null ? Double.NaN : adaptive.slowedToHz(actor);
    }
}
