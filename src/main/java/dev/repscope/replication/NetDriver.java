package dev.repscope.replication;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** ServerReplicateActors, and the calls by which a game changes what it will do. */
final class NetDriver implements AutoCloseable {
    /** Below this many pairs in a tick, handing turns to other threads costs more than it saves. */
    private static final int MIN_PARALLEL_PAIRS = 200;

    private final Connections connections;
    private final MatchObserver observer;
    private final boolean dormancyEnabled;
    private final Seats seats;
    private final UpdateSchedule schedule;
    private final Comparisons comparisons;
    private final Roster roster;
    private final ConsiderList considerList;
    private final Routing routing;
    private final Workers workers;
    private final PriorityList[] listsByWorker;
    private final RoutineUpdates[] routinesByWorker;
    private final Consumer<NetActor> review = this::review;
    private final List<NetActor> actors = new ArrayList<>();
    private final List<NetActor> destroyedStartupActors = new ArrayList<>();
    private int openConnections;
    private boolean someoneJoined;

    NetDriver(Model model, Connections connections, MatchObserver observer, int threads) {
        this.connections = connections;
        this.observer = observer;
        this.dormancyEnabled = model.settings().dormancyEnabled();
        this.seats = model.seats();
        this.schedule = model.schedule();
        this.comparisons = model.comparisons();
        this.roster = new Roster();
        this.considerList = new ConsiderList(seats);
        this.routing = new Routing(model);
        this.workers = new Workers(threads);
        this.listsByWorker = Stream.generate(PriorityList::new).limit(threads).toArray(PriorityList[]::new);
        this.routinesByWorker = IntStream.range(0, threads)
                .mapToObj(worker -> new RoutineUpdates(model, worker))
                .toArray(RoutineUpdates[]::new);
    }

    List<NetActor> actors() {
        return actors;
    }

    NetActor of(Actor actor) {
        return actors.get(actor.index());
    }

    void add(Actor actor) {
        NetActor added = new NetActor(actor, observer.traces(actor));
        actors.add(added);
        review(added);
        observer.spawned(added);
    }

    /** A late joiner hears of every destroyed startup actor (D13). */
    void welcome(ConnectionDriver driver) {
        someoneJoined = true;
        destroyedStartupActors.forEach(actor -> driver.destructionInfos.addIfClientHolds(actor, null));
    }

    /** Something that the rules read has changed, so the indexes must look at the actor again. */
    void reconsider(NetActor actor) {
        updateChannels(actor, ChannelTable::stir);
    }

    /** ForceNetUpdate (C12). */
    void force(NetActor actor) {
        schedule.force(seats.of(actor));
        flush(actor);
    }

    /** FlushNetDormancy (D8). */
    void flush(NetActor actor) {
        if (dormancyEnabled && actor.actor().dormancy().isDormantState()) {
            actor.actor().leaveInitialDormancy();
            wake(actor);
        }
    }

    void wake(NetActor actor) {
        updateChannels(actor, ChannelTable::flushDormancy);
        observer.flushed(actor);
    }

    void destroyed(NetActor actor) {
        // A destruction info is a bunch on a channel, and a channel names its actor by seat.
        seats.of(actor);
        seats.refresh(actor);
        for (ConnectionDriver driver : connections.all()) {
            if (driver.connection.isOpen()) {
                driver.actorDestroyed(actor);
            }
        }
        if (actor.actor().isPlaced()) {
            destroyedStartupActors.add(actor);
        }
        actor.discard();
        seats.refresh(actor);
        review(actor);
    }

    /** The replication phase. With no ready connection it does nothing, not even scheduling (T4). */
    void replicate() {
        List<ConnectionDriver> ready = connections.refresh();
        catchUpWithConnections();
        if (ready.isEmpty()) {
            return;
        }
        considerList.rebuild(roster, schedule);
        observer.considered(considerList);
        int pairs = routing.route(considerList, ready, connections.slots());
        Workers.Task turn = (worker, number) -> {
            ready.get(number).connection.setWorker(worker);
            ready.get(number).turn.take(considerList, listsByWorker[worker], routinesByWorker[worker]);
        };
        workers.run(ready.size(), pairs >= MIN_PARALLEL_PAIRS, turn);
        applySharedEffects(ready);
    }

    /** The last phase: pending dormancy completes, packets leave and budgets drain. */
    void endTick() {
        for (ConnectionDriver driver : connections.all()) {
            driver.endTick();
            driver.channels.publishChanges(review);
        }
    }

    @Override
    public void close() {
        workers.close();
    }

    /** Who comes or goes decides whether an actor is dormant on every connection (D7). */
    private void catchUpWithConnections() {
        for (ConnectionDriver driver : connections.all()) {
            driver.channels.publishChanges(review);
        }
        if (someoneJoined || openConnections != connections.openCount()) {
            someoneJoined = false;
            openConnections = connections.openCount();
            for (int seat = 0; seat < seats.size(); seat++) {
                review(seats.netActor(seat));
            }
        }
    }

    /** C1, C3. */
    private void review(NetActor actor) {
        boolean active = actor.status(openConnections) == NetActor.Status.ACTIVE;
        if (active || actor.seat != Seats.NONE) {
            roster.setActive(seats.of(actor), active);
        }
    }

    private void updateChannels(NetActor actor, BiConsumer<ChannelTable, Channel> update) {
        seats.refresh(actor);
        if (actor.hasChannels()) {
            for (ConnectionDriver driver : connections.all()) {
                Channel channel = driver.channels.find(actor);
                if (channel != null) {
                    update.accept(driver.channels, channel);
                }
            }
        }
        review(actor);
    }

    /** What one connection's turn does to the others takes effect when all have had theirs (Z53). */
    private void applySharedEffects(List<ConnectionDriver> ready) {
        comparisons.publish();
        IntSortedSet forced = new IntAVLTreeSet(seats::compareIds);
        for (ConnectionDriver driver : ready) {
            driver.turn.senders().forEach(schedule::sent);
            forced.addAll(driver.turn.forced());
            if (driver.hasOverflowed()) {
                driver.close(Miss.CHANNEL_CLOSED);
            }
        }
        forced.forEach((int seat) -> force(seats.netActor(seat)));
    }
}
