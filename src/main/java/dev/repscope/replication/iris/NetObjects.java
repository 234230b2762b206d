package dev.repscope.replication.iris;

import dev.repscope.replication.channel.ChannelDirectory;
import dev.repscope.replication.index.FilterCrossings;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.ClassCensus;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;

/** What all connections share. Their turns only read it. */
record NetObjects(
        ActorTable actors,
        ChannelDirectory directory,
        ObjectRoutes routes,
        Filtering filtering,
        FilterCrossings crossings,
        PolledState polled,
        HeldBackChanges heldBack,
        Polling polling,
        LimitedObjects limited,
        ClassCensus spatial,
        Clock clock,
        Settings settings) {

    static NetObjects of(ActorTable actors, Clock clock, Settings settings) {
        ObjectRoutes routes = new ObjectRoutes(settings);
        Filtering filtering = new Filtering(actors, routes);
        PolledState polled = new PolledState(actors);
        HeldBackChanges heldBack = new HeldBackChanges(actors);
        Polling polling = new Polling(actors, routes, polled, heldBack, clock, settings);
        return new NetObjects(
                actors,
                new ChannelDirectory(),
                routes,
                filtering,
                new FilterCrossings(actors, filtering),
                polled,
                heldBack,
                polling,
                new LimitedObjects(actors),
                new ClassCensus(),
                clock,
                settings);
    }

    void add(Actor actor) {
        directory.add(actor);
        heldBack.reset(actor.slot());
        refresh(actor);
        polling.add(actor.slot());
        if (routes.of(actor).prioritizer() == IrisPrioritizer.COUNT_LIMITER) {
            limited.add(actor.slot());
        }
    }

    /** The actor table must still hold its properties. */
    void remove(Actor destroyed) {
        crossings.forget(destroyed.slot());
        polled.forget(destroyed.slot());
        heldBack.reset(destroyed.slot());
        limited.remove(destroyed.slot());
        filtering.refresh(destroyed);
        spatial.set(destroyed, false);
    }

    /** Must follow every change to an actor but a move. */
    void refresh(Actor actor) {
        routes.refresh(actor);
        filtering.refresh(actor);
        spatial.set(actor, filtering.isInGrid(actor.slot()));
        if (ActorStatus.of(actor) != Explanations.Status.INITIALLY_DORMANT) {
            crossings.recheck(actor.slot());
        }
    }

    /** I16: how long after its last pass an object leaves scope. */
    int graceTicks() {
        return Math.max(1, settings.iris().framesBeforeCulling())
                + settings.iris().hysteresisFrames();
    }

    double tickSeconds() {
        return 1 / settings.tickRateHz();
    }
}
