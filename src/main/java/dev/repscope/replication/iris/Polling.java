package dev.repscope.replication.iris;

import dev.repscope.replication.index.ActiveActors;
import dev.repscope.replication.index.ConsiderList;
import dev.repscope.replication.index.Workers;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.ConsideredActors;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** FObjectPoller: which objects are looked at in a tick, once for all connections (I4 to I10). */
final class Polling {
    private final ActorTable actors;
    private final ObjectRoutes routes;
    private final PolledState state;
    private final HeldBackChanges heldBack;
    private final Clock clock;
    private final boolean dormancyStopsPolling;
    private final boolean pollsWhenDirty;
    private final ChangedObjects changed = new ChangedObjects();
    private final ActiveActors pollable = new ActiveActors();
    private final ConsiderList polled;
    private int pairsInScope;

    // By actor slot.
    private int[] scopeCounts = {};
    private long[] nextPollTicks = {};
    private boolean[] requested = {};

    Polling(
            ActorTable actors,
            ObjectRoutes routes,
            PolledState state,
            HeldBackChanges heldBack,
            Clock clock,
            Settings settings) {
        this.actors = actors;
        this.routes = routes;
        this.state = state;
        this.heldBack = heldBack;
        this.clock = clock;
        this.dormancyStopsPolling =
                settings.dormancyEnabled() && settings.iris().dormancyStopsPolling();
        this.pollsWhenDirty = settings.iris().pollsWhenDirty();
        this.polled = new ConsiderList(actors);
    }

    /** Polls the objects that are due, and notes those by which a mask may gain something (I7). */
    ConsideredActors poll(Workers workers) {
        changed.clear();
        heldBack.watch();
        long tick = clock.tick();
        polled.fill(
                pollable,
                slot -> tick >= nextPollTicks[slot] || (pollsWhenDirty && state.isBehind(slot)) ? 1 : 0,
                workers);
        for (int place = 0; place < polled.size(); place++) {
            poll(polled.slotAt(place));
        }
        return polled;
    }

    /** A new object is polled as soon as it is in some scope. */
    void add(int slot) {
        if (slot >= scopeCounts.length) {
            scopeCounts = IntArrays.grow(scopeCounts, slot + 1);
            nextPollTicks = Arrays.copyOf(nextPollTicks, scopeCounts.length);
            requested = Arrays.copyOf(requested, scopeCounts.length);
        }
        request(slot);
    }

    /** I8, I10: one poll, in this tick or as soon as the object is in some scope. */
    void request(int slot) {
        requested[slot] = true;
        reschedule(slot);
    }

    /** Must follow a change of period or of dormancy. */
    void reschedule(int slot) {
        pollable.set(slot, scopeCounts[slot] > 0 && !isAsleep(slot));
        nextPollTicks[slot] = requested[slot] ? clock.tick() : firstDueTick(slot, clock.tick());
    }

    /** I6. An awake object that nobody had in scope is polled at once, so that its creation is up to date. */
    void countScope(int slot, boolean inScope) {
        pairsInScope += inScope ? 1 : -1;
        requested[slot] |= scopeCounts[slot] == 0 && !isAsleep(slot);
        scopeCounts[slot] += inScope ? 1 : -1;
        reschedule(slot);
    }

    ChangedObjects changed() {
        return changed;
    }

    int pairsInScope() {
        return pairsInScope;
    }

    boolean obeysDormancy() {
        return dormancyStopsPolling;
    }

    /** I10: dormant, with no flush to honour. */
    boolean isAsleep(int slot) {
        return dormancyStopsPolling && actors.hasDormantState(slot) && !requested[slot];
    }

    boolean wasPolled(int slot) {
        return polled.contains(slot);
    }

    /** If it stays awake and in some scope. */
    long nextPollTick(int slot) {
        return requested[slot] ? clock.tick() : firstDueTick(slot, clock.tick() + 1);
    }

    private void poll(int slot) {
        boolean released = heldBack.takeChange(slot);
        PolledState.Found found = state.copy(slot);
        if (found != PolledState.Found.NOTHING || released) {
            Client owner = actors.hasTies(slot) ? actors.actor(slot).owningClient() : null;
            changed.add(slot, found == PolledState.Found.CHANGE_FOR_BYSTANDERS, owner);
        }
        if (requested[slot]) {
            requested[slot] = false;
            reschedule(slot);
        }
        if (nextPollTicks[slot] <= clock.tick()) {
            nextPollTicks[slot] += routes.of(slot).pollPeriodTicks();
        }
    }

    /** I5. */
    private long firstDueTick(int slot, long fromTick) {
        int period = routes.of(slot).pollPeriodTicks();
        return fromTick + Math.floorMod(-fromTick - actors.id(slot) % period, period);
    }
}
