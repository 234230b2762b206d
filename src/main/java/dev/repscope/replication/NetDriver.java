package dev.repscope.replication;

import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** ServerReplicateActors, and the calls by which a game changes what it will do. */
final class NetDriver implements AutoCloseable {
    /** Below this many pairs in a tick, handing turns to other threads costs more than it saves. */
    private static final int MIN_PARALLEL_OFFERS = 200;

    private final Connections connections;
    private final MatchObserver observer;
    private final boolean dormancyEnabled;
    private final UpdateSchedule schedule;
    private final Roster roster = new Roster();
    private final Routing routing;
    private final @Nullable Workers workers;
    private final Consumer<NetActor> activate = this::activate;
    private final List<NetActor> actors = new ArrayList<>();
    private final List<NetActor> destroyedStartupActors = new ArrayList<>();

    /** The considered actors that some connection has a use for, by ascending id. */
    private NetActor[] considerList = new NetActor[1024];

    private int considered;
    private int openConnections;
    private boolean someoneJoined;

    NetDriver(Model model, Connections connections, MatchObserver observer, int threads) {
        this.connections = connections;
        this.observer = observer;
        this.dormancyEnabled = model.settings().dormancyEnabled();
        this.schedule = new UpdateSchedule(model);
        this.routing = new Routing(model.relevancy());
        this.workers = threads > 1 ? new Workers(threads) : null;
    }

    List<NetActor> actors() {
        return actors;
    }

    NetActor of(Actor actor) {
        return actors.get(actor.index());
    }

    double nextUpdateSeconds(NetActor actor) {
        return schedule.nextUpdateSeconds(actor.actor().index());
    }

    void add(Actor actor) {
        NetActor added = new NetActor(actor, observer.traces(actor));
        actors.add(added);
        schedule.add(actor);
        roster.register(actor);
        activate(added);
        observer.spawned(added);
    }

    /** A late joiner hears of every destroyed startup actor (D13), and makes sleeping actors active again (D7). */
    void welcome(ConnectionDriver driver) {
        destroyedStartupActors.forEach(actor -> driver.destructionInfos.addIfClientHolds(actor, null));
        someoneJoined = true;
    }

    /** Something that the rules read has changed, so the indexes must look at the actor again. */
    void reconsider(NetActor actor) {
        actor.updateChannels(channel -> channel.silent = false);
        activate(actor);
    }

    /** ForceNetUpdate (C12). */
    void force(NetActor actor) {
        schedule.force(actor.actor());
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
        actor.updateChannels(Channel::flushDormancy);
        activate(actor);
        observer.flushed(actor);
    }

    void destroyed(NetActor actor) {
        for (ConnectionDriver driver : connections.all()) {
            if (driver.connection.isOpen()) {
                driver.actorDestroyed(actor);
            }
        }
        if (actor.actor().isPlaced()) {
            destroyedStartupActors.add(actor);
        }
        actor.discard();
        // An actor that is not due would otherwise stay on the roster until it is.
        schedule.force(actor.actor());
    }

    /** The replication phase. With no ready connection it does nothing, not even scheduling (T4). */
    void replicate() {
        List<ConnectionDriver> ready = connections.refresh();
        catchUpWithConnections();
        if (ready.isEmpty()) {
            return;
        }
        routing.beginTick(ready, connections.slots());
        considered = 0;
        roster.sweep(this::considerIfDue);
        IntConsumer turn = number -> {
            ConnectionDriver driver = ready.get(number);
            driver.turn.take(considerList, routing.candidatesOf(driver.connection));
        };
        if (workers != null && routing.offers() >= MIN_PARALLEL_OFFERS) {
            workers.run(ready.size(), turn);
        } else {
            for (int number = 0; number < ready.size(); number++) {
                turn.accept(number);
            }
        }
        applySharedEffects(ready);
    }

    /** The last phase: pending dormancy completes, packets leave and budgets drain. */
    void endTick() {
        for (ConnectionDriver driver : connections.all()) {
            driver.endTick();
            driver.channels.publishChanges(activate);
        }
    }

    @Override
    public void close() {
        if (workers != null) {
            workers.close();
        }
    }

    private void catchUpWithConnections() {
        openConnections = connections.openCount();
        for (ConnectionDriver driver : connections.all()) {
            driver.channels.publishChanges(activate);
        }
        if (someoneJoined) {
            someoneJoined = false;
            actors.forEach(activate);
        }
    }

    private void activate(NetActor actor) {
        int index = actor.actor().index();
        if (!roster.contains(index) && actor.status(openConnections) == NetActor.Status.ACTIVE) {
            roster.join(index);
        }
    }

    /** C1 to C5. False if the actor is not active. */
    private boolean considerIfDue(int actorIndex) {
        if (!schedule.isDue(actorIndex)) {
            return true;
        }
        NetActor actor = actors.get(actorIndex);
        if (actor.status(openConnections) != NetActor.Status.ACTIVE) {
            return false;
        }
        schedule.consider(actor.actor());
        observer.considered(actor);
        if (routing.offer(actor, considered)) {
            actor.makeRoomForSlots(connections.slots());
            if (considered == considerList.length) {
                considerList = Arrays.copyOf(considerList, considered * 2);
            }
            considerList[considered++] = actor;
        }
        return true;
    }

    /** What one connection's turn does to the others takes effect when all have had theirs (Z53). */
    private void applySharedEffects(List<ConnectionDriver> ready) {
        for (ConnectionDriver driver : ready) {
            driver.turn.senders().forEach(actor -> schedule.sent(actor.actor()));
            if (driver.hasOverflowed()) {
                driver.close(Miss.CHANNEL_CLOSED);
            }
        }
        for (int i = 0; i < considered; i++) {
            NetActor actor = considerList[i];
            actor.commitSnapshot();
            if (actor.takeRetry()) {
                schedule.retryNextTick(actor.actor());
            }
            if (actor.takeForcedUpdate()) {
                force(actor);
            }
        }
    }
}
