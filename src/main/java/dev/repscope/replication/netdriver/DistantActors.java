package dev.repscope.replication.netdriver;

import dev.repscope.replication.index.ActiveActors;
import dev.repscope.replication.index.RelevancyCandidates;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Only for a sample: takes the actors that are far from all its cameras off the schedule, which is then most of the
 * world. Their PreReplication calls are counted at their mean rate, and one that comes back takes a random place in
 * its period. So the result differs from the full schedule's only as another seed's would.
 */
final class DistantActors {
    /** An actor is set aside twice this far beyond its cull distance: it may travel one half, and the cameras the other. */
    private static final double TRAVEL_CM = 2_500;

    /** While the cameras stand still, new and departing actors are set aside this often. */
    private static final double SWEEP_SECONDS = 2;

    /** A slower actor costs little, and its place in its period is not random for a long time. */
    private static final double LONGEST_PERIOD_SECONDS = 1;

    /** The PreReplication calls of one class's distant actors. */
    private static final class Calls {
        double perTick;
        double unreported;
    }

    private final ActorTable actors;
    private final ActiveActors active;
    private final RelevancyCandidates candidates;
    private final UpdateSchedule schedule;
    private final Clock clock;
    private final ActiveActors distant = new ActiveActors();
    private final Map<ActorType, Calls> callsByClass = new LinkedHashMap<>();

    /** By actor slot, the share of the ticks in which it would be due. 0 unless it is set aside. */
    private double[] dueShares = {};

    private double sweptAtCm;
    private double sweptAtSeconds;
    private long sweptAtTick;

    /** The mean between the last two sweeps. */
    private double frameSeconds;

    DistantActors(
            ActorTable actors,
            ActiveActors active,
            RelevancyCandidates candidates,
            UpdateSchedule schedule,
            Clock clock) {
        this.actors = actors;
        this.active = active;
        this.candidates = candidates;
        this.schedule = schedule;
        this.clock = clock;
    }

    /** Once the tick's cameras are known, and before any actor is considered. */
    void update(IntPredicate hasChannelToVisit, MatchObserver observer) {
        actors.drainTravelled(this::review);
        actors.forEachViewed(this::bringBack);
        boolean due =
                candidates.cameraTravelCm() - sweptAtCm >= TRAVEL_CM || clock.since(sweptAtSeconds) >= SWEEP_SECONDS;
        if (due && clock.tick() > sweptAtTick) {
            sweep(hasChannelToVisit);
        }
        callsByClass.forEach((type, calls) -> {
            calls.unreported += calls.perTick;
            int whole = (int) calls.unreported;
            calls.unreported -= whole;
            observer.consideredAtADistance(type, whole);
        });
    }

    /** Must come before anything but a move changes the actor's status, its schedule or its channels. */
    void bringBack(int slot) {
        if (isSetAside(slot)) {
            schedule.resume(slot, frameSeconds / dueShares[slot], frameSeconds);
            setDueShare(slot, 0);
        }
    }

    private void sweep(IntPredicate hasChannelToVisit) {
        frameSeconds = clock.since(sweptAtSeconds) / (double) (clock.tick() - sweptAtTick);
        sweptAtCm = candidates.cameraTravelCm();
        sweptAtSeconds = clock.seconds();
        sweptAtTick = clock.tick();
        dueShares = DoubleArrays.grow(dueShares, actors.size());

        int[] distantSlots = distant.slots();
        int[] activeSlots = active.slots();
        for (int i = 0; i < distant.size(); i++) {
            review(distantSlots[i]);
        }
        for (int i = 0; i < active.size(); i++) {
            int slot = activeSlots[i];
            if (candidates.isBeyondEveryCamera(slot, 2 * TRAVEL_CM)
                    && schedule.meanPeriodSeconds(actors.traits(slot), frameSeconds) <= LONGEST_PERIOD_SECONDS
                    && !hasChannelToVisit.test(slot)) {
                setAside(slot);
            }
        }
    }

    private boolean isSetAside(int slot) {
        return slot < dueShares.length && dueShares[slot] > 0;
    }

    private void review(int slot) {
        if (isSetAside(slot) && candidates.isBeyondEveryCamera(slot, 2 * TRAVEL_CM)) {
            setAside(slot);
        } else {
            bringBack(slot);
        }
    }

    private void setAside(int slot) {
        setDueShare(slot, Math.min(1, frameSeconds / schedule.meanPeriodSeconds(actors.traits(slot), frameSeconds)));
        actors.watchTravel(slot, TRAVEL_CM);
    }

    private void setDueShare(int slot, double share) {
        callsByClass.computeIfAbsent(actors.type(slot), type -> new Calls()).perTick += share - dueShares[slot];
        dueShares[slot] = share;
        distant.set(slot, share > 0);
        active.set(slot, share == 0);
    }
}
