package dev.repscope.replication;

import dev.repscope.settings.Settings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** When each actor is next due: NetUpdateFrequency, adaptive frequency, retries and ForceNetUpdate (C2, C5 to C12). */
final class UpdateSchedule {
    private static final double FORCED_LEAD_SECONDS = 0.01;

    private final Seats seats;
    private final Clock clock;
    private final Draws draws;
    private final double maxDelaySeconds;
    private final @Nullable AdaptiveFrequency adaptive;

    // By seat.
    private double[] nextUpdateSeconds = {};
    private byte[] pending = {};

    UpdateSchedule(Settings settings, Clock clock, Draws draws, Seats seats) {
        this.seats = seats;
        this.clock = clock;
        this.draws = draws;
        this.maxDelaySeconds = settings.randomUpdateDelay() ? 1 / settings.tickRateHz() : 0;
        this.adaptive = settings.adaptiveFrequency() ? new AdaptiveFrequency(clock) : null;
    }

    /** A new actor is due at once. */
    double nextUpdateSeconds(int seat) {
        return seat != Seats.NONE && seat < pending.length ? nextUpdateSeconds[seat] : Double.NEGATIVE_INFINITY;
    }

    /** Copies the seats of the due actors, and returns how many there are. */
    int selectDue(int[] active, int count, int[] due) {
        coverEverySeat();
        double nowSeconds = clock.seconds();
        int selected = 0;
        for (int i = 0; i < count; i++) {
            int seat = active[i];
            due[selected] = seat;
            selected += pending[seat] | Time.oneIfExceeds(nowSeconds, nextUpdateSeconds[seat]);
        }
        return selected;
    }

    /** Schedules their next updates. A pending retry leaves the schedule alone. */
    void consider(int[] due, int count) {
        long purpose = draws.forSchedule(clock.tick());
        for (int i = 0; i < count; i++) {
            int seat = due[i];
            double periodSeconds = adaptive != null
                    ? adaptive.consider(seats.actor(seat))
                    : 1 / seats.traits(seat).updateFrequencyHz();
            if (pending[seat] == 0) {
                double delaySeconds = draws.draw(purpose, seats.id(seat)) * maxDelaySeconds;
                nextUpdateSeconds[seat] = clock.seconds() + periodSeconds + delaySeconds;
            } else {
                pending[seat] = 0;
            }
        }
    }

    /** Safe in parallel turns, which all write the same thing and never read it for a decision (Z53). */
    void retryNextTick(int seat) {
        // Reading first keeps a hundred connections from fighting over the cache line.
        if (pending[seat] == 0) {
            pending[seat] = 1;
        }
    }

    void force(int seat) {
        coverEverySeat();
        nextUpdateSeconds[seat] = clock.seconds() - FORCED_LEAD_SECONDS;
    }

    /** An evaluation of the actor sent a bunch. */
    void sent(int seat) {
        if (adaptive != null) {
            adaptive.sent(seats.actor(seat));
        }
    }

    private void coverEverySeat() {
        int covered = pending.length;
        if (covered < seats.size()) {
            pending = Arrays.copyOf(pending, seats.size() + seats.size() / 2);
            nextUpdateSeconds = Arrays.copyOf(nextUpdateSeconds, pending.length);
            Arrays.fill(nextUpdateSeconds, covered, pending.length, Double.NEGATIVE_INFINITY);
        }
    }
}
