package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.BunchBits;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.OutBatch;
import dev.repscope.replication.channel.RpcSender;
import dev.repscope.replication.index.Workers;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.ConnectionChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.replication.system.ReplicationSystem;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** UNetDriver: what each event does to the default driver's state. {@link ServerReplicateActors} does the sending. */
public final class NetDriver implements ReplicationSystem {
    private static final List<SystemProfile.TuningKnob> KNOBS = List.of(
            SystemProfile.TuningKnob.of("NetUpdateFrequency"),
            SystemProfile.TuningKnob.of("NetCullDistance"),
            SystemProfile.TuningKnob.of("NetPriority"),
            SystemProfile.TuningKnob.of("NetDormancy"),
            // Relevancy is tested once a second, so a timeout of about that long would be no grace at all.
            new SystemProfile.TuningKnob("RelevantTimeout", List.of(3d, 2d), "updates sent during the grace period"));

    private static final SystemProfile.Vocabulary WORDS = new SystemProfile.Vocabulary(
            "the default net driver", "RelevantTimeout", "priority", true, priority -> (double) priority);

    private final ActorTable actors;
    private final MatchObserver observer;
    private final Settings settings;
    private final NetworkObjectList objects;
    private final UpdateSchedule schedule;
    private final ByConnection<DriverConnection> connections;
    private final Function<NetConnection, DriverConnection> connect;
    private final RpcRouter rpcs;
    private final ServerReplicateActors replicateActors;
    private final Explanations explanations;
    private final SystemProfile profile;

    public NetDriver(
            ActorTable actors,
            NetConnections links,
            MatchObserver observer,
            Clock clock,
            Settings settings,
            long seed,
            Workers workers) {
        Draws draws = new Draws(seed, settings.fixedJitter());
        Relevancy relevancy = new Relevancy(actors, settings.distanceBasedRelevancy());
        RelevantTime relevantTime = new RelevantTime(relevancy, actors, draws, clock, settings);
        List<OutBatch> batches = Stream.generate(() -> new OutBatch(actors, clock))
                .limit(workers.threads())
                .toList();
        this.actors = actors;
        this.observer = observer;
        this.settings = settings;
        this.schedule = new UpdateSchedule(actors, draws, clock, settings);
        this.objects = new NetworkObjectList(actors, links, relevancy, schedule, clock);
        this.connections = new ByConnection<>(links);
        this.connect = link -> DriverConnection.of(
                link, actors, objects, relevancy, relevantTime, schedule, batches.get(0), clock, settings);
        this.rpcs = new RpcRouter(connections, objects, relevancy, observer, settings);
        this.replicateActors =
                new ServerReplicateActors(actors, objects, schedule, connections, observer, workers, batches);
        this.profile = new SystemProfile(
                "Default", KNOBS, BunchBits.costs(), RpcSender.limits(settings), WORDS, Double.POSITIVE_INFINITY);
        this.explanations = new DriverExplanations(objects, schedule, relevancy, relevantTime, settings);
    }

    @Override
    public void added(Actor actor) {
        objects.add(actor);
        schedule.add(actor.slot());
    }

    @Override
    public void reconfigured(Actor actor) {
        objects.refresh(actor);
        objects.directory().forEachChannelOf(actor, ChannelTable::stopSkipping);
    }

    /** D8. */
    @Override
    public void dormancyChanged(Actor actor) {
        objects.refresh(actor);
        objects.directory().forEachChannelOf(actor, ChannelTable::flushDormancy);
        observer.flushed(actor);
    }

    /** C12. */
    @Override
    public void forceNetUpdate(Actor actor) {
        objects.distant().bringBack(actor.slot());
        schedule.force(actor.slot());
        flushNetDormancy(actor);
    }

    @Override
    public void flushNetDormancy(Actor actor) {
        if (ActorStatus.isFlushable(actor, settings)) {
            actor.leaveInitialDormancy();
            dormancyChanged(actor);
        }
    }

    @Override
    public void destroyed(Actor actor) {
        connections.forEachOpen(connection -> connection.destructionInfos().actorDestroyed(actor));
        objects.remove(actor);
    }

    /** A late joiner hears of every destroyed startup actor (D13). */
    @Override
    public ConnectionChannels connected(NetConnection link) {
        DriverConnection connection = connect.apply(link);
        connections.put(link, connection);
        objects.destroyedStartupActors().forEach(connection.destructionInfos()::addStartupActor);
        objects.connectionJoined();
        return connection.channels();
    }

    @Override
    public void levelChanged(NetConnection link, Collection<Actor> levelActors, boolean loaded) {
        connections.of(link).channels().levelChanged(levelActors, loaded);
    }

    @Override
    public void call(Call call) {
        rpcs.route(call);
    }

    /** With no ready connection it does nothing, not even scheduling (T4). */
    @Override
    public void replicate(List<NetConnection> ready) {
        objects.directory().publishChanges();
        objects.followConnections();
        if (!ready.isEmpty()) {
            replicateActors
                    .run(ready)
                    .intStream()
                    .distinct()
                    .mapToObj(actors::actor)
                    .sorted(Comparator.comparingLong(Actor::id))
                    .forEach(this::forceNetUpdate);
        }
    }

    @Override
    public void endTick(NetConnection link) {
        connections.of(link).channels().endTick();
    }

    @Override
    public void tickEnded() {
        objects.directory().publishChanges();
    }

    @Override
    public SystemProfile profile() {
        return profile;
    }

    @Override
    public Explanations explanations() {
        return explanations;
    }
}
